//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// openTerminal returns the two ends of a new pseudo-terminal of the given width.
func openTerminal(t *testing.T, columns uint16) (display, device *os.File) {
	t.Helper()
	display, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skipf("there are no pseudo-terminals: %v", err)
	}
	t.Cleanup(func() { _ = display.Close() })
	fd := int(display.Fd())
	testkit.Must(0, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))(t)
	testkit.Must(0, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 24, Col: columns}))(t)
	number := testkit.Must(unix.IoctlGetInt(fd, unix.TIOCGPTN))(t)
	return display, testkit.Must(os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0))(t)
}

func TestProgressFitsTheTerminalAndIsErasedBeforeTheAnswer(t *testing.T) {
	for _, c := range []struct {
		term    string
		columns uint16
		want    string
	}{
		{"xterm", 80, `\A(\d+s: searching\r\x1b\[K)+No\r\n`},
		{"xterm", 12, `\A([^\r]{8}\.\.\.\r\x1b\[K)+No\r\n`},
		{"dumb", 80, `\ANo\r\n`},
	} {
		t.Run(fmt.Sprint(c.term, c.columns), func(t *testing.T) {
			t.Parallel()
			// The solver answers once the test has seen progress, or on a dumb terminal once it is overdue.
			wait := "until test -e seen; do sleep 0.05; done"
			if c.term == "dumb" {
				wait = "sleep 1.5"
			}
			s := newSandbox(t, "case $1 in -*) exit;; esac; "+wait+"; echo s UNSATISFIABLE; exit 20")
			display, device := openTerminal(t, c.columns)
			cmd, _ := s.command("satpuzzle", "solve", "alphametic", "ABC+ABC=CBA", "--solver", "sh solver.sh", "--timeout", "1m")
			cmd.Stdout, cmd.Stderr, cmd.Env = device, device, append(cmd.Env, "TERM="+c.term)
			testkit.Must(0, cmd.Start())(t)
			testkit.Must(0, device.Close())(t)
			var shown strings.Builder
			testkit.Must(io.CopyN(&shown, display, 1))(t)
			s.write("seen", "")
			_, _ = io.Copy(&shown, display) // Reading ends with an error when the command closes the terminal.
			got := regexp.MustCompile(`satpuzzle: .*\n`).ReplaceAllString(shown.String(), "")
			if err := cmd.Wait(); err != nil || !regexp.MustCompile(c.want+`\z`).MatchString(got) {
				t.Errorf("the terminal got %q, and the command ended with %v", &shown, err)
			}
		})
	}
}
