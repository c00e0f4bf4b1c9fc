package jigsaw

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/sat"
)

// The effort for a unique board is bounded in nodes, not seconds, so that a
// seed gives the same result on every machine.
const (
	maxBoards     = 2_000
	nodesPerBoard = 100_000_000
	maxNodes      = 300_000_000
)

// A Board says what jigsaw to make.
type Board struct {
	Rules jigsaw.Options // Rules must include the size.
	// Letters is the number of colours.
	Letters       int
	BorderLetters int // BorderLetters is the number of further colours for the seams along the rim, or 0.
	Seed          uint64
}

func (b Board) grid() grid.Grid { return grid.Grid{Rows: b.Rules.Rows, Cols: b.Rules.Cols} }

// Plant colours a board at random, and then shuffles and rotates its pieces. It returns the puzzle
// and the planted assembly, which it has checked.
func (b Board) Plant() (*jigsaw.Puzzle, jigsaw.Assembly, error) {
	return b.plant(random.New(b.Seed))
}

// plant draws from the given source, so that PlantUnique gets a new board from each call.
func (b Board) plant(source random.Source) (*jigsaw.Puzzle, jigsaw.Assembly, error) {
	faces := b.colour(source)
	planted := make(jigsaw.Assembly, len(faces))
	for cell, face := range faces {
		planted[cell].Face = face
	}
	p, err := b.scatter(source, faces)
	if err == nil {
		planted, err = p.Assemble(p.Seams(planted))
	}
	return p, planted, err
}

func (b Board) colour(source random.Source) []jigsaw.Face {
	g := b.grid()
	faces := make([]jigsaw.Face, g.Cells())
	for cell := range g.Cells() {
		rims := g.Rims(cell)
		for _, side := range grid.Sides {
			if rims[side] && !b.Rules.NoFrame || !rims[side] && !side.IsAhead() {
				continue
			}
			first, choices := 1, b.Letters
			if alongRim := rims[(side+1)%4] || rims[(side+3)%4]; alongRim && b.BorderLetters > 0 {
				first, choices = 1+b.Letters, b.BorderLetters
			}
			edge := jigsaw.Edge(first + source.Below(choices))
			mate := edge
			if b.Rules.Opposite {
				edge *= jigsaw.Edge(1 - 2*source.Below(2))
				mate = -edge
			}
			faces[cell][side] = edge
			if !rims[side] {
				faces[g.Neighbour(cell, side)][side.Opposite()] = mate
			}
		}
	}
	return faces
}

func (b Board) scatter(source random.Source, faces []jigsaw.Face) (*jigsaw.Puzzle, error) {
	const alphabet = 26
	random.Shuffle(source, faces)
	pieces := make([]jigsaw.Piece, len(faces))
	for i, face := range faces {
		if !b.Rules.NoTurn {
			face = face.Turned(source.Below(4))
		}
		pieces[i] = jigsaw.Piece{Number: i + 1, Face: face}
	}
	b.Rules.Numbered = b.Letters+b.BorderLetters > alphabet
	return jigsaw.New(pieces, b.Rules)
}

// Unplanted returns a board that passes the counting arguments but has no planted assembly. It
// colours a board, and then shuffles its edges among places that those arguments cannot tell apart.
func (b Board) Unplanted(ctx context.Context) (*jigsaw.Puzzle, error) {
	source := random.New(b.Seed)
	for try := 0; try < maxBoards && pace.Err(ctx) == nil; try++ {
		faces := b.colour(source)
		for _, places := range b.alikePlaces(faces) {
			for i := len(places) - 1; i > 0; i-- {
				other := places[source.Below(i+1)]
				*places[i], *other = *other, *places[i]
			}
		}
		if p, err := b.scatter(source, faces); err != nil || p.Obstacle() == "" {
			return p, err
		}
	}
	return nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: a counting argument showed each of %d boards to have no solution; try fewer letters",
		sat.ErrUndecided, maxBoards))
}

// alikePlaces groups the edges by where the frame lies around them and, if pieces cannot rotate, by
// their side.
func (b Board) alikePlaces(faces []jigsaw.Face) (groups [4 * 4][]*jigsaw.Edge) {
	for cell := range b.grid().Cells() {
		rims := b.grid().Rims(cell)
		for _, side := range grid.Sides {
			group := 0
			switch {
			case b.Rules.NoFrame:
			case rims[side]:
				continue
			case rims[(side+1)%4]:
				group = 1
			case rims[(side+3)%4]:
				group = 2
			case rims[side.Opposite()]:
				group = 3
			}
			if b.Rules.NoTurn {
				group += 4 * int(side)
			}
			groups[group] = append(groups[group], &faces[cell][side])
		}
	}
	return groups
}

// PlantUnique plants boards until one has a single assembly up to rotation.
func (b Board) PlantUnique(ctx context.Context, progress func(boards int)) (*jigsaw.Puzzle, jigsaw.Assembly, error) {
	source := random.New(b.Seed)
	boards, hard := 0, 0
	for spent := int64(0); boards < maxBoards && spent < maxNodes; boards++ {
		progress(boards)
		p, planted, err := b.plant(source)
		if err == nil && !b.Rules.NoTurn {
			p, err = adapter{p}.countingRotations(false)
		}
		if err != nil {
			return nil, nil, err
		}
		assemblies := 0
		nodes, err := backtrack.Search(ctx, p, kind.Scope{MaxNodes: nodesPerBoard}, func([]jigsaw.Edge) bool {
			assemblies++
			return assemblies < 2
		})
		spent += nodes
		switch {
		case errors.Is(err, kind.ErrBudget):
			hard++
		case err != nil || ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case assemblies == 1:
			return p, planted, nil
		}
	}
	return nil, nil, fmt.Errorf("%w: tried %d boards (%d too hard to decide), and found none with exactly one solution; try more letters",
		sat.ErrUndecided, boards, hard)
}
