package sat

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
)

// listModels runs the program once in its listing mode, and calls visit with each model as it is
// printed, until visit returns false. It reports whether the program said that no other model
// exists. If not, and there is no error, visit has been called at least once.
func (s *externalSession) listModels(ctx context.Context, visit func(cnf.Model) bool) (isComplete bool, err error) {
	var result cnf.Result
	err = s.withFormulaFile(ctx, func(input string) (err error) {
		result, err = s.stream(ctx, input, visit)
		return err
	})
	if errors.Is(err, errStopped) {
		return false, nil
	}
	return result.Complete, s.errorFor(ctx, result, err)
}

// errStopped ends the reading of a list of which no more is wanted.
var errStopped = errors.New("no more models are wanted")

func (s *externalSession) stream(ctx context.Context, input string, visit func(cnf.Model) bool) (cnf.Result, error) {
	output, err := startListing(ctx, slices.Concat(s.program.listCommand, []string{input}))
	if err != nil {
		return cnf.Result{}, err
	}
	defer output.close() // This also ends the program if visit panics.
	result, err := cnf.ScanResult(output, s.formula, func(model cnf.Model, _ bool) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !visit(s.padded(model)) {
			return errStopped
		}
		return nil
	})
	if err != nil {
		output.interrupt()
	}
	<-output.ended
	s.addConflicts(output.tail)

	switch code := output.state.ExitCode(); {
	case err != nil && (!output.isDrained || isVerdictCode(code)), errors.Is(err, errStopped):
		return cnf.Result{}, err
	case err == nil && code == s.program.exitAtLimit && code != 0 && result.Verdict == cnf.Satisfiable:
		return cnf.Result{Verdict: cnf.Satisfiable}, nil // It reached a limit of the user's after some models.
	case !isVerdictCode(code):
		return unusualExit(output.state, output.stderr, result.Verdict)
	}
	result.Complete = result.Complete && output.state.ExitCode() != exitSatisfiable
	return s.confirmVerdict(result, output.state.ExitCode(), output.stderr)
}

// A listing is the standard output of a running program. The pipe holds the program back when the
// reader is slow, so a list of any length takes little memory.
type listing struct {
	pipe    *os.File
	process *os.Process
	kill    context.CancelFunc
	// ended is closed when the program has ended. Only then may state and stderr be read.
	ended  chan struct{}
	state  *os.ProcessState
	stderr *child.Capture
	// tail holds at least the last tailBytes that were read, where the program's statistics are.
	tail []byte
	// isDrained is true if the output ended before any call of interrupt.
	isDrained bool
}

const (
	tailBytes = 1 << 20
	// grace is how long to wait for a program that was interrupted, or for a process that it left
	// behind and that holds the pipe open.
	grace = 500 * time.Millisecond
)

func startListing(ctx context.Context, command []string) (*listing, error) {
	// exec.Cmd would close a pipe of its own soon after the program ends, with models still unread.
	pipe, programsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(ctx)
	l := &listing{pipe: pipe, kill: kill, ended: make(chan struct{}), stderr: child.NewCapture(maxStderr)}
	context.AfterFunc(ctx, func() { _ = pipe.Close() })
	cmd := child.Command(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = programsEnd, l.stderr
	err = child.Start(cmd)
	_ = programsEnd.Close() // The program has its own copy.
	if err != nil {
		kill()
		return nil, err
	}
	l.process = cmd.Process
	go func() {
		defer close(l.ended)
		_ = cmd.Wait() // The state says how the program ended.
		child.Finish(cmd)
		l.state = cmd.ProcessState
		_ = pipe.SetReadDeadline(time.Now().Add(grace))
	}()
	return l, nil
}

func (l *listing) Read(p []byte) (int, error) {
	select {
	case <-l.ended:
		_ = l.pipe.SetReadDeadline(time.Now().Add(grace)) // Windows has no deadlines on pipes.
	default:
	}
	n, err := l.pipe.Read(p)
	if len(l.tail) > 2*tailBytes {
		l.tail = slices.Delete(l.tail, 0, len(l.tail)-tailBytes)
	}
	l.tail = append(l.tail, p[:n]...)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = io.EOF
	}
	l.isDrained = errors.Is(err, io.EOF)
	return n, err
}

// interrupt asks the program to stop, so that it still prints its statistics, and reads the rest
// of its output. It kills a program that does not stop in time.
func (l *listing) interrupt() {
	if l.isDrained {
		return
	}
	if l.process.Signal(os.Interrupt) != nil && runtime.GOOS == "windows" {
		l.kill()
	}
	time.AfterFunc(grace, l.kill)
	_, _ = io.Copy(io.Discard, l)
	l.isDrained = false
}

func (l *listing) close() {
	l.kill()
	<-l.ended
}
