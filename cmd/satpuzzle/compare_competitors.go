package main

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

func (f *flagReader) solvers() (names []string) {
	for _, list := range f.Values["solver"] {
		names = append(names, splitSolvers(list)...)
	}
	return names
}

// splitSolvers keeps the commas of a command line: those in quotes, and after a space all that no known name follows.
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
