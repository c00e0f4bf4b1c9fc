package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

// errUnreadable marks an input whose error has been reported already.
var errUnreadable = errors.New("the input cannot be read")

// compareInputs are the puzzles of a comparison.
type compareInputs struct {
	each iter.Seq[compare.Input]
	// known holds the inputs that have been read already, which is none for a batch.
	known []compare.Input
	// width is that of the longest name.
	width int
}

// compareInputs reads files before any run starts, so that a bad one costs no
// time. Batches are read as they are needed.
func (r puzzleReader) compareInputs(ctx context.Context, args []string, batch bool) (compareInputs, error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	standsAlone := func(arg string) bool {
		_, _, err := r.Open(ctx, arg)
		return err == nil
	}
	if !batch && len(args) > 1 && !slices.ContainsFunc(args, isFile) && !slices.ContainsFunc(args, standsAlone) {
		args = []string{strings.Join(args, " ")} // They are one puzzle, such as "11 1" without its quotes.
	}
	args, err := expandFolders(args, "")
	if err != nil {
		return compareInputs{}, err
	}
	if batch {
		return r.batchInputs(ctx, args)
	}
	var list []compare.Input
	for _, arg := range args {
		p, err := r.read(ctx, []string{arg})
		if err != nil {
			return compareInputs{}, err
		}
		list = append(list, compare.Input{Name: arg, Puzzle: p})
	}
	return listed(list), nil
}

func listed(list []compare.Input) compareInputs {
	inputs := compareInputs{each: slices.Values(list), known: list}
	for _, input := range list {
		inputs.width = max(inputs.width, text.Width(text.Printable(input.Name)))
	}
	return inputs
}

func (r puzzleReader) batchInputs(ctx context.Context, paths []string) (compareInputs, error) {
	const usualWidth = 32
	if i := slices.IndexFunc(paths, func(path string) bool { return !isFile(path) }); i >= 0 {
		return compareInputs{}, named(paths[i], fs.ErrNotExist)
	}
	return compareInputs{width: usualWidth, each: func(yield func(compare.Input) bool) {
		for line := range r.batch(ctx, paths) {
			input := compare.Input{Name: cmp.Or(strings.TrimSpace(line.Text), line.source), Puzzle: line.Puzzle}
			line.Err = cmp.Or(line.Err, line.broken)
			if line.Err != nil {
				input.Err = errUnreadable
			}
			line.report()
			if !yield(input) {
				return
			}
		}
	}}, nil
}

// expandFolders replaces each folder by the files in and below it that have the
// suffix, in order of name. It skips hidden files and folders.
func expandFolders(args []string, suffix string) (expanded []string, err error) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			expanded = append(expanded, arg)
			continue
		}
		before := len(expanded)
		err := fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error {
			switch hidden := err == nil && path != "." && strings.HasPrefix(entry.Name(), "."); {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case err == nil && !hidden && !entry.IsDir() && strings.HasSuffix(path, suffix):
				expanded = append(expanded, filepath.Join(arg, path))
			}
			return err
		})
		if err != nil {
			return nil, named(arg, err)
		}
		if len(expanded) == before {
			return nil, fmt.Errorf("%s: the folder has no %s", arg, strings.TrimSpace(suffix+" files"))
		}
	}
	return expanded, nil
}

// sweptInputs makes all inputs before any run starts, since making them would disturb the times.
func (r puzzleReader) sweptInputs(ctx context.Context, sweep *midend.Sweep, timeout time.Duration) (compareInputs, error) {
	defer showProgress(func(time.Duration) string { return "making the inputs" })()
	list, notes, err := sweep.Inputs(ctx, r.Reader, timeout, func(path string) (string, error) {
		content, _, err := readText(ctx, path)
		return content, err
	})
	sayNotes("", notes)
	return listed(list), err
}
