package search

import (
	"cmp"
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A subproblem is the puzzle, one of its reductions or one of its cubes.
type subproblem struct {
	kind.Reduction
	// cubes and formula are filled in by the first job that needs them, for the jobs that follow.
	cubes   *cube.Region
	formula *cnf.Formula
}

// A cache holds the subproblems of the last plan.
type cache struct {
	key  plan
	list []*subproblem
}

// subproblems returns what the plan searches. The jobs of one search share the result.
func (c *cache) subproblems(p *kind.Puzzle, pl plan) []*subproblem {
	pl.Part, pl.Proof, pl.Observer = 0, nil, nil
	if c.list == nil || c.key != pl {
		c.key, c.list = pl, nil
		for _, reduced := range reduce(p, pl) {
			c.list = append(c.list, &subproblem{Reduction: reduced})
		}
	}
	return c.list
}

// reduce applies the plan's reduction, and falls back on cubes and then on the puzzle itself.
func reduce(p *kind.Puzzle, pl plan) (parts []kind.Reduction) {
	switch pl.reduction {
	case anyVariant:
		parts = []kind.Reduction{p.Variants.Nth(0)}
	case breakSymmetry:
		parts = p.Reduce()
	case noReduction:
	}
	if parts == nil && pl.cubesAtStart {
		for _, cube := range p.Cubes() {
			parts = append(parts, kind.Reduction{Puzzle: cube})
		}
	}
	if parts == nil {
		return []kind.Reduction{{Puzzle: p}}
	}
	return parts
}

// RegionOf returns a shard's cubes.
func RegionOf(ctx context.Context, p *kind.Puzzle, shard cube.Shard) (cube.Region, error) {
	if p.Split == nil {
		return cube.Region{}, p.Kind.Lacks("way to split the search into shards or jobs")
	}
	return p.Split().Region(ctx, shard)
}

// region returns the cubes that the plan's shard and job cover, or nil if they cover everything.
func (sub *subproblem) region(ctx context.Context, shard cube.Shard, job Job) (*cube.Region, error) {
	if !shard.IsValid() && job.Parts == 0 {
		return nil, nil
	}
	if sub.cubes == nil {
		cubes, err := RegionOf(ctx, sub.Puzzle, shard)
		if err != nil {
			return nil, err
		}
		sub.cubes = &cubes
	}
	return new(sub.cubes.Part(job.Part, max(job.Parts, 1))), nil
}

// solveAll solves the job's share of the subproblems. If there are many, each job takes some of
// them whole. If there are few, each job takes some cubes of every one.
func (r *run) solveAll(ctx context.Context, subproblems []*subproblem) error {
	const fewSubproblems = 4
	first, step, job := 0, 1, r.Job
	if job.Parts > 0 && len(subproblems) > fewSubproblems {
		first, step, job = job.Part, job.Parts, Job{}
	}
	for i := first; i < len(subproblems); i += step {
		region, err := subproblems[i].region(ctx, r.Shard, job)
		if err == nil && (job.Parts == 0 || len(region.Cubes) > 0) {
			err = r.solve(ctx, attempt{subproblems[i], region, r.Budget.Conflicts})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// An attempt is one call of a solver.
type attempt struct {
	*subproblem
	// within, if set, limits the attempt to some cubes.
	within *cube.Region
	// maxConflicts, if positive, makes gophersat give up after so many conflicts.
	maxConflicts int64
}

// solve returns nil only if it passed on every solution of the attempt.
func (r *run) solve(ctx context.Context, a attempt) error {
	switch {
	case r.Solver.TakesFormula():
		return r.listModels(ctx, a, 0, nil)
	case a.Puzzle.Backtrack == nil:
		return a.Puzzle.Kind.Lacks("backtracker")
	}
	started := time.Now()
	var stopped error
	scope := kind.Scope{
		Region: a.within, Restarts: r.restarts, Naive: r.Solver == Naive,
		Order: r.order, MaxNodes: r.Budget.Nodes, Observer: r.Observer,
	}
	nodes, err := a.Puzzle.Backtrack(ctx, scope, func(values kind.Values) bool {
		stopped = r.offer(ctx, a.Reduction, values)
		return stopped == nil
	})
	r.Stats.Add(Stats{DecidedBy: BySearch, Nodes: nodes, SolveSeconds: time.Since(started).Seconds()})
	return cmp.Or(stopped, err)
}
