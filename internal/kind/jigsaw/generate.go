package jigsaw

import (
	"context"
	"errors"
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/random"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/sat"
)

// The effort for a unique board is bounded in nodes, not seconds, so that a
// seed gives the same result on every machine.
const (
	mostBoards    = 2_000
	nodesPerBoard = 100_000_000
	mostNodes     = 300_000_000
)

// A Board says what jigsaw to make.
type Board struct {
	grid.Grid
	Letters       int
	BorderLetters int // further letters, for the seams along the rim; 0 to share
	Seed          uint64
}

// Plant colours a board at random, and then shuffles and turns its pieces.
func (b Board) Plant() (*jigsaw.Puzzle, error) { return b.plant(random.New(b.Seed), jigsaw.Options{}) }

func (b Board) plant(source random.Source, options jigsaw.Options) (*jigsaw.Puzzle, error) {
	faces := make([]jigsaw.Face, b.Cells())
	for cell := range b.Cells() {
		rims := b.Rims(cell)
		for _, side := range [2]grid.Side{grid.Right, grid.Bottom} {
			if rims[side] {
				continue
			}
			first, choices := 1, b.Letters
			if alongRim := rims[(side+1)%4] || rims[(side+3)%4]; alongRim && b.BorderLetters > 0 {
				first, choices = 1+b.Letters, b.BorderLetters
			}
			edge := jigsaw.Edge(first + source.Below(choices))
			faces[cell][side], faces[b.Neighbour(cell, side)][side.Opposite()] = edge, edge
		}
	}
	random.Shuffle(source, faces)
	for i := range faces {
		faces[i] = faces[i].Turned(source.Below(4))
	}
	pieces := make([]jigsaw.Piece, len(faces))
	for i, face := range faces {
		pieces[i] = jigsaw.Piece{Number: i + 1, Face: face}
	}
	const alphabet = 26
	options.Rows, options.Cols, options.Numbered = b.Rows, b.Cols, b.Letters+b.BorderLetters > alphabet
	return jigsaw.New(pieces, options)
}

// PlantUnique plants boards until one has a single assembly up to rotation.
func (b Board) PlantUnique(ctx context.Context, progress func(boards int)) (*jigsaw.Puzzle, error) {
	source := random.New(b.Seed)
	boards, hard := 0, 0
	for spent := int64(0); boards < mostBoards && spent < mostNodes; boards++ {
		progress(boards)
		p, err := b.plant(source, jigsaw.Options{UpToRotation: true})
		if err != nil {
			return nil, err
		}
		assemblies := 0
		nodes, err := backtrack.Search(ctx, p, kind.Scope{MaxNodes: nodesPerBoard}, func([]jigsaw.Edge) bool {
			assemblies++
			return assemblies < 2
		})
		switch spent += nodes; {
		case errors.Is(err, kind.ErrBudget):
			hard++
		case err != nil || ctx.Err() != nil:
			return nil, ctx.Err()
		case assemblies == 1:
			return p, nil
		}
	}
	return nil, fmt.Errorf("%w: found no unique board among %d, of which %d were too hard to decide; more letters help",
		sat.ErrUndecided, boards, hard)
}
