package child

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Program is a user's command that turns an input into an output.
type Program struct {
	Line  string // Line is split into words, and never given to a shell.
	Files Files  // If Files is zero, the program uses standard input and output.
}

// Filtered describes a run of a Program. It is filled in even if the run ended with an error.
type Filtered struct {
	Output     []byte        // Output is set only by Filter.
	LastWords  string        // LastWords is the end of standard error.
	Wall       time.Duration // Wall leaves out the time to prepare and read the program's files.
	CPU        time.Duration // CPU includes the program's children. It is 0 if it is unknown.
	PeakMemory int64         // PeakMemory is in bytes. It is 0 if it is unknown.
}

// Check returns an error unless a command line names a program that can be run.
func Check(line string) error {
	words, err := Split(line)
	if err != nil || len(words) == 0 {
		return fmt.Errorf("%s is not a valid command line", text.Quote(line))
	}
	return Find(words[0])
}

// Filter runs the program on some input, and captures up to maxBytes of its output.
func (p Program) Filter(ctx context.Context, input string, maxBytes int) (Filtered, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout := NewCapture(maxBytes)
	stdout.onOverflow = stop
	left, err := p.Stream(running, input, stdout)
	output, tooMuch := stdout.Bytes()
	left.Output = output
	return left, cmp.Or(ctx.Err(), tooMuch, err)
}

// Stream is like Filter, but it passes the output to a writer.
func (p Program) Stream(ctx context.Context, input string, output io.Writer) (Filtered, error) {
	if err := Check(p.Line); err != nil {
		return Filtered{}, err
	}
	words, _ := Split(p.Line) // Check has seen any error.
	if p.Files.IsSet() {
		return p.Files.run(ctx, words, input, output)
	}
	return runIn(ctx, "", words, input, output)
}

// runIn runs a command in a folder, which is the current one if its name is empty.
func runIn(ctx context.Context, folder string, words []string, stdin string, stdout io.Writer) (Filtered, error) {
	stderr := new(tail)
	cmd := Command(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = folder, strings.NewReader(stdin), stdout, stderr
	cmd.WaitDelay = 800 * time.Millisecond // A slow stdout needs time to take the end of the output.
	started := time.Now()
	killed, err := run(cmd)
	left := Filtered{LastWords: strings.TrimSpace(strings.ToValidUTF8(string(stderr.kept), "")), Wall: time.Since(started)}
	if IsCrash(err) {
		err = fmt.Errorf("it ended with %w", err)
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = errors.New("it ended while a process that it had started still had its output open, so the output may be cut off")
	}
	// The system counts only the processes that were waited for, so after a kill its figures are too low.
	if state := cmd.ProcessState; state != nil && !killed && ctx.Err() == nil {
		left.PeakMemory, left.CPU = PeakMemory(state), state.UserTime()+state.SystemTime()
	}
	return left, cmp.Or(ctx.Err(), err)
}

// IsCrash reports whether an error says that a program ended by a signal, or with an exit code other than 0.
func IsCrash(err error) bool { return errors.As(err, new(*exec.ExitError)) }

// A tail keeps the end of what a program prints, which is where a stack trace names its error.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	const maxBytes = 1000
	t.kept = append(t.kept, p...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-maxBytes))
	return len(p), nil
}
