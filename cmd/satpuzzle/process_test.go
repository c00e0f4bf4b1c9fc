//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// A sandbox is a folder with a stand-in solver, and one for temporary files.
type sandbox struct {
	*testing.T
	dir, tmp string
}

func newSandbox(t *testing.T, solver string) sandbox {
	t.Helper()
	testkit.Need(t, "sh")
	s := sandbox{t, t.TempDir(), t.TempDir()}
	s.write("solver.sh", solver)
	return s
}

func (s sandbox) write(name, content string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o700); err != nil {
		s.Fatal(err)
	}
}

func (s sandbox) command(name string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	cmd, out := exec.CommandContext(s.Context(), name, args...), new(bytes.Buffer)
	cmd.Dir, cmd.Stdout, cmd.Env = s.dir, out, append(os.Environ(), "TMPDIR="+s.tmp, "HOME="+s.dir)
	return cmd, out
}

func (s sandbox) eventually(what string, holds func() bool) {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("never: %s", what)
		}
	}
}

func (s sandbox) recordedProcesses() []string {
	content, _ := os.ReadFile(filepath.Join(s.dir, "pids")) // absent until the solver starts
	return strings.Fields(string(content))
}

func isRunning(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !bytes.Contains(stat, []byte(") Z "))
}

func TestNothingOutlivesAStoppedRun(t *testing.T) {
	const hangs = "sleep 600 & echo $! $$ $PPID >> pids; wait"
	for _, c := range []struct {
		signal syscall.Signal
		jobs   int
		code   int
	}{{syscall.SIGINT, 1, 130}, {syscall.SIGINT, 2, 130}, {syscall.SIGTERM, 2, 130}, {syscall.SIGKILL, 2, -1}} {
		t.Run(fmt.Sprint(c.signal, c.jobs), func(t *testing.T) {
			s := newSandbox(t, hangs)
			cmd, out := s.command("satpuzzle", "count", "primes", "23", "3", "--solver", "sh solver.sh", "--jobs", strconv.Itoa(c.jobs))
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			s.eventually("the solvers start", func() bool { return len(s.recordedProcesses()) == 3*c.jobs })
			if err := cmd.Process.Signal(c.signal); err != nil || cmd.Wait() == nil || cmd.ProcessState.ExitCode() != c.code || out.Len() > 0 {
				t.Errorf("got %v, %v and %q", err, cmd.ProcessState, out)
			}
			for _, pid := range s.recordedProcesses() {
				s.eventually("process "+pid+" ends", func() bool { return !isRunning(pid) })
			}
			if left := testkit.Must(os.ReadDir(s.tmp))(t); len(left) > 0 {
				t.Errorf("left behind: %v", left)
			}
		})
	}
}

func TestAWorkerThatDiesIsRetriedOrFailsTheRun(t *testing.T) {
	testkit.Need(t, "picosat")
	for solver, want := range map[string]string{
		`mkdir once && kill -9 $PPID; exec picosat "$1"`: "32\n",
		`kill -9 $PPID`: "",
	} {
		s := newSandbox(t, solver)
		cmd, out := s.command("satpuzzle", "count", "alphametic", "AB+BA=CC", "--solver", "sh solver.sh", "--jobs", "2")
		if err := cmd.Run(); out.String() != want || want == "" && cmd.ProcessState.ExitCode() != int(exitFailed) {
			t.Errorf("%s: got %q, %v", solver, out, err)
		}
	}
}

func TestAnInterruptedComparisonKeepsItsRows(t *testing.T) {
	s := newSandbox(t, "echo $$ >> pids; exec sleep 600")
	cmd, _ := s.command("satpuzzle", "compare", "primes", "11 1", "--solver", "backtrack,sh solver.sh", "--format", "json", "-o", "out")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s.eventually("the solver starts", func() bool { return len(s.recordedProcesses()) > 0 })
	if err := cmd.Process.Signal(syscall.SIGINT); err != nil || cmd.Wait() == nil {
		t.Fatal(err, cmd.ProcessState)
	}
	rows := string(testkit.Must(os.ReadFile(filepath.Join(s.dir, "out.partial")))(t))
	if _, err := os.Stat(filepath.Join(s.dir, "out")); err == nil || strings.Count(rows, `"status"`) != 1 || !strings.HasSuffix(rows, "]}\n") {
		t.Errorf("got %s", rows)
	}
}

// The recipe is taken from the manual. A wrapper kills shard 5 the first time.
func TestTheGNUParallelRecipeResumes(t *testing.T) {
	testkit.Need(t, "parallel")
	manual := string(testkit.Must(os.ReadFile("../../docs/parallel.md"))(t))
	recipe := regexp.MustCompile("(?s)## GNU parallel.*?```sh\n(.*?)```").FindStringSubmatch(manual)[1]
	s := newSandbox(t, "")
	program := testkit.Must(exec.LookPath("satpuzzle"))(t)
	s.write("satpuzzle", "#!/bin/sh\necho \"$*\" >> calls\ncase \"$*\" in *' 5/'*) mkdir once && kill -9 $$; esac\nexec "+program+` "$@"`)
	s.write("machines", ":\n") // this machine alone, without ssh
	board := testkit.Must(exec.CommandContext(t.Context(), program, "generate", "jigsaw", "--size", "4x4", "--letters", "3").Output())(t)
	s.write("board.txt", string(board))
	whole, want := s.command(program, "solve", "jigsaw", "board.txt", "--all", "--solver", "backtrack")
	if err := whole.Run(); err != nil {
		t.Fatal(err)
	}
	for _, code := range []exitCode{exitUndecided, exitAnswer} {
		cmd, got := s.command("sh", "-c", "PATH=$PWD:$PATH\n"+recipe)
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != int(code) || (got.String() == want.String()) != (code == exitAnswer) {
			t.Fatalf("got %v and %d bytes, want exit code %d", err, got.Len(), code)
		}
	}
	calls := string(testkit.Must(os.ReadFile(filepath.Join(s.dir, "calls")))(t))
	if strings.Count(calls, " 5/") != 2 || strings.Count(calls, " 6/") != 1 {
		t.Errorf("only the killed shard should run again:\n%s", calls)
	}
}
