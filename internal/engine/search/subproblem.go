package search

import (
	"cmp"
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
)

// A subproblem is the puzzle or one of its stand-ins, with what is costly to make again.
type subproblem struct {
	kind.StandIn
	cubes   *split.Region
	formula *cnf.Formula
}

// An effort adjusts one try at a subproblem.
type effort struct {
	maxConflicts int64
	restarts     bool
}

func (s *Searcher) subproblemsFor(request Request) []*subproblem {
	key := request
	key.Part, key.Proof = 0, nil
	if s.subproblems != nil && s.planned == key && request.Proof == nil {
		return s.subproblems
	}
	standIns := []kind.StandIn{{Puzzle: s.Puzzle}}
	if variants := request.variantsOf(s.Puzzle); variants != nil {
		standIns[0] = variants.Nth(0)
	} else if s.Puzzle.Reduce != nil && request.allowsStandIns() {
		if parts := s.Puzzle.Reduce(request.Solver == Backtrack && !request.MixesSolvers); parts != nil {
			standIns = parts
		}
	}
	s.planned, s.subproblems = key, nil
	for _, standIn := range standIns {
		s.subproblems = append(s.subproblems, &subproblem{StandIn: standIn})
	}
	return s.subproblems
}

// RegionOf returns a shard's cubes.
func RegionOf(ctx context.Context, p *kind.Puzzle, shard split.Shard) (split.Region, error) {
	if p.Split == nil {
		return split.Region{}, p.Kind.Lacks("split into shards and jobs")
	}
	return p.Split().Region(ctx, shard)
}

// region returns the cubes that the request covers, or nil for everything.
func (l *subproblem) region(ctx context.Context, r Request) (*split.Region, error) {
	if !r.Shard.IsValid() && r.Parts == 0 {
		return nil, nil
	}
	if l.cubes == nil {
		cubes, err := RegionOf(ctx, l.Puzzle, r.Shard)
		if err != nil {
			return nil, err
		}
		l.cubes = &cubes
	}
	return new(l.cubes.Part(r.Part, max(r.Parts, 1))), nil
}

func (r *run) solveAll(ctx context.Context, subproblems []*subproblem) error {
	const fewSubproblems = 4 // more make parts by themselves, without cubes
	first, step := 0, 1
	if r.Parts > 0 && len(subproblems) > fewSubproblems {
		first, step, r.Parts = r.Part, r.Parts, 0
	}
	for i := first; i < len(subproblems); i += step {
		if err := r.solve(ctx, subproblems[i], effort{}); err != nil {
			return err
		}
	}
	return nil
}

// solve returns nil only if it passed on every solution of the subproblem.
func (r *run) solve(ctx context.Context, l *subproblem, e effort) error {
	region, err := l.region(ctx, r.Request)
	switch {
	case err != nil || r.Parts > 0 && len(region.Cubes) == 0:
		return err
	case r.Solver.TakesFormula():
		return r.listModels(ctx, l, region, e, 0, nil)
	case l.Puzzle.Backtrack == nil:
		return l.Puzzle.Kind.Lacks("backtracker")
	}
	started := time.Now()
	var stopped error
	scope := kind.Scope{Region: region, Restarts: e.restarts, Naive: r.Solver == Naive, Order: r.order, MaxNodes: r.Budget.Nodes, Observer: r.Observer}
	nodes, err := l.Puzzle.Backtrack(ctx, scope, func(values kind.Values) bool {
		stopped = r.offer(ctx, l.StandIn, values)
		return stopped == nil
	})
	r.Stats.Add(Stats{DecidedBy: BySearch, Nodes: nodes, SolveSeconds: time.Since(started).Seconds()})
	return cmp.Or(stopped, err)
}
