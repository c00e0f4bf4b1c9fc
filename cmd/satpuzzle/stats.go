package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// A statsBlock collects lines of the form "name: value", so that they reach standard error in one write.
type statsBlock struct {
	prefix string
	strings.Builder
}

func (b *statsBlock) add(name, value string) {
	b.WriteString(text.Printable(fmt.Sprintf("%s%s: %s", b.prefix, name, value)) + "\n")
}

func (b *statsBlock) count(name string, n int64) { b.add(name, fmt.Sprint(n)) }

func (b *statsBlock) time(stage string, seconds float64) {
	b.add(stage+" time", fmt.Sprintf("%.4f s", seconds))
}

func (b *statsBlock) print() { fmt.Fprint(besideProgress{os.Stderr}, b.String()) }

func printStats(prefix string, s search.Stats) {
	b := statsBlock{prefix: prefix}
	b.add("solver", string(s.Solver))
	if s.Winner != "" {
		b.add("winner", string(s.Winner))
	}
	if s.Encoding != "" {
		b.add("encoding", s.Encoding)
	}
	if s.DecidedBy != "" {
		b.add("decided by", string(s.DecidedBy))
	}
	if !s.Solver.Backtracks() {
		b.count("variables", int64(s.Variables))
		b.count("clauses", int64(s.Clauses))
	}
	if s.Solver == search.Gophersat || s.Solver == search.Race || s.Solver == search.DPLL || s.Conflicts > 0 {
		b.count("conflicts", s.Conflicts)
	}
	if s.Solver.CountsNodes() || s.Solver == search.Race {
		b.count("nodes", s.Nodes)
	}
	if !s.Solver.Backtracks() {
		b.time("encode", s.EncodeSeconds)
	}
	b.time("solve", s.SolveSeconds)
	if !s.Solver.Backtracks() {
		b.time("decode", s.DecodeSeconds)
	}
	b.time("total", s.Seconds)
	if s.CPUSeconds > 0 {
		b.time("cpu", s.CPUSeconds)
	}
	b.print()
}

func printFormulaStats(f midend.Formula, encodeSeconds, writeSeconds float64) {
	var b statsBlock
	b.add("encoding", f.Source.Encoding)
	b.add("decided by", string(f.DecidedBy))
	b.count("variables", int64(f.NumVars()))
	b.count("clauses", int64(f.NumClauses()))
	for _, family := range f.Families() {
		b.count("  "+family.Name, int64(family.Clauses))
	}
	b.time("encode", encodeSeconds)
	b.time("write", writeSeconds)
	b.print()
}
