package sat

import (
	"math"

	"github.com/crillab/gophersat/solver"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// newSolver makes a solver that branches as the formula or the options ask.
//
// gophersat has no interface for that, but a cost function has two side effects that serve. Each
// of its literals is always tried as false, and its weight becomes the variable's first VSIDS
// activity. Solve ignores the cost itself.
func (g *gophersatSession) newSolver(problem *solver.Problem, f *cnf.Formula) *solver.Solver {
	if len(f.BranchingOrder) > 0 {
		problem.SetCostFunc(g.costs(f.BranchingOrder, activityStep(len(f.BranchingOrder))))
		s := solver.New(problem)
		stopActivityDecay(s) // If this fails, VSIDS takes over after the first conflicts.
		return s
	}
	if g.options.PreferFacts {
		facts := make([]cnf.Lit, len(f.Facts))
		for i, fact := range f.Facts {
			facts[i] = fact.Var.Lit()
		}
		problem.SetCostFunc(g.costs([][]cnf.Lit{facts}, 0))
	}
	return solver.New(problem)
}

// activityStep is the gap between the activities of two neighbouring groups. A conflict adds at
// most 1 to an activity, so the groups stay in order for at least that many conflicts. The
// highest activity must fit in 32 bits, so that every platform searches in the same way.
func activityStep(groups int) int { return max(1, math.MaxInt32/groups) }

// costs returns a cost function that has gophersat try the groups' literals as true and all other
// variables as false. Each group is one step more active than the next.
func (g *gophersatSession) costs(groups [][]cnf.Lit, step int) (lits []solver.Lit, weights []int) {
	lits, weights = make([]solver.Lit, g.vars), make([]int, g.vars)
	for v := range g.vars {
		lits[v] = solver.IntToLit(g.renumber(v + 1))
	}
	for rank := range groups { // Going backwards lets a variable's first group win.
		for _, l := range groups[len(groups)-1-rank] {
			if v := int32(l.Var()); 1 <= v && v <= g.vars {
				lits[v-1], weights[v-1] = solver.IntToLit(-g.renumberLit(int32(l))), (rank+1)*step
			}
		}
	}
	return lits, weights
}
