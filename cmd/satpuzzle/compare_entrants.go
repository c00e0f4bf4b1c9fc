package main

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
)

func (f *flagReader) solvers() (names []string) {
	for _, list := range f.Values["solver"] {
		names = append(names, splitAtUnquotedCommas(list)...)
	}
	return names
}

// splitAtUnquotedCommas rejoins the parts for as long as a quote is open.
func splitAtUnquotedCommas(list string) []string {
	parts := strings.Split(list, ",")
	for i := 0; i < len(parts)-1; {
		if _, err := child.Split(parts[i]); err == nil {
			i++
		} else {
			parts = slices.Replace(parts, i, i+2, parts[i]+","+parts[i+1])
		}
	}
	return parts
}
