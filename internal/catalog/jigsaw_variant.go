package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/form/density"
	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/random"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Variant shuffles the pieces and the colours, and pins an anchor if there is
// one, which leaves a quarter or half of the search.
func (p jigsawPuzzle) Variant(n int) (Puzzle, func(Solution) (Solution, error)) {
	pieces, renamed := slices.Clone(p.Pieces()), map[jigsaw.Edge]int{}
	for _, piece := range pieces {
		for _, edge := range piece.Face {
			renamed[edge] = 0
		}
	}
	delete(renamed, jigsaw.Border)
	original := append([]jigsaw.Edge{jigsaw.Border}, slices.Sorted(maps.Keys(renamed))...)
	if source := random.New(uint64(n)); n > 0 {
		random.Shuffle(source, pieces)
		random.Shuffle(source, original[1:])
	}
	for colour, edge := range original {
		renamed[edge] = colour
	}
	rows, cols := p.Size()
	var text strings.Builder
	fmt.Fprintln(&text, cols, rows)
	for _, piece := range pieces {
		fmt.Fprintln(&text, renamed[piece.Face[0]], renamed[piece.Face[1]], renamed[piece.Face[2]], renamed[piece.Face[3]])
	}
	_, anchored := p.Anchor()
	variant, err := jigsaw.Parse(text.String(), jigsaw.Options{UpToRotation: anchored})
	if err != nil {
		return p, func(s Solution) (Solution, error) { return s, nil } // a variant is only a way to go faster
	}
	return jigsawPuzzle{p.common, variant}, func(s Solution) (Solution, error) {
		seams := make(Solution, len(s))
		for seam, colour := range s {
			seams[seam] = split.Value(original[colour])
		}
		return p.countedTurn(seams)
	}
}

// countedTurn returns a turn of the board that the puzzle counts as a solution.
func (p jigsawPuzzle) countedTurn(seams Solution) (Solution, error) {
	err := p.Verify(seams)
	if err == nil {
		return seams, nil
	}
	rows, cols := p.Size()
	for _, moved := range (grid.Grid{Rows: rows, Cols: cols}).Rotations() {
		turned := make(Solution, len(seams))
		for seam, colour := range seams {
			turned[moved[seam]] = colour
		}
		if p.Verify(turned) == nil {
			return turned, nil
		}
	}
	return nil, fmt.Errorf("%w: %w", sat.ErrFailed, err)
}

func (p jigsawPuzzle) IsLoose() bool { return density.IsLoose(p.Puzzle) }
