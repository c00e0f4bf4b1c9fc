// Package catalog lists the kinds of puzzle.
package catalog

import (
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
)

// Kinds lists every kind of puzzle.
var Kinds = []*kind.Kind{
	jigsawkind.Kind,
	primeskind.Kind,
	alphametickind.Kind,
}

// ForWorksheets is the kind of a worksheet that names none.
var ForWorksheets = alphametickind.Kind

// Names returns the names of all kinds.
func Names() (names []string) {
	for _, k := range Kinds {
		names = append(names, k.Name)
	}
	return names
}

// Find returns the kind with a name or alias.
func Find(name string) (*kind.Kind, error) {
	for _, k := range Kinds {
		if name != "" && (name == k.Name || name == k.Alias) {
			return k, nil
		}
	}
	return nil, fmt.Errorf("unknown kind of puzzle %s%s; the kinds are %s",
		text.Quote(name), text.DidYouMean(name, Names()), strings.Join(Names(), ", "))
}

// Restore reads a stored puzzle of any kind.
func Restore(r kind.Record) (*kind.Puzzle, error) {
	k, err := Find(r.Kind)
	if err != nil {
		return nil, err
	}
	return k.Open(r)
}

// Open reads the puzzle that is stored in an exported formula, and checks that the formula's facts
// fit that puzzle's slots.
func Open(f *cnf.Formula) (*kind.Puzzle, error) {
	if f.Source.Kind == "" {
		return nil, note.New("the formula has no puzzle in its comments, where satpuzzle encode stores one").Advise(
			"for a formula from another program, give %v and %v, and %v unless the map is in its comments",
			note.SetTo("kind", "KIND"), note.SetTo("puzzle", "INPUT"), note.SetTo("map", "FILE"))
	}
	p, err := Restore(kind.RecordOf(f.Source))
	if err != nil {
		return nil, fmt.Errorf("the puzzle stored in the formula: %w", err)
	}
	return p, decode.CheckFacts(f, p.Slots)
}
