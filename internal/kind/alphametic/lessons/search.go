package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// This file finds a proof: greedy propagation, and an assumption wherever that is stuck.

// A line is a propagator to apply or, if that is nil, an assumption to refute.
type line struct {
	propagator *propagator
	skipped    []variable // skipped holds the variables on which its conclusion is not needed.

	assumed variable
	value   int
	inner   []line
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
	*model
	*kind.Meter
	noise     *random.Source // noise is nil in the first try.
	scratch   state
	isProbing bool // isProbing is true while it estimates the length of a case, from single columns only.
}

func (p *prover) jitter(score int) int {
	if p.noise == nil {
		return score
	}
	return score * (70 + p.noise.Below(60)) / 100
}

// bestLine applies the line that removes most entropy, and returns nil if none removes any.
func (p *prover) bestLine(at state) *propagator {
	p.Step(1<<6 - 1)
	var best *propagator
	var bestOutcome *outcome
	bestScore, before := -1, entropy(at)
	for tier, propagators := range [3][]*propagator{p.propagators[0], p.hallSetsIn(at), p.propagators[1]} {
		if tier == 2 && (best != nil || p.isProbing) {
			break
		}
		for _, v := range propagators {
			o := p.propagate(v, at, nil)
			if o == nothing || o == nothingButFew {
				continue
			}
			p.scratch = append(p.scratch[:0], at...)
			if !p.apply(o, p.scratch, nil) {
				continue
			}
			p.propagateAllDifferent(p.scratch)
			score := p.jitter((before - entropy(p.scratch) + 1) * v.ease)
			if p.scratch.isConflict() {
				score = unreachable + v.ease
			}
			if score > bestScore {
				best, bestOutcome, bestScore = v, o, score
			}
		}
	}
	if best != nil {
		p.apply(bestOutcome, at, nil)
		p.propagateAllDifferent(at)
	}
	return best
}

// toFixpoint applies lines until it is stuck. If a solution is wanted, it also stops at one.
func (p *prover) toFixpoint(at state, wantsSolution bool) (lines []line) {
	for !at.isConflict() && (!wantsSolution || !p.isSettled(at)) && p.Err == nil {
		v := p.bestLine(at)
		if v == nil {
			break
		}
		lines = append(lines, line{propagator: v})
	}
	return lines
}

// finish returns lines that lead to the solution or, if truth is nil, to a contradiction. It gives
// up beyond limit lines.
func (p *prover) finish(from, truth state, limit int) (lines []line, ok bool) {
	at := slices.Clone(from)
	var u variable
	var values []int
	for spent := 0; ; {
		lines = append(lines, p.toFixpoint(at, truth != nil)...)
		if at.isConflict() || truth != nil && p.isSettled(at) {
			return p.prune(lines, from, p.goal(truth)), true
		}
		values = slices.DeleteFunc(values, func(v int) bool { return !at[u].has(v) })
		if len(values) == 0 || at[u].isSingle() {
			u, values = p.choose(at, truth)
		}
		spent++
		if len(values) == 0 || p.Err != nil || spent >= limit {
			return nil, false
		}
		assumption, ok := p.refute(at, u, values[0], limit-spent)
		spent += length(assumption.inner)
		if !ok || spent > limit {
			return nil, false
		}
		lines, at = append(lines, assumption), p.narrowed(at, u, ^only(values[0]))
	}
}

// refute assumes a value, and looks for a conflict within limit lines.
func (p *prover) refute(at state, u variable, value, limit int) (l line, ok bool) {
	inner, ok := p.finish(p.narrowed(at, u, only(value)), nil, limit)
	return line{assumed: u, value: value, inner: inner}, ok
}

func (p *prover) goal(truth state) func(state) bool {
	if truth == nil {
		return state.isConflict
	}
	return p.isSettled
}

// choose returns the variable whose cases look shortest, and its false values, the shortest first.
func (p *prover) choose(at, truth state) (best variable, values []int) {
	const maxCandidates = 30
	var open []variable
	for u, left := range at {
		if !left.isSingle() {
			open = append(open, variable(u))
		}
	}
	slices.SortStableFunc(open, func(a, b variable) int { return at[a].size() - at[b].size() })
	bestCost := unreachable
	for _, u := range open[:min(len(open), maxCandidates)] {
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

// costOf estimates how many lines a case takes, in sixteenths. The weights were fitted to sums of
// words.
func (p *prover) costOf(at state, isTrue bool) int {
	const assumption, perLine, beingStuck, entropyScale = 16, 9, 48, 400
	p.isProbing = true
	cost := assumption + perLine*len(p.toFixpoint(at, isTrue))
	p.isProbing = false
	if left := entropy(at); !at.isConflict() && !p.isSettled(at) {
		cost += beingStuck + left*left/entropyScale
	}
	return cost
}
