package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

const stdinName = "standard input"

// An input is an open file, or standard input.
type input struct {
	io.Reader
	name  string
	close func()
}

func openInput(ctx context.Context, path string) (input, error) {
	if path == "-" {
		if isTerminal(os.Stdin) {
			say("reading from standard input; end it with Ctrl-D")
		}
		return input{interruptibleReader{ctx, os.Stdin}, stdinName, func() {}}, nil
	}
	var file *os.File
	var err error
	if !unlessEnded(ctx, func() { file, err = os.Open(path) }) { // Opening a named pipe waits for its writer.
		return input{}, ctx.Err()
	}
	if err != nil {
		return input{}, named(path, err)
	}
	// Closing a file that was only read cannot lose data.
	return input{interruptibleReader{ctx, file}, path, func() { _ = file.Close() }}, nil
}

// named puts the input's name before an error.
func named(name string, err error) error {
	var inFile *fs.PathError
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: no such file", name)
	case errors.As(err, &inFile):
		err = inFile.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// An interruptibleReader stops waiting for a terminal or pipe when the context
// ends. The read that it abandons is the last: the program is about to exit.
type interruptibleReader struct {
	ctx  context.Context
	file *os.File
}

func (r interruptibleReader) Read(p []byte) (int, error) {
	var n int
	var err error
	if !unlessEnded(r.ctx, func() { n, err = r.file.Read(p) }) {
		return 0, r.ctx.Err()
	}
	return n, err
}

// unlessEnded reports whether a call that may block returned before the context ended.
func unlessEnded(ctx context.Context, call func()) bool {
	done := make(chan struct{})
	go func() {
		defer close(done)
		call()
	}()
	select {
	case <-done:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// readWith reads a file of any size with the given reader.
func readWith[T any](ctx context.Context, path string, read func(io.Reader) (T, error)) (value T, err error) {
	in, err := openInput(ctx, path)
	if err != nil {
		return value, err
	}
	defer in.close()
	value, err = read(in)
	return value, named(in.name, err)
}

// readText returns up to one byte more than a puzzle may have, for a parser to refuse.
func readText(ctx context.Context, path string) (content, name string, err error) {
	in, err := openInput(ctx, path)
	if err != nil {
		return "", "", err
	}
	defer in.close()
	bytes, err := io.ReadAll(io.LimitReader(in, scan.MaxBytes+1))
	return string(bytes), in.name, named(in.name, err)
}

// A puzzleReader finds the text of puzzles in arguments and files.
type puzzleReader struct {
	midend.Reader
	took *time.Duration // took adds up the time spent on parsing, without the wait for input.
}

// read opens the puzzle that the arguments give: a file, standard input, or the puzzle itself.
func (r puzzleReader) read(ctx context.Context, args []string) (*kind.Puzzle, error) {
	switch {
	case len(args) == 0:
		return r.readFile(ctx, "-")
	case len(args) == 1 && isFile(args[0]):
		return r.readFile(ctx, args[0])
	}
	inline := strings.Join(args, " ")
	p, err := r.parse(ctx, "the puzzle on the command line", inline)
	switch {
	case err == nil || search.IsUndecided(err):
	case len(args) == 1 && !strings.ContainsAny(inline, "=+<>(\n"):
		if _, statErr := os.Stat(inline); errors.Is(statErr, fs.ErrPermission) {
			return nil, named(inline, statErr)
		}
		if r.Kind.OneLine && (strings.Contains(inline, " ") || !strings.ContainsFunc(inline, unicode.IsLetter)) {
			return nil, fmt.Errorf("%s is neither a file nor a valid puzzle: %w", text.Quote(inline), errors.Unwrap(err))
		}
		return nil, named(text.Shorten(inline, 200), fs.ErrNotExist)
	case isFile(args[0]) && args[0] != "-":
		return nil, fmt.Errorf("unexpected %s after the file %s: this command takes one input", text.Quote(args[1]), args[0])
	}
	return p, err
}

func isFile(arg string) bool {
	_, err := os.Stat(arg)
	return arg == "-" || err == nil
}

func (r puzzleReader) readFile(ctx context.Context, path string) (*kind.Puzzle, error) {
	content, name, err := readText(ctx, path)
	if err != nil {
		return nil, err
	}
	return r.parse(ctx, name, content)
}

func (r puzzleReader) parse(ctx context.Context, name, content string) (*kind.Puzzle, error) {
	started := time.Now()
	p, notes, err := r.Open(ctx, content)
	*r.took += time.Since(started)
	sayNotes("", notes)
	return p, named(name, err)
}
