// Package recipe reads the names of encodings, such as placement+unpruned+ladder.
package recipe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// The names that every kind takes besides its own.
const (
	Auto     = "auto"
	Textbook = "textbook"
)

// An AtMostOne names an encoding of the constraint that at most one of some literals is true. The
// zero value chooses by the number of literals.
type AtMostOne string

// These are the at-most-one encodings.
const (
	Pairwise AtMostOne = "pairwise"
	Ladder   AtMostOne = "ladder"
	Product  AtMostOne = "product"
)

const unpruned, minimal = "unpruned", "minimal"

// Modifiers lists what may follow a name.
const Modifiers = "+unpruned, +minimal, and one of +pairwise, +ladder and +product"

// Switches and Ways are the modifiers, for a form. A name takes at most one of the ways.
var (
	Switches = []Modifier{{unpruned, "Rule nothing out beforehand"}, {minimal, "No redundant clauses"}}
	Ways     = []AtMostOne{Pairwise, Ladder, Product}
)

// A Modifier may follow a name, after a plus sign.
type Modifier struct {
	Name  string `json:"name"`
	Label string `json:"label"`
}

// A Recipe says how to encode.
type Recipe struct {
	Base      string // Base is one of the kind's own encodings, Auto or Textbook.
	Unpruned  bool   // Unpruned is true if nothing is ruled out before the solver starts.
	Minimal   bool   // Minimal is true if redundant clauses are left out.
	AtMostOne AtMostOne
}

// Parse reads a name for a kind that has the given encodings. An empty name is Auto.
func Parse[E ~string](name E, kind string, own []E) (Recipe, error) {
	known := []string{Auto}
	for _, encoding := range own {
		known = append(known, string(encoding))
	}
	known = append(known, Textbook)
	words := strings.Split(cmp.Or(string(name), Auto), "+")
	r := Recipe{Base: words[0]}
	if !slices.Contains(known, r.Base) {
		return r, fmt.Errorf("unknown encoding %s%s; the encodings of %s are %s; each may be followed by %s",
			text.Quote(r.Base), text.DidYouMean(r.Base, known), kind, strings.Join(known, ", "), Modifiers)
	}
	for _, word := range words[1:] {
		switch way := AtMostOne(word); {
		case word == unpruned:
			r.Unpruned = true
		case word == minimal:
			r.Minimal = true
		case !slices.Contains(Ways, way):
			names := []string{unpruned, minimal, string(Pairwise), string(Ladder), string(Product)}
			return r, fmt.Errorf("unknown modifier %s%s; the modifiers are %s", text.Quote(word), text.DidYouMean(word, names), Modifiers)
		case r.AtMostOne != "" && r.AtMostOne != way:
			return r, fmt.Errorf("+%s contradicts +%s; the modifiers are %s", way, r.AtMostOne, Modifiers)
		default:
			r.AtMostOne = way
		}
	}
	if r.Base == Textbook {
		r.Unpruned, r.Minimal, r.AtMostOne = true, true, cmp.Or(r.AtMostOne, Pairwise)
	}
	return r, nil
}

// IsUnpruned reports whether a valid name turns pruning off.
func IsUnpruned[E ~string](name E) bool {
	words := strings.Split(string(name), "+")
	return words[0] == Textbook || slices.Contains(words, unpruned)
}

// String returns the recipe's name, without the modifiers that its base implies.
func (r Recipe) String() string {
	name, implied := r.Base, r.Base == Textbook
	if r.Unpruned && !implied {
		name += "+" + unpruned
	}
	if r.Minimal && !implied {
		name += "+" + minimal
	}
	if r.AtMostOne != "" && (!implied || r.AtMostOne != Pairwise) {
		name += "+" + string(r.AtMostOne)
	}
	return name
}

// ListedWhole names the clauses of an encoder that has tried every case itself, and left the solver no search.
const ListedWhole = "the solution is one of those that the encoder listed"
