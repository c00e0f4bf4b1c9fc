package jigsaw

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// This file looks for one mistyped edge.
//
// In a frame every edge has a mate, so counting shows which colour occurs once too often and which
// once too seldom. That leaves at most one change for each edge. Without a frame it leaves many,
// and a search in which the edge may have any of them either finds a colour or shows that there is
// none.

// suspects yields the changes to try, in the order in which the edges are written.
func (p adapter) suspects(ctx context.Context) iter.Seq2[kind.Suspect, error] {
	return func(yield func(kind.Suspect, error) bool) {
		changes := p.balancingChanges()
		for i, piece := range p.Pieces() {
			for side, from := range piece.Face {
				for to, err := range p.edgesToTry(ctx, i, grid.Side(side), changes[from]) {
					var s kind.Suspect
					if err == nil {
						s, err = p.suspect(i, grid.Side(side), to)
					}
					if (err != nil || s.Changed.Obstacle() == "") && (!yield(s, err) || err != nil) {
						return
					}
				}
			}
		}
	}
}

// balancingChanges returns, for each colour, the colours that could replace it so that the counts
// balance.
func (p adapter) balancingChanges() map[jigsaw.Edge][]jigsaw.Edge {
	counts, isFramed := p.edgeCounts(), !p.Options().NoFrame
	targets := slices.Collect(maps.Keys(counts))
	for edge := range counts {
		targets = append(targets, p.Mate(edge))
	}
	if isFramed {
		targets = append(targets, jigsaw.Border)
	}
	targets = slices.Compact(slices.Sorted(slices.Values(targets)))
	isOff := func(edge jigsaw.Edge) bool {
		switch {
		case edge == jigsaw.Border:
			return counts[edge] != p.rim()
		case p.Mate(edge) == edge:
			return counts[edge]%2 != 0
		}
		return counts[edge] != counts[p.Mate(edge)]
	}
	off := slices.DeleteFunc(slices.Clone(targets), func(edge jigsaw.Edge) bool { return !isOff(edge) })
	// A change unbalances both of its colours, unless they were unbalanced before.
	if isFramed {
		targets = off
	}
	changes := map[jigsaw.Edge][]jigsaw.Edge{}
	for _, from := range targets {
		for _, to := range targets {
			counts[from], counts[to] = counts[from]-1, counts[to]+1
			if from != to && (!isFramed || !slices.ContainsFunc(off, isOff)) {
				changes[from] = append(changes[from], to)
			}
			counts[from], counts[to] = counts[from]+1, counts[to]-1
		}
	}
	return changes
}

// edgesToTry yields the candidates that the edge has in some assembly. It yields the last one
// without a search, since the caller searches it anyway.
func (p adapter) edgesToTry(ctx context.Context, piece int, side grid.Side, candidates []jigsaw.Edge) iter.Seq2[jigsaw.Edge, error] {
	return func(yield func(jigsaw.Edge, error) bool) {
		left := slices.Clone(candidates)
		for len(left) > 1 {
			edge, isFound, err := p.freeEdgeIn(ctx, piece, side, left)
			if !isFound && err == nil || !yield(edge, err) {
				return
			}
			left = slices.DeleteFunc(left, func(other jigsaw.Edge) bool { return other == edge })
		}
		if len(left) == 1 {
			yield(left[0], pace.Err(ctx))
		}
	}
}

// freeEdgeIn searches for an assembly in which the edge has any of the given colours, and returns
// that colour.
func (p adapter) freeEdgeIn(ctx context.Context, piece int, side grid.Side, edges []jigsaw.Edge) (_ jigsaw.Edge, isFound bool, _ error) {
	unlike := jigsaw.Edge(p.Options().BorderNumber) + 1 // A new colour puts the piece in a class of its own.
	for edge := range p.edgeCounts() {
		unlike = max(unlike, edge+1, 1-edge)
	}
	options := p.Options()
	options.UpToRotation, options.BorderLetter = false, 0
	marked, err := p.withEdge(options, piece, side, unlike)
	if err != nil {
		return 0, false, err
	}
	free := placement.FreeEdge{Class: adapter{marked}.classOf(p.Pieces()[piece].Number), Side: side, Edges: edges, QuarterTurns: 4}
	if options.NoTurn {
		free.QuarterTurns = 1
	} else if len(p.Pins()) == 0 { // Rotating the whole board gives the piece its other rotations.
		free.QuarterTurns /= 1 + len(p.grid().Rotations())
	}
	board := placement.WithFreeEdge(marked, free)
	laid, err := backtrack.FirstTiles(ctx, board)
	for _, id := range laid {
		if board.Tiles[id].Class == free.Class {
			return board.FaceOf(id)[side], true, nil
		}
	}
	return 0, false, cmp.Or(err, pace.Err(ctx))
}

func (p adapter) withEdge(options jigsaw.Options, piece int, side grid.Side, edge jigsaw.Edge) (*jigsaw.Puzzle, error) {
	pieces := slices.Clone(p.Pieces())
	pieces[piece].Face[side] = edge
	changed, err := jigsaw.New(pieces, options)
	if err != nil {
		return nil, err
	}
	return changed.WithPins(p.Pins()...)
}

func (p adapter) suspect(index int, side grid.Side, to jigsaw.Edge) (kind.Suspect, error) {
	changed, err := p.withEdge(p.Options(), index, side, to)
	if err != nil {
		return kind.Suspect{}, err
	}
	piece := p.Pieces()[index]
	s := kind.Suspect{
		Repair:  puzzle.Repair{Piece: piece.Number, Edge: side.String(), From: p.EdgeName(piece.Face[side]), To: p.EdgeName(to)},
		Changed: Of(changed), Tile: index, Side: int(side), Key: fmt.Sprint(index, side, to),
	}
	from, counts := piece.Face[side], p.edgeCounts()
	// People often type the wrong case, and a colour that occurs only once is probably a slip.
	s.IsLikely = to == -from || from != jigsaw.Border && counts[from]+counts[-from] == 1
	// Without pins, identical pieces are interchangeable.
	if len(p.Pins()) == 0 {
		looks := p.facesOf(changed.Pieces()[index])
		s.Key = fmt.Sprint(p.classOf(piece.Number), slices.MinFunc(looks, func(a, b jigsaw.Face) int { return slices.Compare(a[:], b[:]) }))
	}
	return s, nil
}
