package backtrack

import (
	"math/bits"
	"slices"
)

// A pieceSet has a bit for each piece of a board of up to 64.
type pieceSet uint64

// A smallSearch is the complete scan for such a board, when no cell but the first is
// restricted. With the free pieces in one word, it finds those that fit by one AND,
// where the general scan branches on each. A whole search visits the same nodes.
type smallSearch struct {
	*jigsawSearch
	cells  []smallStop
	placed []*smallFit // by depth; the last stands for the rim
}

type smallStop struct {
	runs      []smallRun // indexed as in stop
	top, left int        // depths
}

type smallRun struct {
	pieces pieceSet
	fits   []smallFit // one for each of the pieces
}

type smallFit struct {
	// toggle takes the piece, and frees its next twin. So twins go in one order only.
	toggle        pieceSet
	right, bottom int32 // times their strides
	fit           fit
	next          *smallFit // another turn of the piece with the same top and left
}

func (s *jigsawSearch) isSmall() bool {
	const mostColours = 64 // keeps the tables in the cache
	return len(s.stops) > 1 && len(s.stops) <= 64 && s.stride() <= mostColours && s.pause == nil &&
		!slices.ContainsFunc(s.stops[1:], func(at stop) bool { return at.restricted })
}

func (s *jigsawSearch) scanSmall() bool {
	small := &smallSearch{jigsawSearch: s, placed: make([]*smallFit, len(s.stops)+1)}
	small.placed[len(s.stops)] = new(smallFit)
	firstBit, free := make([]int, len(s.spare)), pieceSet(0)
	for class := range s.Pinned {
		firstBit[class+1] = firstBit[class] + int(s.spare[class])
		free |= pieceSet(min(s.spare[class], 1)) << firstBit[class]
	}
	tables := map[*run][]smallRun{}
	for i := range s.stops {
		at := &s.stops[i]
		if i > 0 && tables[&at.index[0]] == nil {
			tables[&at.index[0]] = s.smallRuns(at.index, firstBit)
		}
		small.cells = append(small.cells, smallStop{tables[&at.index[0]], s.depthOf(at.top), s.depthOf(at.left)})
	}
	first := s.candidates(&s.stops[0])
	for _, f := range s.fits[first.start:first.end] {
		if s.refuses(&s.stops[0], f) {
			continue
		}
		small.placed[0] = new(s.smallFit(f, firstBit, firstBit[f.class]))
		if !s.Step(nodesPerPoll-1) || !small.fill(1, free^small.placed[0].toggle) {
			return false
		}
	}
	return true
}

func (s *jigsawSearch) depthOf(placed *fit) int {
	for depth := range s.stops {
		if placed == &s.stops[depth].placed {
			return depth
		}
	}
	return len(s.stops)
}

func (s *jigsawSearch) smallFit(f fit, firstBit []int, bit int) smallFit {
	small := smallFit{right: int32(f.right), bottom: int32(int(f.bottom) * s.stride()), fit: f}
	if int(f.class) < len(s.Pinned) {
		if small.toggle = 1 << bit; bit+1 < firstBit[f.class+1] {
			small.toggle |= 2 << bit
		}
	}
	return small
}

func (s *jigsawSearch) smallRuns(index fitIndex, firstBit []int) []smallRun {
	runs := make([]smallRun, len(index))
	for key, r := range index {
		for _, f := range s.fits[r.start:r.end] { // in order of class
			for bit := firstBit[f.class]; bit < firstBit[f.class+1]; bit++ {
				runs[key].add(bit, s.smallFit(f, firstBit, bit))
			}
		}
	}
	return runs
}

func (r *smallRun) add(bit int, f smallFit) {
	if r.pieces>>bit&1 == 0 {
		r.pieces, r.fits = r.pieces|1<<bit, append(r.fits, f)
		return
	}
	last := r.fitOf(1 << bit)
	for last.next != nil {
		last = last.next
	}
	last.next = &f
}

func (r *smallRun) fitOf(piece pieceSet) *smallFit {
	return &r.fits[bits.OnesCount64(uint64(r.pieces&(piece-1)))]
}

// fill reports whether the search should go on.
func (s *smallSearch) fill(depth int, free pieceSet) bool {
	here := &s.cells[depth]
	r := &here.runs[s.placed[here.top].bottom+s.placed[here.left].right]
	for open := r.pieces & free; open != 0; open &= open - 1 {
		for f := r.fitOf(open & -open); f != nil; f = f.next {
			s.placed[depth] = f
			if !s.Step(nodesPerPoll - 1) {
				return false
			}
			if depth+1 == len(s.cells) {
				if !s.finish() {
					return false
				}
				continue
			}
			next, left := &s.cells[depth+1], free^f.toggle
			if next.runs[s.placed[next.top].bottom+s.placed[next.left].right].pieces&left != 0 && !s.fill(depth+1, left) {
				return false
			}
		}
	}
	return true
}

func (s *smallSearch) finish() bool {
	for depth := range s.stops {
		s.stops[depth].placed = s.placed[depth].fit
	}
	seams := s.seams()
	return !s.isCounted(seams) || s.yield(seams)
}
