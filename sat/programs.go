package sat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
)

// A program is an external solver and the way to call it.
type program struct {
	name          string
	command       []string // the DIMACS file follows
	install       string
	needs         string // a flag without which it prints no model
	noFinalZero   bool   // its model just ends
	quitsSilently bool   // it gives up with exit code 0 and no verdict
	resultFile    bool   // the result goes to a file, named after the DIMACS file
	proofFlag     string // makes it write text DRAT to a file, named last
	version       string // the flag that prints its version
	counts        string // a flag without which it does not print its conflicts
}

var programs = []program{
	{name: "cadical", command: []string{"cadical"}, install: "apt-get install cadical", quitsSilently: true, proofFlag: "--no-binary", version: "--version"},
	{name: "kissat", command: []string{"kissat"}, install: "build it from https://github.com/arminbiere/kissat", quitsSilently: true, proofFlag: "--no-binary", version: "--version"},
	{name: "minisat", command: []string{"minisat"}, install: "apt-get install minisat", resultFile: true},
	{name: "picosat", command: []string{"picosat"}, install: "apt-get install picosat", version: "--version", counts: "-v"},
	{name: "cryptominisat", command: []string{"cryptominisat5"}, install: "apt-get install cryptominisat", version: "--version"},
	{name: "clasp", command: []string{"clasp"}, install: "apt-get install clasp", version: "--version", counts: "--stats"},
	{name: "z3", command: []string{"z3"}, install: "apt-get install z3", needs: "-dimacs", noFinalZero: true, version: "--version", counts: "-st"},
	{name: "glucose", command: []string{"glucose"}, install: "build it from https://github.com/audemard/glucose", needs: "-model"},
}

func findProgram(solver string) (program, error) {
	if i := slices.IndexFunc(programs, func(p program) bool { return p.name == solver }); i >= 0 {
		p := programs[i]
		if err := child.Find(p.command[0]); errors.Is(err, exec.ErrDot) {
			return p, err
		} else if err != nil {
			return p, fmt.Errorf("%s is not on the PATH; to install it: %s", p.command[0], p.install)
		}
		return p.calledAs(p.command), nil
	}
	words, err := child.Split(solver)
	if err != nil {
		return program{}, fmt.Errorf("solver command %q: %w", solver, err)
	}
	if len(words) == 0 {
		return program{}, errors.New("the solver command is empty")
	}
	if err := child.Find(words[0]); errors.Is(err, exec.ErrDot) {
		return program{}, err
	} else if err != nil {
		return program{}, fmt.Errorf("solver %q is not a program that can be run: install it, or choose from the SAT solvers %s, %s",
			words[0], Gophersat, strings.Join(Names(), ", "))
	}
	var p program
	file := strings.TrimSuffix(strings.ToLower(filepath.Base(words[0])), ".exe")
	if i := slices.IndexFunc(programs, func(p program) bool { return p.command[0] == file }); i >= 0 {
		p = programs[i]
	}
	p.name = words[0]
	return p.calledAs(words), nil
}

// calledAs adds the flags that a command line lacks.
func (p program) calledAs(words []string) program {
	p.command = slices.Clone(words)
	for _, flag := range []string{p.needs, p.counts} {
		if !slices.ContainsFunc(words, func(word string) bool { return spellsFlag(word, flag) }) {
			p.command = append(p.command, flag)
		}
	}
	return p
}

// spellsFlag reports whether a word of a command line gives the flag. clasp exits if it gets --stats
// twice, and also accepts it as -s, -s2 or any unambiguous prefix, such as --stat=2.
func spellsFlag(word, flag string) bool {
	if flag == "--stats" {
		return strings.HasPrefix(word, "-s") || strings.HasPrefix(word, "--sta")
	}
	return strings.HasPrefix(word, flag)
}

// Names lists the external solvers that are known by name.
func Names() (names []string) {
	for _, p := range programs {
		names = append(names, p.name)
	}
	return names
}

// conflictsLine fits "c conflicts: 512", "conflicts : 39", "c 84 conflicts" and ":sat-conflicts 123".
var conflictsLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:(?:c )?conflicts *: *(\d+)|c (\d+) conflicts\s*$|[ (]:sat-conflicts +(\d+))`)
})

// conflictsIn finds the last total of conflicts in a solver's output. With several threads, clasp
// prints each thread's count after the total, and CryptoMiniSat prints only one thread's count.
func conflictsIn(output []byte) (conflicts int64, isReported bool) {
	if bytes.Contains(output, []byte("c Total time (all threads)")) {
		return 0, false
	}
	output, _, _ = bytes.Cut(output, []byte("= Thread Stats ="))
	for line := range bytes.Lines(output) {
		if !bytes.Contains(line, []byte("onflicts")) {
			continue
		}
		if figures := conflictsLine().FindSubmatch(line); figures != nil {
			n, err := strconv.ParseInt(string(bytes.Join(figures[1:], nil)), 10, 64)
			conflicts, isReported = n, err == nil
		}
	}
	return conflicts, isReported
}

// Version returns the version of a solver, named as in Options, or "unknown"
// if it has no known way to tell.
func Version(ctx context.Context, solver string) string {
	const unknown = "unknown"
	if solver == "" || solver == Gophersat {
		if build, ok := debug.ReadBuildInfo(); ok {
			for _, module := range build.Deps {
				if strings.HasSuffix(module.Path, "/gophersat") {
					return module.Version
				}
			}
		}
		return unknown
	}
	p, err := findProgram(solver)
	if err != nil || p.version == "" {
		return unknown
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	var out strings.Builder
	cmd := child.Command(ctx, p.command[0], p.version)
	cmd.Stdout = &out
	if child.Run(cmd) != nil {
		return unknown
	}
	first, _, _ := strings.Cut(out.String(), "\n")
	return strings.TrimSpace(strings.TrimPrefix(first, "c "))
}
