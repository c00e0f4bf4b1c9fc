package jigsaw

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func (p adapter) isUnderConstrained() bool { return placement.IsUnderConstrained(p.Puzzle) }

// outlook warns of a board that is likely out of reach. Its limits were measured on boards of 100
// to 1,024 pieces.
func (p adapter) outlook() *note.Note {
	// The limits are powers of ten. That for under-constrained boards is far higher, because the
	// beam search repairs one row at a time, while the estimate grows with the length of a row.
	const reach = 10.0
	underConstrainedReach := 8.5 + max(10, math.Sqrt(float64(p.grid().Cells())))
	assemblies, effort := placement.Estimate(p.Puzzle)
	if effort < reach || p.isUnderConstrained() && effort < underConstrainedReach {
		return nil
	}
	estimate := fmt.Sprintf("about 10^%.0f assemblies", assemblies)
	if assemblies < 1 {
		estimate = "no assemblies except a planted one"
	}
	return note.New("this board is probably out of reach: by a rough estimate, pieces like these have %s, "+
		"and a search meets about 10^%.0f dead ends for each one that it finds; the search continues", estimate, effort).
		Advise("use %v to limit it", note.Set("timeout"))
}

// variant shuffles the pieces and the colours. If the board may rotate, it also fixes the anchor,
// which leaves a quarter or half of the search.
func (p adapter) variant(n int) kind.Reduction {
	pieces, options := slices.Clone(p.Pieces()), p.Options()
	var colours []jigsaw.Edge
	if !options.Opposite { // Colours that come in pairs are not shuffled.
		colours = p.colours()
	}
	shuffled := slices.Clone(colours)
	if source := random.New(uint64(n)); n > 0 {
		random.Shuffle(source, pieces)
		random.Shuffle(source, shuffled)
	}
	for i := range pieces {
		rename(pieces[i].Face[:], shuffled, colours)
	}
	_, anchored := p.Anchor()
	options.UpToRotation = anchored && !options.NoTurn && len(p.Pins()) == 0
	variant, err := jigsaw.New(pieces, options)
	if err == nil {
		variant, err = variant.WithPins(p.Pins()...)
	}
	if err != nil {
		return kind.Reduction{Puzzle: Of(p.Puzzle)} // A variant only saves time, so the puzzle itself will do.
	}
	return kind.Reduction{Puzzle: Of(variant), MapBack: func(values kind.Values) iter.Seq[kind.Values] {
		seams := kind.Convert[jigsaw.Edge](values)
		rename(seams, colours, shuffled)
		return slices.Values([]kind.Values{kind.Convert[cnf.Value](p.countedRotation(seams))})
	}}
}

// colours returns the edges other than the border, ascending.
func (p adapter) colours() (colours []jigsaw.Edge) {
	for _, class := range p.Classes() {
		colours = append(colours, class.Face[:]...)
	}
	slices.Sort(colours)
	return slices.DeleteFunc(slices.Compact(colours), func(e jigsaw.Edge) bool { return e == jigsaw.Border })
}

func rename(edges, from, to []jigsaw.Edge) {
	for i, edge := range edges {
		if at := slices.Index(from, edge); at >= 0 {
			edges[i] = to[at]
		}
	}
}

// countedRotation returns the rotation of an assembly that the puzzle counts as a solution.
func (p adapter) countedRotation(seams []jigsaw.Edge) []jigsaw.Edge {
	if !p.UpToRotation() {
		return seams
	}
	for _, rotation := range p.grid().Rotations() {
		rotated := placement.Rotated(p.Puzzle, seams, rotation)
		if _, err := p.Assemble(rotated); err == nil {
			return rotated
		}
	}
	return seams
}
