package backtrack

import (
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
)

// This file finds one assembly of a board that has countless ones. Such a board is easy to fill
// but for its last cells, where the pieces that are left have too many colours to fit each other.
//
// A beam search therefore keeps, cell by cell, the partial boards that have the most completions
// on average. That average is the number of ways to pair up the edges that are left: a colour
// with e edges on unlaid pieces and s seams still to open has about e!/s! of them. It is largest
// where few colours are left, so the beam spends the rare colours first. Each pass starts afresh,
// with a wider beam and new noise.

const (
	firstSample = 30_000 // The complete search visits this many nodes before the first pass.
	sampleShare = 4      // The beam gets this many nodes for each of the complete search, which alone can prove NONE.
	firstWidth  = 32     // The width doubles with each pass, as far as beamBytes allows.
	beamBytes   = 48 << 20
	crossLines  = 4   // This many lines at the end are filled crosswise.
	noise       = 0.2 // Chance adds at most this much to a tile's score.
)

// sampler returns a pause for the complete search, in which s makes one pass.
func sampler(s *jigsawSearch) func(depth int) (next int64, more bool) {
	s.plan(scanOrder(s.Grid, crossLines))
	b, width := newBeam(s), firstWidth
	widest := max(firstWidth, beamBytes/(4*len(b.start)+8*len(s.cells)+100))
	return func(int) (int64, bool) {
		before := s.Nodes
		more := b.pass(width)
		width = min(2*width, widest)
		return s.Nodes + (s.Nodes-before)/sampleShare, more
	}
}

// A partial is a partly filled board, stored as one row of counts. The beam's offsets say where
// each part of the row starts.
type partial []int16

// A branch is a partial board of the beam, and one more tile.
type branch struct {
	score  float32
	parent int32
	fit    fit
}

type beam struct {
	*jigsawSearch
	source random.Source

	// A partial board holds the spare pieces by class, the last colours by column and by row, and the edges and seams by pool.
	start                         partial
	bottoms, rights, edges, seams int
	pools                         [][4]int // by tile and side; -1 on the frame
	logs                          []float32
}

func newBeam(s *jigsawSearch) *beam {
	b := &beam{jigsawSearch: s, source: random.New(1), pools: make([][4]int, len(s.Tiles))}
	// Seams along the frame have pools of their own, since only rim pieces can make them.
	poolOf := map[[2]int]int{}
	var edges []int16
	for id, t := range s.Tiles {
		for side, edge := range t.Seams {
			b.pools[id][side] = -1
			if s.colours[id][side] == 0 {
				continue
			}
			key := [2]int{int(max(edge, -edge)), int(min(1, s.colours[id][(side+1)%4], s.colours[id][(side+3)%4]))}
			if _, isKnown := poolOf[key]; !isKnown {
				poolOf[key], edges = len(edges), append(edges, 0)
			}
			b.pools[id][side] = poolOf[key]
			if t.QuarterTurns == 0 {
				edges[poolOf[key]] += int16(s.Copies(t.Class))
			}
		}
	}
	b.bottoms = len(s.spare)
	b.rights = b.bottoms + s.Cols
	b.edges = b.rights + s.Rows
	b.seams = b.edges + len(edges)
	b.start = slices.Concat(s.spare, make(partial, s.Cols+s.Rows), edges, edges)
	for pool, n := range edges {
		b.start[b.seams+pool] = (n + 1) / 2
	}
	for n := range 4*s.Cells() + 1 {
		b.logs = append(b.logs, float32(math.Log(max(float64(n), 1e-9))))
	}
	return b
}

// pass runs the beam search once, and reports whether the search should go on.
func (b *beam) pass(width int) bool {
	size := len(b.start)
	boards, next := slices.Clone(b.start), partial(nil)
	kept := make([][]branch, len(b.cells)) // by depth
	parents, branches := []branch{{}}, []branch(nil)
	for depth, cell := range b.cells {
		row, col := b.Position(cell)
		here := &b.stops[depth]
		branches = branches[:0]
		for i, parent := range parents {
			board := boards[i*size:][:size]
			here.top.bottom, here.left.right = colour(board[b.bottoms+col]), colour(board[b.rights+row])
			r := b.candidates(here)
			for _, f := range b.fits[r.start:r.end] {
				if board[f.class] == 0 || here.restricted && b.refuses(here, f) {
					continue
				}
				if !b.Step(nodesPerPoll - 1) {
					return false
				}
				branches = append(branches, branch{parent.score + b.gain(board, f.tile), int32(i), f})
			}
		}
		if anchor, isAnchored := b.Puzzle.Anchor(); depth == 0 && isAnchored && b.Puzzle.UpToRotation() {
			// The anchor is barred from the other corners, which the beam would discover too late.
			branches = slices.DeleteFunc(branches, func(first branch) bool { return int(first.fit.class) != anchor })
		}
		parents = b.best(branches, width)
		kept[depth], next = parents, next[:0]
		for _, p := range parents {
			next = append(next, boards[int(p.parent)*size:][:size]...)
			b.lay(next[len(next)-size:], p.fit, row, col)
		}
		boards, next = next, boards
	}
	for last := range parents {
		for depth, at := len(kept)-1, int32(last); depth >= 0; depth, at = depth-1, kept[depth][at].parent {
			b.stops[depth].placed = kept[depth][at].fit
		}
		if seams := b.jigsawSearch.seams(); b.isCounted(seams) {
			return b.yield(seams)
		}
	}
	return true
}

// gain returns the change that a tile makes to the logarithm of the average number of completions.
func (b *beam) gain(board partial, id placement.ID) (gain float32) {
	for side, pool := range b.pools[id] {
		if pool < 0 {
			continue
		}
		gain -= b.logs[board[b.edges+pool]]
		board[b.edges+pool]--
		if grid.Side(side).IsAhead() {
			gain += b.logs[max(0, board[b.seams+pool])]
			board[b.seams+pool]--
		}
	}
	b.count(board, id, 1)
	return gain + noise*float32(b.source.Below(1024))/1024
}

// count takes a tile's edges and the seams that it opens out of their pools, or with 1 puts them back.
func (b *beam) count(board partial, id placement.ID, change int16) {
	for side, pool := range b.pools[id] {
		if pool >= 0 {
			board[b.edges+pool] += change
			if grid.Side(side).IsAhead() {
				board[b.seams+pool] += change
			}
		}
	}
}

func (b *beam) lay(board partial, f fit, row, col int) {
	board[f.class]--
	board[b.bottoms+col], board[b.rights+row] = int16(f.bottom), int16(f.right)
	b.count(board, f.tile, -1)
}

// best returns roughly the width best branches. It finds the threshold in a sample, which is far
// cheaper than sorting them all.
func (b *beam) best(branches []branch, width int) []branch {
	const sampled = 256
	if len(branches) <= width {
		return slices.Clone(branches)
	}
	scores := make([]float32, min(sampled, len(branches)))
	for i := range scores {
		scores[i] = branches[i*len(branches)/len(scores)].score
	}
	slices.Sort(scores)
	cut := scores[len(scores)-1-len(scores)*width/len(branches)]
	best := make([]branch, 0, width+width/4)
	for _, candidate := range branches {
		if candidate.score >= cut && len(best) < cap(best) {
			best = append(best, candidate)
		}
	}
	return best
}
