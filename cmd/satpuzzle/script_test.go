package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"satpuzzle": main, "withqueens": mainWithQueens})
}

var update = flag.Bool("update", false, "rewrite the expected outputs inside the scenarios")

// TestScripts runs the scenarios in testdata. $ROOT is the top of the project.
func TestScripts(t *testing.T) {
	root := testkit.Must(filepath.Abs("../.."))(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("HOME", env.WorkDir)
			return copyWrappers(root, env.WorkDir)
		},
		Condition: func(condition string) (bool, error) {
			program, ok := strings.CutPrefix(condition, "have:")
			if !ok {
				return false, errors.New("unknown condition")
			}
			return testkit.Have(program)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "extends": extends},
	})
}

// copyWrappers takes the manual's scripts for contest systems, so that those are what is tested.
func copyWrappers(root, folder string) error {
	manual, err := os.ReadFile(filepath.Join(root, "docs", "cli.md"))
	for _, found := range regexp.MustCompile("(?s)`(checker|validator) INPUT.*?```sh(.*?)```").FindAllSubmatch(manual, -1) {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, "."+string(found[1])), found[2], 0o644))
	}
	return err
}

// exits runs satpuzzle and demands an exact exit code: "exits 2 solve sudoku".
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: exits CODE ARG...")
	}
	code := 0
	var exit *exec.ExitError
	if err := ts.Exec("satpuzzle", args[1:]...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("exit code %d, want %s and no panic", code, args[0])
	}
}

// extends demands that each line of standard output starts with that line of a file.
func extends(ts *testscript.TestScript, _ bool, args []string) {
	got := strings.Split(ts.ReadFile("stdout"), "\n")
	for i, want := range strings.Split(ts.ReadFile(args[0]), "\n") {
		if i >= len(got) || !strings.HasPrefix(got[i], want) {
			ts.Fatalf("line %d does not start with %q", i+1, want)
		}
	}
}
