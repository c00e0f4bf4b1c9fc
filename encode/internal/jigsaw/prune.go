package jigsaw

import (
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
)

const (
	// probeLimit is the maximum number of tiles in a cell that is probed. With more,
	// few probes fail, and the solver finds those that do at less cost.
	probeLimit = 8

	// probeReach is how many cell revisions a probe may take to fail.
	probeReach = 60
)

// A colourSet is a bit set of colours.
type colourSet []uint64

func (s colourSet) has(c colour) bool { return s[c/64]>>(c%64)&1 != 0 }
func (s colourSet) add(c colour)      { s[c/64] |= 1 << (c % 64) }

// A pruner removes tiles that no assembly has, before they cost a variable. It never branches. It
// enforces arc consistency between cells and seams, and probes single tiles to see whether they
// fail, as failed-literal probing does.
type pruner struct {
	*board
	// poll stops the encoder if its context has ended.
	poll func()
	// domains lists the tiles of each cell. A removed tile moves past the end of its slice, so that
	// undoing a probe only has to restore the length.
	domains [][]placement.ID
	// colours holds a colourSet for each seam, back to back.
	colours []uint64
	// words is the length of one colourSet.
	words int
	// spare counts for each class the copies that no cell has taken.
	spare []int
	// settled tells for each cell whether it has taken a copy.
	settled []bool

	// queue lists the cells that must be revised.
	queue []grid.Cell
	// queued tells for each cell whether it is in the queue.
	queued []bool
	// shown is where revise collects the colours on each side of a cell.
	shown [4]colourSet

	// log records the changes that a probe has to undo.
	log struct {
		sizes []sizeChange
		words []wordChange
		cells []grid.Cell
	}
}

type sizeChange struct {
	cell grid.Cell
	size int
}

type wordChange struct {
	word *uint64
	was  uint64
}

// prune narrows the tiles of each cell, and leaves them in ascending order.
func prune(builder *emit.Builder, b *board, domains [][]placement.ID) {
	p := newPruner(b, domains)
	p.poll = builder.Poll
	for before := -1; before != p.size(); {
		before = p.size()
		if !p.settle() || before == p.size() && !p.probeAll() {
			builder.Stop(emit.ErrRefuted)
		}
	}
	for _, domain := range p.domains {
		slices.Sort(domain)
	}
}

func newPruner(b *board, domains [][]placement.ID) *pruner {
	p := &pruner{
		board: b, domains: domains, words: (len(b.edges) + 63) / 64,
		settled: make([]bool, b.Cells()), queued: make([]bool, b.Cells()),
	}
	p.colours = slices.Repeat([]uint64{^uint64(0)}, p.words*int(b.Seams()+1))
	for class := range b.classes {
		p.spare = append(p.spare, b.Copies(class))
	}
	for side := range p.shown {
		p.shown[side] = make(colourSet, p.words)
	}
	return p
}

func (p *pruner) size() (total int) {
	for _, domain := range p.domains {
		total += len(domain)
	}
	return total
}

// allowed returns the colours left for a seam. The rim allows all.
func (p *pruner) allowed(seam grid.Seam) colourSet {
	return p.colours[int(seam+1)*p.words:][:p.words]
}

func (p *pruner) enqueue(cell grid.Cell) {
	if !p.queued[cell] {
		p.queued[cell], p.queue = true, append(p.queue, cell)
	}
}

// settle propagates to a fixed point, and reports whether each cell has a tile left.
func (p *pruner) settle() bool {
	for cell := range p.Cells() {
		p.enqueue(cell)
	}
	return p.propagate(math.MaxInt)
}

// propagate revises up to reach cells, and reports whether each has a tile left.
func (p *pruner) propagate(reach int) bool {
	ok := true
	for i := 0; i < len(p.queue); i++ {
		p.poll()
		cell := p.queue[i]
		p.queued[cell] = false
		ok = ok && (i > reach || p.revise(cell))
	}
	p.queue = p.queue[:0]
	return ok
}

// revise drops a cell's tiles that its seams or the stock rule out, and then
// the seam colours that no tile shows.
func (p *pruner) revise(cell grid.Cell) bool {
	var allowed [4]colourSet
	for side, seam := range p.seams[cell] {
		allowed[side] = p.allowed(seam)
		clear(p.shown[side])
	}
	domain, oneClass := p.domains[cell], true
	for i := 0; i < len(domain); {
		t := &p.tiles[domain[i]]
		c := t.colours
		if allowed[0].has(c[0]) && allowed[1].has(c[1]) && allowed[2].has(c[2]) && allowed[3].has(c[3]) &&
			(p.settled[cell] || p.spare[t.class] > 0) {
			for side, shown := range p.shown {
				shown.add(c[side])
			}
			oneClass = oneClass && t.class == p.tiles[domain[0]].class
			i++
			continue
		}
		last := len(domain) - 1
		domain[i], domain[last] = domain[last], domain[i]
		domain = domain[:last]
	}
	p.resize(cell, len(domain))
	if len(domain) == 0 {
		return false
	}
	if oneClass && !p.settled[cell] {
		p.settled[cell] = true
		p.spare[p.tiles[domain[0]].class]--
		p.log.cells = append(p.log.cells, cell)
	}
	for _, side := range grid.Sides {
		if p.seams[cell][side] != grid.Rim && p.narrow(allowed[side], p.shown[side]) && !p.Rims(cell)[side] {
			p.enqueue(p.Neighbour(cell, side))
		}
	}
	return true
}

func (p *pruner) resize(cell grid.Cell, size int) {
	if size != len(p.domains[cell]) {
		p.log.sizes = append(p.log.sizes, sizeChange{cell, len(p.domains[cell])})
		p.domains[cell] = p.domains[cell][:size]
	}
}

func (p *pruner) narrow(set, to colourSet) (changed bool) {
	for i := range set {
		if set[i] != to[i] {
			p.log.words = append(p.log.words, wordChange{&set[i], set[i]})
			set[i], changed = to[i], true
		}
	}
	return changed
}

// probeAll removes each tile that fails as soon as it is put down.
func (p *pruner) probeAll() bool {
	for cell := range p.Cells() {
		if n := len(p.domains[cell]); n == 1 || n > probeLimit {
			continue
		}
		for _, id := range slices.Clone(p.domains[cell]) {
			if slices.Contains(p.domains[cell], id) && !p.probe(cell, id) && !p.remove(cell, id) {
				return false
			}
		}
	}
	return true
}

func (p *pruner) moveTo(cell grid.Cell, id placement.ID, position int) {
	domain := p.domains[cell]
	domain[slices.Index(domain, id)] = domain[position]
	domain[position] = id
}

func (p *pruner) remove(cell grid.Cell, id placement.ID) bool {
	last := len(p.domains[cell]) - 1
	p.moveTo(cell, id, last)
	p.resize(cell, last)
	p.enqueue(cell)
	return p.propagate(math.MaxInt)
}

// probe reports whether placing the tile leads to no conflict, and then undoes all changes.
func (p *pruner) probe(cell grid.Cell, id placement.ID) bool {
	p.log.sizes, p.log.words, p.log.cells = p.log.sizes[:0], p.log.words[:0], p.log.cells[:0]
	p.moveTo(cell, id, 0)
	p.resize(cell, 1)
	p.enqueue(cell)
	survives := p.propagate(probeReach)
	for _, cell := range p.log.cells {
		p.settled[cell] = false
		p.spare[p.tiles[p.domains[cell][:1][0]].class]++
	}
	for _, change := range slices.Backward(p.log.sizes) {
		p.domains[change.cell] = p.domains[change.cell][:change.size]
	}
	for _, change := range slices.Backward(p.log.words) {
		*change.word = change.was
	}
	return survives
}
