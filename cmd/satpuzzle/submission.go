package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// A mapFile is a file that --map names. It is kept in memory, since one map may serve many formulas.
type mapFile struct {
	path    string
	content []byte
}

const maxMapBytes = 64 << 20

// formulaFiles returns the files that --cnf names, with each folder replaced by its formulas. It
// checks them against --map and against the arguments, which name the puzzle.
func (f *flagReader) formulaFiles(args []string) []string {
	formulas, err := expandFolders(f.Values["cnf"], ".cnf")
	f.Fail(err)
	maps := f.Values["map"]
	f.FailIf(len(maps) > 1 && len(maps) != len(formulas), "give one --map for all the formulas, or one for each")
	f.FailIf(slices.ContainsFunc(args, func(arg string) bool { return strings.HasSuffix(arg, ".cnf") }),
		"give each formula its own --cnf, or name their folder")
	if len(args) == 0 {
		args = []string{"-"}
	}
	f.oneStandardInput(slices.Concat(formulas, maps, args[:1])...)
	return formulas
}

// readMaps reads the files that --map names.
func readMaps(ctx context.Context, paths []string) (maps []mapFile, _ error) {
	for _, path := range paths {
		content, err := readWith(ctx, path, func(r io.Reader) ([]byte, error) { return io.ReadAll(scan.Limited(r, maxMapBytes, "a map")) })
		if err != nil {
			return nil, err
		}
		maps = append(maps, mapFile{path, content})
	}
	return maps, nil
}

// mapFor returns the map of the formula with an index. One map serves all formulas, and without
// any the result is nil.
func mapFor(maps []mapFile, index int) *mapFile {
	if len(maps) == 0 {
		return nil
	}
	return &maps[min(index, len(maps)-1)]
}

// readSubmission passes a user's formula, compressed or not, to read. The map may be nil. An error
// names the file that it is about.
func readSubmission[T any](ctx context.Context, path string, m *mapFile, read func(midend.Submission) (T, error)) (T, error) {
	value, err := readWith(ctx, path, func(r io.Reader) (value T, err error) {
		var s midend.Submission
		if m != nil {
			s.Map = bytes.NewReader(m.content)
		}
		if s.Formula, err = unpacked(r); err != nil {
			return value, err
		}
		return read(s)
	})
	if inMap, ok := errors.AsType[midend.MapError](err); ok {
		err = named(m.path, inMap)
	}
	return value, err
}
