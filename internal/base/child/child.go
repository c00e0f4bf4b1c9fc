// Package child runs other programs: external solvers, worker processes, and users' own commands.
//
// Each child gets a process group of its own. When the child has ended, or its context has, the
// whole group is killed, so a wrapper script cannot leave a solver running. Command and Run are the
// lower level. A Program adds what a user's command needs: it splits the command line without a
// shell, passes an input, and collects the output, either through pipes or through Files.
package child

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Command is exec.CommandContext for a program that may start others: when the
// context ends, they are all killed.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error {
		killGroup(cmd)
		return nil
	}
	cmd.WaitDelay = 200 * time.Millisecond // A grandchild may hold the pipes open.
	return cmd
}

// Run runs a Command, and then kills whatever it left behind. If some of that
// kept its output open, the error is exec.ErrWaitDelay.
func Run(cmd *exec.Cmd) error {
	_, err := run(cmd)
	return err
}

// run is like Run, and also reports whether the program left any process behind to be killed.
func run(cmd *exec.Cmd) (killed bool, err error) {
	if err := Start(cmd); err != nil {
		return false, err
	}
	err = cmd.Wait()
	return Finish(cmd), err
}

// A Capture keeps the start of what a program prints.
type Capture struct {
	kept       []byte
	limit      int
	overflowed bool
	onOverflow func() // onOverflow may be nil.
}

// NewCapture returns a Capture that keeps up to limit bytes.
func NewCapture(limit int) *Capture { return &Capture{limit: limit} }

func (c *Capture) Write(p []byte) (int, error) {
	room := c.limit - len(c.kept)
	c.overflowed = c.overflowed || len(p) > room
	c.kept = append(c.kept, p[:min(len(p), room)]...)
	if c.overflowed && c.onOverflow != nil {
		c.onOverflow()
	}
	return len(p), nil
}

// Bytes returns all that was printed, or an error if that was too much.
func (c *Capture) Bytes() ([]byte, error) {
	if c.overflowed {
		return nil, fmt.Errorf("it printed more than %d MiB", c.limit>>20)
	}
	return c.kept, nil
}

// Start returns what was kept, which may not be all that was printed.
func (c *Capture) Start() []byte { return c.kept }

// Excerpt returns the first line, ready to end an error message, or "".
func (c *Capture) Excerpt() string {
	first, _, _ := strings.Cut(strings.TrimSpace(string(c.kept)), "\n")
	if first == "" {
		return ""
	}
	return fmt.Sprintf("; it said %q", text.Shorten(first, 200))
}
