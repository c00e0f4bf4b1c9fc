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

// Filtered is what a Filter has left, also beside an error.
type Filtered struct {
	Output     []byte
	LastWords  string // the end of standard error
	PeakMemory int64  // in bytes, or 0 if it is unknown
}

// Check returns an error unless a command line names a program that can be run.
func Check(line string) error {
	words, err := Split(line)
	if err != nil || len(words) == 0 {
		return fmt.Errorf("%s is no command line", text.Quote(line))
	}
	return Find(words[0])
}

// Filter runs a command line on some input, and captures up to maxBytes of its output.
func Filter(ctx context.Context, line, input string, maxBytes int) (Filtered, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout := NewCapture(maxBytes)
	stdout.onOverflow = stop
	left, err := Stream(running, line, input, stdout)
	output, tooMuch := stdout.Bytes()
	left.Output = output
	return left, cmp.Or(ctx.Err(), tooMuch, err)
}

// Stream is like Filter, but it writes the output to stdout.
func Stream(ctx context.Context, line, input string, stdout io.Writer) (Filtered, error) {
	if err := Check(line); err != nil {
		return Filtered{}, err
	}
	words, _ := Split(line) // it is checked
	stderr := new(tail)
	cmd := Command(ctx, words[0], words[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.WaitDelay = 800 * time.Millisecond // A slow stdout needs time to take the end of the output.
	killed, err := run(cmd)
	if _, hasEnded := errors.AsType[*exec.ExitError](err); hasEnded {
		err = fmt.Errorf("it ended with %w", err)
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = errors.New("it ended while something that it had started still held its output, which may be cut off")
	}
	left := Filtered{LastWords: strings.TrimSpace(strings.ToValidUTF8(string(stderr.kept), ""))}
	if cmd.ProcessState != nil && !killed && ctx.Err() == nil {
		left.PeakMemory = PeakMemory(cmd.ProcessState)
	}
	return left, cmp.Or(ctx.Err(), err)
}

// A tail keeps the end of what a program prints, which is where a stack trace names its error.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	const maximum = 1000
	t.kept = append(t.kept, p...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-maximum))
	return len(p), nil
}
