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
	// name is what options and error messages call the solver.
	name string
	// command finds one model. The path of the DIMACS file is appended to it.
	command []string
	// install tells a user how to get the program.
	install string
	// needs is a flag without which the program prints no model.
	needs string
	// counts is a flag without which the program does not print its number of conflicts.
	counts string
	// version is the flag that prints the program's version.
	version string
	// proofFlag makes the program write a text DRAT proof to the file that is named last.
	proofFlag string
	// resultFile is true if the result goes to a file that is named after the DIMACS file.
	resultFile bool
	// noFinalZero is true if the program does not end its model with a 0.
	noFinalZero bool
	// quitsSilently is true if the program gives up with exit code 0 and no verdict.
	quitsSilently bool

	// listFlag makes the program list all models in one run. It is empty if the program cannot.
	listFlag string
	// spoilsList holds the starts of flags with which that list could leave out models.
	spoilsList []string
	// exitAtLimit is the exit code of a listing that a limit on time or work has ended early.
	exitAtLimit int
	// listCommand is command with listFlag, or nil if this command line cannot list models.
	listCommand []string
}

var programs = []program{
	{
		name: "cadical", command: []string{"cadical"}, install: "apt-get install cadical",
		quitsSilently: true, proofFlag: "--no-binary", version: "--version",
	},
	{
		name: "kissat", command: []string{"kissat"}, install: "build it from https://github.com/arminbiere/kissat",
		quitsSilently: true, proofFlag: "--no-binary", version: "--version",
	},
	{name: "minisat", command: []string{"minisat"}, install: "apt-get install minisat", resultFile: true},
	{
		name: "picosat", command: []string{"picosat"}, install: "apt-get install picosat", version: "--version", counts: "-v",
		listFlag: "--all", spoilsList: []string{"--partial", "-o"},
	},
	{
		name: "cryptominisat", command: []string{"cryptominisat5"}, install: "apt-get install cryptominisat", version: "--version",
		listFlag: "--maxsol 2147483647", spoilsList: []string{"--sampl", "--onlysampl"}, exitAtLimit: 15,
	},
	{
		name: "clasp", command: []string{"clasp"}, install: "apt-get install clasp", version: "--version", counts: "--stats",
		listFlag: "--models 0", spoilsList: []string{"-q", "--qui", "--dom"}, exitAtLimit: 11,
	},
	{
		name: "z3", command: []string{"z3"}, install: "apt-get install z3",
		needs: "-dimacs", noFinalZero: true, version: "--version", counts: "-st",
	},
	{name: "glucose", command: []string{"glucose"}, install: "build it from https://github.com/audemard/glucose", needs: "-model"},
}

// findProgram looks up a solver's name, or else parses it as a command line. A command line that
// runs a known program is treated as that program.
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

// calledAs returns the program with the given command line, plus the flags that the line lacks.
func (p program) calledAs(words []string) program {
	p.command = withFlag(withFlag(words, p.needs), p.counts)
	if p.listFlag != "" && !slices.ContainsFunc(p.spoilsList, func(flag string) bool { return hasFlag(words, flag) }) {
		p.listCommand = withFlag(p.command, p.listFlag)
	}
	return p
}

// withFlag adds a flag and its value to a command line, unless the flag is empty or the user has set it.
func withFlag(words []string, flag string) []string {
	if added := strings.Fields(flag); len(added) > 0 && !hasFlag(words, added[0]) {
		return slices.Concat(words, added)
	}
	return words
}

// hasFlag reports whether a command line gives a flag. clasp exits if it gets one twice, and has
// several spellings for each: a letter, any unambiguous prefix, and for --models a bare number.
func hasFlag(words []string, flag string) bool {
	hasPrefix := func(prefix string) bool {
		return slices.ContainsFunc(words[1:], func(word string) bool { return strings.HasPrefix(word, prefix) })
	}
	switch flag {
	case "--stats":
		return hasPrefix("-s") || hasPrefix("--sta")
	case "--models":
		return hasPrefix("-n") || hasPrefix("--mod") || hasBareNumber(words)
	}
	return hasPrefix(flag)
}

// hasBareNumber reports whether a command line has a number that is not the value of the flag
// before it. The 3 is bare in "clasp 3" and "clasp -t2 3", but not in "clasp -t 3".
func hasBareNumber(words []string) bool {
	for i, word := range words[1:] {
		before := words[i]
		mayTakeValue := len(before) == 2 && before[0] == '-' || strings.HasPrefix(before, "--") && !strings.Contains(before, "=")
		if _, err := strconv.Atoi(word); err == nil && (!mayTakeValue || before == "-s" || strings.HasPrefix(before, "--sta")) {
			return true
		}
	}
	return false
}

// ListsModels reports whether a solver, named as in [Options], lists many models in a single run.
// Such a solver is fastest on a formula that has only one model for each solution.
func ListsModels(solver string) bool {
	if solver == "" || solver == Gophersat {
		return false
	}
	p, err := findProgram(solver)
	return err == nil && p.listCommand != nil
}

// Names lists the external solvers that Options.Solver accepts by name.
func Names() (names []string) {
	for _, p := range programs {
		names = append(names, p.name)
	}
	return names
}

// conflictsLine matches "c conflicts: 512", "conflicts : 39", "c 84 conflicts" and ":sat-conflicts 123".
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

// Version returns the version of a solver, named as in [Options], or "unknown" if the solver does
// not report one.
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
