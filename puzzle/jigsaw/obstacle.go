package jigsaw

import (
	"fmt"
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A shape is a pattern of border edges, whatever its rotation.
type shape int

const (
	innerShape shape = iota
	sideShape
	cornerShape
	stripShape
	endShape
	loneShape
	shapes
)

var shapeNames = [shapes]string{
	"inner piece", "side piece", "corner piece", "two-sided strip piece", "strip end piece", "all-border piece",
}

func shapeOf(borders [4]bool) shape {
	count := 0
	for _, isBorder := range borders {
		if isBorder {
			count++
		}
	}
	if count == 2 && borders[0] == borders[2] {
		return stripShape
	}
	return [5]shape{innerShape, sideShape, cornerShape, endShape, loneShape}[count]
}

// Obstacle looks for a counting argument that shows that the puzzle has no assembly, such as too
// few corner pieces. It returns the argument in words, or "" if it finds none. A search could need
// exponential time to prove the same.
func (p *Puzzle) Obstacle() string {
	finders := []func() string{
		p.wrongShapes, p.wrongWayRound, p.unpairedColour, p.unbalancedRim,
		p.unmatchedInside, p.brokenRim, p.brokenPin,
	}
	if p.options.NoFrame {
		finders = []func() string{p.unpairedColour, p.brokenPin}
	}
	for _, find := range finders {
		if reason := find(); reason != "" {
			return reason
		}
	}
	return ""
}

// wrongShapes compares the numbers of corner, side and inner pieces with those that the board
// needs.
func (p *Puzzle) wrongShapes() string {
	var needed, given [shapes]int
	for cell := range p.grid.Cells() {
		needed[shapeOf(p.grid.Rims(cell))]++
		given[shapeOf(p.pieces[cell].Face.borders())]++
	}
	for s := shapes - 1; s >= 0; s-- {
		if needed[s] != given[s] {
			return fmt.Sprintf("a %v board needs %s, but this one has %d", p.grid, text.Count(needed[s], shapeNames[s]), given[s])
		}
	}
	return ""
}

// wrongWayRound applies if pieces cannot rotate, so that each border must already face the right
// way.
func (p *Puzzle) wrongWayRound() string {
	if !p.options.NoTurn {
		return ""
	}
	places := map[[4]bool]int{}
	for cell := range p.grid.Cells() {
		places[p.grid.Rims(cell)]++
	}
	for _, piece := range p.pieces {
		places[piece.Face.borders()]--
		if places[piece.Face.borders()] < 0 {
			return fmt.Sprintf("no free cell touches the rim on exactly the sides where piece %d has its border", piece.Number)
		}
	}
	return ""
}

// alongRim returns the edges just before and after a piece's border, clockwise.
func alongRim(f Face) (before, after Edge) {
	for side, edge := range f {
		if edge != Border && f[(side+1)%4] == Border {
			before = edge
		}
		if edge != Border && f[(side+3)%4] == Border {
			after = edge
		}
	}
	return before, after
}

// unbalancedRim relies on the rim being a cycle, in which the edge after each piece's border
// touches the edge before the next piece's border. So each colour must occur equally often in both
// roles.
func (p *Puzzle) unbalancedRim() string {
	if min(p.grid.Rows, p.grid.Cols) < 2 {
		return ""
	}
	balance := tally{}
	for _, piece := range p.pieces {
		before, after := alongRim(piece.Face)
		balance[before]++
		balance[p.Mate(after)]--
	}
	if colour, found := balance.first(func(n int) bool { return n != 0 }); found {
		return fmt.Sprintf(
			"the pieces along the rim cannot form a ring: they show %s more often in one direction around the board than in the other",
			p.EdgeName(colour))
	}
	return ""
}

// unmatchedInside checks that the inner pieces have a mate for each edge that side pieces show
// inwards.
func (p *Puzzle) unmatchedInside() string {
	if min(p.grid.Rows, p.grid.Cols) < 3 {
		return ""
	}
	spare := tally{}
	for _, piece := range p.pieces {
		form := shapeOf(piece.Face.borders())
		for _, side := range grid.Sides {
			if form == innerShape {
				spare[piece.Face[side]]++
			} else if piece.Face[side.Opposite()] == Border && form == sideShape {
				spare[p.Mate(piece.Face[side])]--
			}
		}
	}
	if colour, found := spare.first(func(n int) bool { return n < 0 }); found {
		return fmt.Sprintf("the side pieces have more %s edges facing inward than the inner pieces can match", p.EdgeName(p.Mate(colour)))
	}
	return ""
}

// brokenRim checks that the rim pieces link all their colours, as they must to form a single chain.
func (p *Puzzle) brokenRim() string {
	links := map[Edge][]Edge{}
	start := Border
	for _, piece := range p.pieces {
		before, after := alongRim(piece.Face)
		if shapeOf(piece.Face.borders()) == stripShape {
			after = piece.Face[(slices.Index(piece.Face[:], before)+2)%4]
		}
		before, after = max(before, p.Mate(before)), max(after, p.Mate(after))
		if before != Border {
			links[before], links[after] = append(links[before], after), append(links[after], before)
			start = before
		}
	}
	for open := []Edge{start}; len(open) > 0; {
		colour := open[0]
		open = append(open[1:], links[colour]...)
		delete(links, colour)
	}
	if len(links) > 0 {
		return fmt.Sprintf("the pieces along the rim cannot form one ring: no chain of them leads from %s to %s",
			p.EdgeName(start), p.EdgeName(slices.Min(slices.Collect(maps.Keys(links)))))
	}
	return ""
}
