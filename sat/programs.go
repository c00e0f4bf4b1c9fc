package sat

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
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
}

var programs = []program{
	{name: "cadical", command: []string{"cadical", "-q"}, install: "apt-get install cadical", quitsSilently: true, proofFlag: "--no-binary", version: "--version"},
	{name: "kissat", command: []string{"kissat", "-q"}, install: "build it from https://github.com/arminbiere/kissat", quitsSilently: true, proofFlag: "--no-binary", version: "--version"},
	{name: "minisat", command: []string{"minisat", "-verb=0"}, install: "apt-get install minisat", resultFile: true},
	{name: "picosat", command: []string{"picosat"}, install: "apt-get install picosat", version: "--version"},
	{name: "cryptominisat", command: []string{"cryptominisat5", "--verb", "0"}, install: "apt-get install cryptominisat", version: "--version"},
	{name: "clasp", command: []string{"clasp"}, install: "apt-get install clasp", version: "--version"},
	{name: "z3", command: []string{"z3", "-dimacs"}, install: "apt-get install z3", needs: "-dimacs", noFinalZero: true, version: "--version"},
	{name: "glucose", command: []string{"glucose", "-verb=0", "-model"}, install: "build it from https://github.com/audemard/glucose", needs: "-model"},
}

func findProgram(solver string) (program, error) {
	if i := slices.IndexFunc(programs, func(p program) bool { return p.name == solver }); i >= 0 {
		p := programs[i]
		if err := child.Find(p.command[0]); errors.Is(err, exec.ErrDot) {
			return p, err
		} else if err != nil {
			return p, fmt.Errorf("%s is not on the PATH; to install it: %s", p.command[0], p.install)
		}
		return p, nil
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
		names := []string{Gophersat}
		for _, p := range programs {
			names = append(names, p.name)
		}
		return program{}, fmt.Errorf("solver %q is not a program that can be run: install it, or choose from the SAT solvers %s",
			words[0], strings.Join(names, ", "))
	}
	var p program
	file := strings.TrimSuffix(strings.ToLower(filepath.Base(words[0])), ".exe")
	if i := slices.IndexFunc(programs, func(p program) bool { return p.command[0] == file }); i >= 0 {
		p = programs[i]
	}
	p.name, p.command = words[0], words
	if p.needs != "" && !slices.Contains(words, p.needs) {
		p.command = append(p.command, p.needs)
	}
	return p, nil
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
