package main

import (
	"fmt"
	"log"
	"math"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
)

// patience is the limit for one run, in seconds, for both sides.
const patience = "30"

type bench struct{ program string }

// A run is one process. A run that timed out counts with the time it was given.
type run struct {
	output    string
	seconds   float64
	megabytes int64
	timedOut  bool
	searched  int // the puzzles that neither counting nor pruning decided, under --stats
}

func (b bench) run(input string, args ...string) run {
	const exitUndecided = 4
	cmd := exec.Command(b.program, args...)
	var remarks strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &remarks
	started := time.Now()
	output, err := cmd.Output()
	r := run{output: string(output), seconds: time.Since(started).Seconds(), timedOut: cmd.ProcessState.ExitCode() == exitUndecided}
	if err != nil && !r.timedOut {
		log.Fatalf("%v: %v: %s", args, err, &remarks)
	}
	r.megabytes = child.PeakMemory(cmd.ProcessState) >> 20
	r.searched = strings.Count(remarks.String(), "decided by: search")
	if r.timedOut {
		r.searched++
	}
	return r
}

// solveEach runs solve or count on each input.
func (b bench) solveEach(inputs []string, args ...string) (runs series) {
	return b.runEach(inputs, append(args, "--stats")...)
}

func (b bench) runEach(inputs []string, args ...string) (runs series) {
	for _, input := range inputs {
		runs = append(runs, b.run(input, append(args, "--timeout", patience)...))
	}
	return runs
}

type series []run

func (s series) sorted() (seconds []float64) {
	for _, r := range s {
		seconds = append(seconds, r.seconds)
	}
	slices.Sort(seconds)
	return seconds
}

func (s series) median() float64  { return s.sorted()[len(s)/2] }
func (s series) slowest() float64 { return s.sorted()[len(s)-1] }

func (s series) total() (seconds float64) {
	for _, r := range s {
		seconds += r.seconds
	}
	return seconds
}

func (s series) geometricMean() float64 {
	var logs float64
	for _, r := range s {
		logs += math.Log(r.seconds)
	}
	return math.Exp(logs / float64(len(s)))
}

// mean formats the geometric mean for a table.
func (s series) mean() string {
	if s == nil {
		return "not measured"
	}
	return fmt.Sprintf("%.3f s%s", s.geometricMean(), s.timeouts())
}

func (s series) peak() (megabytes int64) {
	for _, r := range s {
		megabytes = max(megabytes, r.megabytes)
	}
	return megabytes
}

func (s series) searched() (puzzles int) {
	for _, r := range s {
		puzzles += r.searched
	}
	return puzzles
}

func (s series) timeouts() string {
	if n := len(slices.DeleteFunc(slices.Clone(s), func(r run) bool { return !r.timedOut })); n > 0 {
		return fmt.Sprintf(" (%d timed out)", n)
	}
	return ""
}

func heading(columns ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

var (
	spreadColumns  = []string{"Work", "Runs", "Median", "Slowest", "Peak memory"}
	solvingColumns = slices.Insert(slices.Clone(spreadColumns), 2, "Needed the solver")
)

func (s series) printSpread(work string) { fmt.Printf("| %s | %d | %s\n", work, len(s), s.spread()) }

func (s series) printSolving(work string) {
	fmt.Printf("| %s | %d | %d | %s\n", work, len(s), s.searched(), s.spread())
}

func (s series) spread() string {
	return fmt.Sprintf("%.3f s | %.3f s%s | %d MiB |", s.median(), s.slowest(), s.timeouts(), s.peak())
}
