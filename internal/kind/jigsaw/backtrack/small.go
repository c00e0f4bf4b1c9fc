package backtrack

import "math/bits"

// A pieceSet has a bit for each piece of a board of up to 64.
type pieceSet uint64

const maxSmall = 64

// A smallSearch is the complete scan for such a board, when only early cells are
// restricted. With the free pieces in one word, it finds those that fit by one AND,
// where the general scan branches on each. A whole search visits the same nodes.
type smallSearch struct {
	*jigsawSearch
	cells     []smallStop
	placed    [maxSmall + 1]smallPlacing // placed is indexed by depth. The entry after the last cell stands for the rim.
	firstBit  []int                      // by class
	firstFree int                        // firstFree is the depth from which no cell is restricted.
}

type smallStop struct {
	runs      []smallRun // indexed as in stop
	top, left int        // top and left are the depths of those neighbours.
}

type smallRun struct {
	pieces pieceSet
	fits   []smallFit // fits has an entry for each of the pieces.
}

type smallFit struct {
	// toggle takes the piece and frees the next identical one, so that those are used in one order
	// only.
	toggle pieceSet
	smallPlacing
	next *smallFit // next is another rotation of the piece with the same top and left.
}

// A smallPlacing has no pointer, which would cost a write barrier at every node.
type smallPlacing struct {
	right, bottom int32 // These are multiplied by their strides.
	fit           fit
}

// small returns nil unless the board and its restrictions allow a smallSearch.
func (s *jigsawSearch) small() *smallSearch {
	const maxColours = 64 // This keeps the tables in the processor's cache.
	small := &smallSearch{jigsawSearch: s, firstFree: 1}
	for depth, at := range s.stops {
		if at.restricted {
			small.firstFree = depth + 1
		}
	}
	if len(s.stops) > maxSmall || 2*small.firstFree > len(s.stops) || s.stride() > maxColours || s.pause != nil {
		return nil
	}
	small.plan()
	return small
}

func (s *smallSearch) plan() {
	s.cells, s.firstBit = make([]smallStop, len(s.stops)), make([]int, len(s.spare))
	for class := range s.Pinned {
		s.firstBit[class+1] = s.firstBit[class] + int(s.spare[class])
	}
	tables := map[*run][]smallRun{}
	for depth := s.firstFree; depth < len(s.stops); depth++ {
		at := &s.stops[depth]
		if tables[&at.index[0]] == nil {
			tables[&at.index[0]] = s.smallRuns(at.index)
		}
		s.cells[depth] = smallStop{tables[&at.index[0]], s.depthOf(at.top), s.depthOf(at.left)}
	}
}

func (s *smallSearch) scan() bool { return s.fillRestricted(0) }

// fillRestricted fills the cells before firstFree, and reports whether the search should go on.
func (s *smallSearch) fillRestricted(depth int) bool {
	if depth == s.firstFree {
		return s.fill(depth, s.runAt(depth), s.freePieces())
	}
	here := &s.stops[depth]
	r := s.candidates(here)
	for _, f := range s.fits[r.start:r.end] {
		if s.spare[f.class] == 0 || s.refuses(here, f) {
			continue
		}
		here.placed, s.placed[depth] = f, s.smallFit(f).smallPlacing
		s.spare[f.class]--
		if !s.Step(nodesPerPoll-1) || !s.fillRestricted(depth+1) {
			return false
		}
		s.spare[f.class]++
	}
	return true
}

// freePieces returns the next unused piece of each class.
func (s *smallSearch) freePieces() (free pieceSet) {
	for class := range s.Pinned {
		if spare := int(s.spare[class]); spare > 0 {
			free |= 1 << (s.firstBit[class+1] - spare)
		}
	}
	return free
}

func (s *jigsawSearch) depthOf(placed *fit) int {
	for depth := range s.stops {
		if placed == &s.stops[depth].placed {
			return depth
		}
	}
	return len(s.stops)
}

func (s *smallSearch) smallFit(f fit) smallFit {
	return smallFit{smallPlacing: smallPlacing{int32(f.right), int32(int(f.bottom) * s.stride()), f}}
}

func (s *smallSearch) smallRuns(index fitIndex) []smallRun {
	runs := make([]smallRun, len(index))
	for key, r := range index {
		for _, f := range s.fits[r.start:r.end] { // The fits are in order of class.
			for bit, past := s.firstBit[f.class], s.firstBit[f.class+1]; bit < past; bit++ {
				twin := s.smallFit(f)
				twin.toggle = 1 << bit
				if bit+1 < past {
					twin.toggle |= 2 << bit
				}
				runs[key].add(bit, twin)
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

func (s *smallSearch) runAt(depth int) *smallRun {
	here := &s.cells[depth]
	return &here.runs[s.placed[here.top].bottom+s.placed[here.left].right]
}

// fill tries each free piece of a run, and reports whether the search should go on.
func (s *smallSearch) fill(depth int, r *smallRun, free pieceSet) bool {
	for open := r.pieces & free; open != 0; open &= open - 1 {
		for f := r.fitOf(open & -open); f != nil; f = f.next {
			s.placed[depth] = f.smallPlacing
			if !s.Step(nodesPerPoll - 1) {
				return false
			}
			if depth+1 == len(s.cells) {
				if !s.finish() {
					return false
				}
				continue
			}
			if next, left := s.runAt(depth+1), free^f.toggle; next.pieces&left != 0 && !s.fill(depth+1, next, left) {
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
