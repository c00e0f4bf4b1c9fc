package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

// findFormulas replaces the values of --cnf with the files that they stand for.
func (f *flagReader) findFormulas(args []string) {
	if !f.Has("cnf") {
		f.FailIf(f.Has("map"), "--map needs --cnf, the formula whose variables it describes")
		return
	}
	f.FailIf(f.Has("sweep") || f.Has("batch"), "%w", errOnePuzzle)
	paths := f.formulaFiles(args)
	f.FailIf(len(f.Values["map"]) > 1 && len(slices.Compact(slices.Sorted(slices.Values(paths)))) < len(paths),
		"one --cnf file cannot be compared with several maps, since each row is named after its file")
	f.Values["cnf"] = paths
}

var errOnePuzzle = errors.New("--cnf gives the formula of one puzzle, so it needs a single input; use --encoder for several")

// readFormulas reads the files of --cnf as formulas of the only input.
func (f *flagReader) readFormulas(inputs compareInputs) (map[string]compare.Formula, error) {
	if len(inputs.known) != 1 {
		return nil, errOnePuzzle
	}
	maps, err := readMaps(f.c.Context, f.Values["map"])
	if err != nil {
		return nil, err
	}
	formulas := map[string]compare.Formula{}
	for i, path := range f.Values["cnf"] {
		formulas[path], err = readSubmission(f.c.Context, path, mapFor(maps, i), func(s midend.Submission) (compare.Formula, error) {
			formula, notes, err := midend.ReadFormula(inputs.known[0].Puzzle, s)
			sayNotes(path+": ", notes)
			return formula, err
		})
		if err != nil {
			return nil, err
		}
	}
	return formulas, nil
}

// solvers returns the names and command lines that --solver lists.
func (f *flagReader) solvers() (names []string) {
	for _, list := range f.Values["solver"] {
		names = append(names, splitSolvers(list)...)
	}
	return names
}

// splitSolvers splits a list at its commas, except for those that belong to a command line. A comma
// does if it is in quotes, or if it comes after a space and no solver's name follows it.
func splitSolvers(list string) []string {
	parts := strings.Split(list, ",")
	for i := 0; i < len(parts)-1; {
		words, unclosed := child.Split(parts[i])
		next, _, _ := strings.Cut(strings.TrimSpace(parts[i+1]), " ")
		if unclosed == nil && (len(words) < 2 || search.Solver(next).IsKnown()) {
			i++
		} else {
			parts = slices.Replace(parts, i, i+2, parts[i]+","+parts[i+1])
		}
	}
	return parts
}
