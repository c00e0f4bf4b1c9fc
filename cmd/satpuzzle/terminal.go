package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// obeysEscapes reports whether colour and cursor codes work on the file.
func obeysEscapes(file *os.File) bool {
	return isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// screen keeps other output from landing in the middle of the progress line.
var screen struct {
	sync.Mutex
	showsProgress bool
}

// withClearScreen calls write once the progress line is gone.
func withClearScreen(write func()) {
	screen.Lock()
	defer screen.Unlock()
	if screen.showsProgress {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		screen.showsProgress = false
	}
	write()
}

// A besideProgress is a file that may share a terminal with the progress line.
type besideProgress struct{ file *os.File }

func (b besideProgress) Write(p []byte) (n int, err error) {
	listening.Wait()
	withClearScreen(func() { n, err = b.file.Write(p) })
	return n, err
}

// say writes a line to standard error.
func say(format string, args ...any) {
	fmt.Fprintf(besideProgress{os.Stderr}, "satpuzzle: %s\n", text.Printable(fmt.Sprintf(format, args...)))
}

func sayNotes(prefix string, notes []*note.Note) {
	for _, n := range notes {
		say("%s%s", prefix, wording.Word(n))
	}
}

// showProgress keeps a status line on standard error, if that is a terminal. The line first appears
// after a second.
func showProgress(status func(elapsed time.Duration) string) (stop func()) {
	if !obeysEscapes(os.Stderr) {
		return func() {}
	}
	started, stopped := time.Now(), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := time.Second; ; wait = time.Second / 4 {
			select {
			case <-stopped:
				withClearScreen(func() {})
				return
			case <-time.After(wait):
				elapsed := time.Since(started)
				drawProgress(fmt.Sprintf("%v: %s", elapsed.Truncate(time.Second), status(elapsed)))
			}
		}
	})
	return sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
}

func drawProgress(line string) {
	if width, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && width > 10 {
		line = text.Shorten(line, width-1) // A line that wraps could not be erased.
	}
	withClearScreen(func() {
		fmt.Fprint(os.Stderr, line)
		screen.showsProgress = true
	})
}
