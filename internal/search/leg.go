package search

import (
	"cmp"
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/split"
)

// A leg is the puzzle or one of its stand-ins, with what is costly to make again.
type leg struct {
	kind.StandIn
	cubes   *split.Region
	formula *cnf.Formula
}

// An effort adjusts one try at a leg.
type effort struct {
	maxConflicts int64
	restarts     bool
}

func (s *Searcher) legsFor(request Request) []*leg {
	key := request
	key.Part, key.Proof = 0, nil
	if s.legs != nil && s.planned == key && request.Proof == nil {
		return s.legs
	}
	standIns := []kind.StandIn{{Puzzle: s.Puzzle}}
	if shuffler := request.Shuffler(s.Puzzle); shuffler != nil {
		standIns[0] = shuffler.Variant(0)
	} else if reducer, ok := s.Puzzle.(kind.Reducer); ok && request.allowsStandIns() {
		if parts := reducer.Reduce(request.Solver == Backtrack && !request.MixesSolvers); parts != nil {
			standIns = parts
		}
	}
	s.planned, s.legs = key, nil
	for _, standIn := range standIns {
		s.legs = append(s.legs, &leg{StandIn: standIn})
	}
	return s.legs
}

// region returns the cubes that the request covers, or nil for everything.
func (l *leg) region(ctx context.Context, r Request) (*split.Region, error) {
	if !r.Shard.IsValid() && r.Parts == 0 {
		return nil, nil
	}
	if l.cubes == nil {
		cubes, err := l.Puzzle.Split().Region(ctx, r.Shard)
		if err != nil {
			return nil, err
		}
		l.cubes = &cubes
	}
	return new(l.cubes.Part(r.Part, max(r.Parts, 1))), nil
}

func (r *run) solveAll(ctx context.Context, legs []*leg) error {
	const fewLegs = 4 // more make parts by themselves, without cubes
	first, step := 0, 1
	if r.Parts > 0 && len(legs) > fewLegs {
		first, step, r.Parts = r.Part, r.Parts, 0
	}
	for i := first; i < len(legs); i += step {
		if err := r.solve(ctx, legs[i], effort{}); err != nil {
			return err
		}
	}
	return nil
}

// solve returns nil only if it passed on every solution of the leg.
func (r *run) solve(ctx context.Context, l *leg, e effort) error {
	region, err := l.region(ctx, r.Request)
	switch {
	case err != nil || r.Parts > 0 && len(region.Cubes) == 0:
		return err
	case r.Solver.TakesFormula():
		return r.listModels(ctx, l, region, e, 0, nil)
	}
	started := time.Now()
	var stopped error
	nodes, err := l.Puzzle.Backtrack(ctx, kind.Scope{Region: region, Restarts: e.restarts, Naive: r.Solver == Naive}, func(values kind.Values) bool {
		stopped = r.offer(ctx, l.StandIn, values)
		return stopped == nil
	})
	r.Stats.Add(Stats{DecidedBy: BySearch, Nodes: nodes, SolveSeconds: time.Since(started).Seconds()})
	return cmp.Or(stopped, err)
}
