//go:build linux

package main

import (
	"bytes"
	"errors"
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

// A sandbox is a folder with a fake solver, and another folder for temporary files.
type sandbox struct {
	*testing.T
	dir, tmp string
}

func newSandbox(t *testing.T, solver string) sandbox {
	t.Helper()
	testkit.Need(t, "sh")
	testkit.Need(t, "sleep")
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
			if err := cmd.Process.Signal(c.signal); err != nil || cmd.Wait() == nil ||
				cmd.ProcessState.ExitCode() != c.code || out.Len() > 0 {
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

func TestSolversStopAndGoOnWithTheCommand(t *testing.T) {
	s := newSandbox(t, "echo $$ >> pids; exec sleep 600")
	cmd, _ := s.command("satpuzzle", "count", "primes", "23", "3", "--solver", "sh solver.sh", "--jobs", "2")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s.eventually("the solvers start", func() bool { return len(s.recordedProcesses()) == 2 })
	for _, sent := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGCONT} {
		if err := cmd.Process.Signal(sent); err != nil {
			t.Fatal(err)
		}
		for _, pid := range append(s.recordedProcesses(), strconv.Itoa(cmd.Process.Pid)) {
			s.eventually(fmt.Sprint(pid, " follows ", sent), func() bool {
				return bytes.Contains(testkit.Must(os.ReadFile("/proc/"+pid+"/stat"))(t), []byte(") T ")) == (sent == syscall.SIGTSTP)
			})
		}
	}
	if err := cmd.Process.Signal(syscall.SIGINT); err != nil || cmd.Wait() == nil {
		t.Error(err, cmd.ProcessState)
	}
}

func TestAClosedStandardErrorLosesNoFile(t *testing.T) {
	s := newSandbox(t, "")
	cmd, _ := s.command("satpuzzle", "solve", "primes", "12", "1", "-o", filepath.Join(s.tmp, "out"))
	read, write, err := os.Pipe()
	if cmd.Stderr = write; errors.Join(err, read.Close(), cmd.Run(), write.Close()) != nil {
		t.Error(cmd.ProcessState)
	}
	if left := testkit.Must(os.ReadDir(s.tmp))(t); len(left) != 1 || left[0].Name() != "out" {
		t.Errorf("left behind: %v", left)
	}
}

func TestAnInterruptLeavesNoScratchFileEvenWhenStuck(t *testing.T) {
	s := newSandbox(t, "")
	cmd, _ := s.command("satpuzzle", "solve", "alphametic", strings.Repeat("ABCDEFGH", 100)+">0",
		"--all", "--proof", filepath.Join(s.tmp, "proof"))
	read, write, err := os.Pipe()
	if cmd.Stdout = write; errors.Join(err, cmd.Start(), write.Close()) != nil {
		t.Fatal(err)
	}
	defer read.Close()
	testkit.Must(read.Read(make([]byte, 1)))(t) // the rest of this write never fits the pipe
	if err := cmd.Process.Signal(syscall.SIGINT); err != nil || cmd.Wait() == nil {
		t.Fatal(err)
	}
	if left := testkit.Must(os.ReadDir(s.tmp))(t); len(left) > 0 {
		t.Errorf("left behind: %v", left)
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
	if _, err := os.Stat(filepath.Join(s.dir, "out")); err == nil || strings.Count(rows, `"status"`) != 1 ||
		!strings.HasSuffix(rows, "]}\n") {
		t.Errorf("got %s", rows)
	}
}

// The recipe is taken from the manual. A wrapper kills shard 5 the first time.
func TestTheGNUParallelRecipeResumes(t *testing.T) {
	testkit.Need(t, "parallel")
	manual := readPage(t, "../../docs/parallel.md")
	recipe := regexp.MustCompile("(?s)## GNU parallel.*?```sh\n(.*?)```").FindStringSubmatch(manual)[1]
	s := newSandbox(t, "")
	program := testkit.Must(exec.LookPath("satpuzzle"))(t)
	s.write("satpuzzle", "#!/bin/sh\necho \"$*\" >> calls\ncase \"$*\" in *' 5/'*) mkdir once && kill -9 $$; esac\nexec "+program+` "$@"`)
	s.write("machines", ":\n\n") // this machine alone, without ssh
	round := func(seed string, code exitCode) {
		t.Helper()
		board := testkit.Must(exec.CommandContext(t.Context(), program,
			"generate", "jigsaw", "--size", "4x4", "--letters", "3", "--seed", seed).Output())(t)
		s.write("board.txt", string(board))
		whole, want := s.command(program, "solve", "jigsaw", "board.txt", "--all", "--solver", "backtrack")
		cmd, got := s.command("sh", "-c", "PATH=$PWD:$PATH\n"+strings.ReplaceAll(recipe, "64", "8"))
		if err := errors.Join(whole.Run(), cmd.Run()); cmd.ProcessState.ExitCode() != int(code) ||
			(got.String() == want.String()) != (code == exitAnswer) {
			t.Fatalf("got %v and %d bytes, want exit code %d", err, got.Len(), code)
		}
	}
	round("1", exitUndecided)
	if err := os.Remove(testkit.Must(filepath.Glob(filepath.Join(s.dir, "results-*/7.json")))(t)[0]); err != nil {
		t.Fatal(err)
	}
	round("1", exitAnswer)
	calls := string(testkit.Must(os.ReadFile(filepath.Join(s.dir, "calls")))(t))
	if strings.Count(calls, " 5/") != 2 || strings.Count(calls, " 6/") != 1 || strings.Count(calls, " 7/") != 2 {
		t.Errorf("only the killed and the deleted shard should run again:\n%s", calls)
	}
	round("2", exitAnswer)
}
