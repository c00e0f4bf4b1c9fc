package child

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Filtered is what a Filter has left, also beside an error.
type Filtered struct {
	Output     []byte
	LastWords  string // the end of standard error
	PeakMemory int64
}

// Check returns an error unless a command line names a program that can be run.
func Check(line string) error {
	words, err := Split(line)
	if err != nil || len(words) == 0 {
		return fmt.Errorf("%s is no command line", text.Quote(line))
	}
	return Find(words[0])
}

// Filter runs a command line on some input.
func Filter(ctx context.Context, line, input string, mostBytes int) (Filtered, error) {
	if err := Check(line); err != nil {
		return Filtered{}, err
	}
	words, _ := Split(line) // it is checked
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := NewCapture(mostBytes), new(tail)
	stdout.onOverflow = stop
	cmd := Command(running, words[0], words[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	err := Run(cmd)
	output, tooMuch := stdout.Bytes()
	if _, hasEnded := errors.AsType[*exec.ExitError](err); hasEnded {
		err = fmt.Errorf("it ended with %w", err)
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = errors.New("it ended while something that it had started still held its output, which may be cut off")
	}
	left := Filtered{Output: output, LastWords: strings.TrimSpace(strings.ToValidUTF8(string(stderr.kept), ""))}
	if cmd.ProcessState != nil {
		left.PeakMemory = PeakMemory(cmd.ProcessState)
	}
	return left, cmp.Or(ctx.Err(), tooMuch, err)
}

// A tail keeps the end of what a program prints, which is where a stack trace names its error.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	const most = 1000
	t.kept = append(t.kept, p...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-most))
	return len(p), nil
}
