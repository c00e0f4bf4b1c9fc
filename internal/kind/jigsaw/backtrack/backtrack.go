// Package backtrack solves jigsaws by depth-first search over the cells. It shares no logic with
// the encoders, so that each can be tested against the other.
//
// The naive search tries every tile in every cell (naive.go). The tuned search looks up the tiles
// that fit a cell's top and left neighbours (stock.go), and has a faster form for small boards
// (small.go). With restarts, a beam search looks for a first assembly alongside it (beam.go).
package backtrack

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// nodesPerPoll is the number of nodes between polls. They take a fraction of a millisecond.
const nodesPerPoll = 1 << 14

// A stop is one cell of the scan, ready for the search.
type stop struct {
	index     fitIndex
	strides   [2]int // strides are those of the top and the left colour in index.
	top, left *fit   // top and left are the earlier neighbours. On the rim they are all zero.
	placed    fit
	untried   run

	restricted    bool // restricted is true if any of the fields below applies.
	isPinned      bool
	barred        int       // barred is a class that must not lie here, or -1.
	byPin, byCube [4]colour // These hold the colour that is demanded on each side, or 0.
}

type jigsawSearch struct {
	*kind.Meter
	*stock
	cells  []grid.Cell // in scan order
	stops  []stop      // in scan order
	stopAt []*stop     // by cell
	yield  func([]jigsaw.Edge) bool

	rotations []grid.Rotation // rotations is set if only the smallest rotation of an assembly counts.

	// pause is called with the depth when the search has visited pauseAt nodes. It returns the
	// count for the next pause, or false to stop.
	pauseAt int64
	pause   func(depth int) (int64, bool)
}

// Search yields the seams of assemblies until yield returns false, and returns
// the number of nodes that it visited.
func Search(ctx context.Context, p *jigsaw.Puzzle, scope kind.Scope, yield func(seams []jigsaw.Edge) bool) (int64, error) {
	if scope.Naive {
		return naive(ctx, p, scope, yield)
	}
	m, board := kind.NewMeter(ctx, scope), placement.New(p)
	s := newJigsawSearch(m, board, yield)
	if scope.Restarts {
		s.pause, s.pauseAt = sampler(newJigsawSearch(m, board, yield)), firstSample
	}
	if scope.Region == nil {
		s.plan(scanOrder(s.Grid, 2))
	} else {
		s.plan(s.ShortLines()) // This is the order of the cubes' slots.
	}
	// An observer gets a pause at every node, so that a search without one pays nothing.
	if scope.Observer != nil {
		kind.ShowPlan(m, s.cells)
		s.pause, s.pauseAt = s.show, 0
	}
	small := sync.OnceValue(s.small) // Every cube restricts the same cells.
	scope.EachCube(func(cube kind.Demands) bool {
		s.restrict(cube)
		// The small search visits identical pieces in another order, which would change where a
		// budget runs out and what an observer sees.
		if scope.MaxNodes == 0 && scope.Observer == nil && small() != nil {
			return small().scan()
		}
		return s.scan()
	})
	return m.Nodes, m.Err
}

// FirstTiles returns the tiles of one assembly, in any order, or nil. Unlike Search, it accepts a
// board with a free edge.
func FirstTiles(ctx context.Context, board *placement.Board) (laid []placement.ID, err error) {
	s := newJigsawSearch(kind.NewMeter(ctx, kind.Scope{}), board, func([]jigsaw.Edge) bool { return false })
	s.plan(scanOrder(s.Grid, 2))
	if s.scan() || s.Err != nil {
		return nil, s.Err
	}
	for _, here := range s.stops {
		laid = append(laid, here.placed.tile)
	}
	return laid, nil
}

func newJigsawSearch(m *kind.Meter, board *placement.Board, yield func([]jigsaw.Edge) bool) *jigsawSearch {
	s := &jigsawSearch{Meter: m, stock: newStock(board), pauseAt: math.MaxInt64, yield: yield}
	if _, anchored := s.Puzzle.Anchor(); s.Puzzle.UpToRotation() && !anchored {
		s.rotations = s.Rotations()
	}
	return s
}

// scanOrder goes along the short side, so that a mistake soon meets the next
// line. It crosses the last few lines the other way, for the same reason.
func scanOrder(g grid.Grid, lastLines int) []grid.Cell {
	cells, width := g.ShortLines(), min(g.Rows, g.Cols)
	lastLines = min(lastLines, len(cells)/width)
	tail := cells[len(cells)-lastLines*width:]
	for i, cell := range slices.Clone(tail) {
		tail[i%width*lastLines+i/width] = cell
	}
	return cells
}

// plan lays out a scan in which each cell follows its top and left neighbours.
func (s *jigsawSearch) plan(cells []grid.Cell) {
	s.cells, s.stops, s.stopAt = cells, make([]stop, len(cells)), make([]*stop, len(cells))
	anchor, anchored := s.Puzzle.Anchor()
	rim := new(fit)
	for i, cell := range cells {
		rims := s.Rims(cell)
		here := stop{
			index: s.indexFor(s.cellKind(rims[grid.Right], rims[grid.Bottom])), strides: [2]int{s.stride(), 1},
			top: rim, left: rim, barred: -1,
		}
		if s.IsPinned(cell) {
			here.index, here.strides, here.isPinned, here.restricted = s.pinnedIndex(cell), [2]int{}, true, true
			s.announcePin(cell)
		}
		if !rims[grid.Top] {
			here.top = &s.stopAt[s.Neighbour(cell, grid.Top)].placed
		}
		if !rims[grid.Left] {
			here.left = &s.stopAt[s.Neighbour(cell, grid.Left)].placed
		}
		isCorner := (rims[grid.Top] || rims[grid.Bottom]) && (rims[grid.Left] || rims[grid.Right])
		if anchored && s.Puzzle.UpToRotation() && isCorner && !s.IsAnchorCell(cell) {
			here.barred, here.restricted = anchor, true
		}
		s.stops[i], s.stopAt[cell] = here, &s.stops[i]
	}
}

// announcePin tells a pinned cell's earlier neighbours what they must show, if
// the piece can lie only one way.
func (s *jigsawSearch) announcePin(cell grid.Cell) {
	for _, side := range [2]grid.Side{grid.Top, grid.Left} {
		if fitting := s.Fitting(cell); len(fitting) == 1 && !s.Rims(cell)[side] {
			before := s.stopAt[s.Neighbour(cell, side)]
			before.byPin[side.Opposite()], before.restricted = s.colours[fitting[0]][side], true
		}
	}
}

// restrict makes the search obey a cube. Its colours overwrite those of the last cube, which had
// the same slots.
func (s *jigsawSearch) restrict(cube kind.Demands) {
	for i, slot := range cube.Slots {
		cell, side := s.Owner(grid.Seam(slot))
		here := s.stopAt[cell]
		here.byCube[side], here.restricted = s.colourOf[jigsaw.Edge(cube.Values[i])], true
	}
}

func (s *jigsawSearch) refuses(at *stop, f fit) bool {
	colours := &s.colours[f.tile]
	for side, c := range colours {
		if at.byCube[side] != 0 && at.byCube[side] != c || at.byPin[side] != 0 && at.byPin[side] != c {
			return true
		}
	}
	return int(f.class) == at.barred ||
		at.isPinned && (at.top.bottom != 0 && at.top.bottom != colours[grid.Top] ||
			at.left.right != 0 && at.left.right != colours[grid.Left])
}

// candidates returns the fits for a stop whose neighbours are placed.
func (s *jigsawSearch) candidates(at *stop) run {
	return at.index[int(at.top.bottom)*at.strides[0]+int(at.left.right)*at.strides[1]]
}

// scan searches the whole plan, and reports whether it got to the end. It is a
// loop, not a recursion, because this is where all the time goes.
func (s *jigsawSearch) scan() bool {
	stops, fits, spare := s.stops, s.fits, s.spare
	depth, here := 0, &s.stops[0]
	for untried := s.candidates(here); ; {
		if untried.start == untried.end {
			if depth == 0 {
				return true
			}
			depth--
			here = &stops[depth]
			spare[here.placed.class]++
			untried = here.untried
			continue
		}
		f := fits[untried.start]
		untried.start++
		if spare[f.class] == 0 || here.restricted && s.refuses(here, f) {
			continue
		}
		here.placed = f
		if !s.Step(nodesPerPoll-1) || s.Nodes >= s.pauseAt && !s.resume(depth) {
			return false
		}
		if depth == len(stops)-1 {
			if seams := s.seams(); s.isCounted(seams) && !s.yield(seams) {
				return false
			}
		} else if next := s.candidates(&stops[depth+1]); next.start != next.end {
			spare[f.class]--
			here.untried, untried = untried, next
			depth++
			here = &stops[depth]
		}
	}
}

func (s *jigsawSearch) isCounted(seams []jigsaw.Edge) bool {
	return !slices.ContainsFunc(s.rotations, func(r grid.Rotation) bool {
		return slices.Compare(placement.Rotated(s.Puzzle, seams, r), seams) < 0
	})
}

func (s *jigsawSearch) resume(depth int) (more bool) {
	s.pauseAt, more = s.pause(depth)
	return more
}

func (s *jigsawSearch) show(depth int) (next int64, more bool) {
	tile := &s.Tiles[s.stops[depth].placed.tile]
	s.Show(depth, tile.Class, tile.QuarterTurns)
	return 0, true
}

func (s *jigsawSearch) seams() []jigsaw.Edge {
	seams := make([]jigsaw.Edge, s.Seams())
	for i, cell := range s.cells {
		for side, edge := range s.Tiles[s.stops[i].placed.tile].Seams {
			if seam := s.Seam(cell, grid.Side(side)); seam != grid.Rim {
				seams[seam] = edge
			}
		}
	}
	return seams
}
