package child

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/kballard/go-shellquote"
)

// starter starts all children from one thread that never ends. On Linux, a
// child's signal for its parent's death fires when the starting thread ends.
var starter = sync.OnceValue(func() chan<- func() {
	work := make(chan func())
	go func() {
		runtime.LockOSThread()
		for start := range work {
			start()
		}
	}()
	return work
})

// running holds the children that have started and have not been finished.
var running = struct {
	sync.Mutex
	commands map[*exec.Cmd]bool
	relay    func() // relay is called before each start.
}{commands: map[*exec.Cmd]bool{}, relay: func() {}}

// RelayStops makes children stop and go on with this process, as for Ctrl-Z,
// which their own process groups would miss. It takes over those signals, so it
// is for a command, not a library.
func RelayStops() {
	running.Lock()
	defer running.Unlock()
	running.relay = sync.OnceFunc(relayStops)
}

var suspensions atomic.Int64

// Suspensions grows whenever this process stops or goes on, once it has started a child under RelayStops.
func Suspensions() int64 { return suspensions.Load() }

// Start starts a Command, which Finish must follow.
func Start(cmd *exec.Cmd) error {
	running.Lock()
	defer running.Unlock()
	running.relay()
	result := make(chan error)
	starter() <- func() { result <- cmd.Start() }
	err := <-result
	if err == nil {
		running.commands[cmd] = true
	}
	return err
}

// Finish kills whatever a started Command has left behind, and reports whether there was anything.
func Finish(cmd *exec.Cmd) bool {
	running.Lock()
	defer running.Unlock()
	delete(running.commands, cmd)
	return killGroup(cmd)
}

// Split splits a command line with POSIX quoting. On Windows, a backslash
// separates folders, so it stands for itself.
func Split(line string) ([]string, error) { return splitFor(runtime.GOOS, line) }

func splitFor(system, line string) ([]string, error) {
	if system != "windows" {
		return shellquote.Split(line)
	}
	const placeholder = "\x00" // No command line can contain this.
	words, err := shellquote.Split(strings.ReplaceAll(line, `\`, placeholder))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, placeholder, `\`)
	}
	return words, err
}

// IsAbsent reports whether no program of that name is on the PATH.
func IsAbsent(name string) bool { return errors.Is(Find(name), exec.ErrNotFound) }

// Find returns an error unless a program can be run by its name.
func Find(name string) error {
	_, err := exec.LookPath(name)
	if errors.Is(err, exec.ErrDot) {
		return fmt.Errorf("%w; write .%c%s for the one in this folder", err, filepath.Separator, name)
	}
	return err
}
