package jigsaw

import (
	"fmt"
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
)

// A tally counts edges by colour.
type tally map[Edge]int

// first returns the smallest colour, other than the border, whose count is bad.
func (t tally) first(bad func(count int) bool) (Edge, bool) {
	for _, colour := range slices.Sorted(maps.Keys(t)) {
		if colour != Border && bad(t[colour]) {
			return colour, true
		}
	}
	return Border, false
}

func (p *Puzzle) edgesOn(sides ...grid.Side) tally {
	edges := tally{}
	for _, piece := range p.pieces {
		for _, side := range sides {
			edges[piece.Face[side]]++
		}
	}
	return edges
}

// unpairedColour looks for edges without a mate, which can lie only on the rim of a frameless
// board.
func (p *Puzzle) unpairedColour() string {
	if !p.options.NoTurn {
		edges := p.edgesOn(grid.Sides[:]...)
		return p.withoutMates("", 2*(p.grid.Rows+p.grid.Cols), edges, func(e Edge) (int, string) {
			if mate := p.Mate(e); mate != e {
				return edges[e] - edges[mate], fmt.Sprintf("%s is on %d edges, but %s on %d",
					p.EdgeName(e), edges[e], p.EdgeName(mate), edges[mate])
			}
			return edges[e] % 2, fmt.Sprintf("%s is on an odd number of edges (%d), but edges touch in pairs", p.EdgeName(e), edges[e])
		})
	}
	for _, side := range grid.Sides {
		edges, facing := p.edgesOn(side), p.edgesOn(side.Opposite())
		reason := p.withoutMates(side.String()+" ", [2]int{p.grid.Cols, p.grid.Rows}[side%2], edges, func(e Edge) (int, string) {
			mate := p.Mate(e)
			return edges[e] - facing[mate], fmt.Sprintf("%s is on %d %v edges, but %s on %d %v edges",
				p.EdgeName(e), edges[e], side, p.EdgeName(mate), facing[mate], side.Opposite())
		})
		if reason != "" {
			return reason
		}
	}
	return ""
}

func (p *Puzzle) withoutMates(which string, rim int, edges tally, surplus func(Edge) (int, string)) string {
	total := 0
	for _, colour := range slices.Sorted(maps.Keys(edges)) {
		n, reason := surplus(colour)
		total += max(n, 0)
		if n > 0 && !p.options.NoFrame && colour != Border {
			return reason
		}
	}
	if p.options.NoFrame && total > rim {
		return fmt.Sprintf("%d %sedges have no matching edge, but the rim has room for only %d", total, which, rim)
	}
	return ""
}
