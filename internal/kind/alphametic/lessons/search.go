package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A line is a view to apply or, if that is nil, a supposition to refute.
type line struct {
	view    *view
	skipped []unknown // on which it could say something that nothing needs

	supposed unknown
	value    int
	inner    []line
}

func length(lines []line) int {
	total := len(lines)
	for _, l := range lines {
		total += length(l.inner)
	}
	return total
}

// A prover looks for a short proof. Its effort is counted, not timed, so that every machine finds the same.
type prover struct {
	*board
	*kind.Meter
	noise     *random.Source // nil in the first try
	scratch   position
	isProbing bool // it only guesses at the length of a case, and so keeps to single columns
}

func (p *prover) jitter(score int) int {
	if p.noise == nil {
		return score
	}
	return score * (70 + p.noise.Below(60)) / 100
}

// bestLine applies the line that removes most doubt, and returns nil if none removes any.
func (p *prover) bestLine(at position) *view {
	p.Step(1<<6 - 1)
	var best *view
	var bestOutcome *outcome
	bestScore, before := -1, doubt(at)
	for tier, views := range [3][]*view{p.views[0], p.groupsIn(at), p.views[1]} {
		if tier == 2 && (best != nil || p.isProbing) {
			break
		}
		for _, v := range views {
			o := p.look(v, at, nil)
			if o == nothing || o == nothingButFew {
				continue
			}
			if p.scratch = append(p.scratch[:0], at...); !p.apply(o, p.scratch, nil) {
				continue
			}
			p.strikeTaken(p.scratch)
			score := p.jitter((before - doubt(p.scratch) + 1) * v.ease)
			if p.scratch.isDead() {
				score = unreachable + v.ease
			}
			if score > bestScore {
				best, bestOutcome, bestScore = v, o, score
			}
		}
	}
	if best != nil {
		p.apply(bestOutcome, at, nil)
		p.strikeTaken(at)
	}
	return best
}

// goOn applies lines until it is stuck. If a solution is wanted, it also stops at one.
func (p *prover) goOn(at position, wantsSolution bool) (lines []line) {
	for !at.isDead() && (!wantsSolution || !p.isSettled(at)) && p.Err == nil {
		v := p.bestLine(at)
		if v == nil {
			break
		}
		lines = append(lines, line{view: v})
	}
	return lines
}

// finish returns lines that lead to the truth or, if that is nil, to a contradiction.
func (p *prover) finish(from, truth position, most int) (lines []line, ok bool) {
	at := slices.Clone(from)
	var u unknown
	var values []int
	for spent := 0; ; {
		lines = append(lines, p.goOn(at, truth != nil)...)
		if at.isDead() || truth != nil && p.isSettled(at) {
			return p.prune(lines, from, p.goal(truth)), true
		}
		if values = slices.DeleteFunc(values, func(v int) bool { return !at[u].has(v) }); len(values) == 0 || at[u].isSingle() {
			u, values = p.choose(at, truth)
		}
		spent++
		if len(values) == 0 || p.Err != nil || spent >= most {
			return nil, false
		}
		supposition, ok := p.refute(at, u, values[0], most-spent)
		if spent += length(supposition.inner); !ok || spent > most {
			return nil, false
		}
		lines, at = append(lines, supposition), p.narrowed(at, u, ^only(values[0]))
	}
}

func (p *prover) refute(at position, u unknown, value, most int) (l line, ok bool) {
	inner, ok := p.finish(p.narrowed(at, u, only(value)), nil, most)
	return line{supposed: u, value: value, inner: inner}, ok
}

func (p *prover) goal(truth position) func(position) bool {
	if truth == nil {
		return position.isDead
	}
	return p.isSettled
}

// choose returns the unknown whose cases look shortest, and its false values, the shortest first.
func (p *prover) choose(at, truth position) (best unknown, values []int) {
	const mostCandidates = 30
	var open []unknown
	for u, left := range at {
		if !left.isSingle() {
			open = append(open, unknown(u))
		}
	}
	slices.SortStableFunc(open, func(a, b unknown) int { return at[a].size() - at[b].size() })
	bestCost := unreachable
	for _, u := range open[:min(len(open), mostCandidates)] {
		costs, total := map[int]int{}, 0
		for value := range at[u].each {
			if total < bestCost {
				costs[value] = p.jitter(p.costOf(p.narrowed(at, u, only(value)), truth != nil && truth[u].has(value)))
				total += costs[value]
			}
		}
		if total < bestCost {
			best, bestCost, values = u, total, at[u].values()
			slices.SortStableFunc(values, func(a, b int) int { return costs[a] - costs[b] })
		}
	}
	return best, slices.DeleteFunc(values, func(value int) bool { return truth != nil && truth[best].has(value) })
}

// costOf guesses how many lines a case takes, in sixteenths. The weights were fitted to sums of words.
func (p *prover) costOf(at position, isTrue bool) int {
	const supposition, perLine, beingStuck, doubtScale = 16, 9, 48, 400
	p.isProbing = true
	cost := supposition + perLine*len(p.goOn(at, isTrue))
	p.isProbing = false
	if left := doubt(at); !at.isDead() && !p.isSettled(at) {
		cost += beingStuck + left*left/doubtScale
	}
	return cost
}
