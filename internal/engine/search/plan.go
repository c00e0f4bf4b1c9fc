package search

import (
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A plan is the strategy of one solver on one puzzle. newPlan makes all these decisions, and
// nothing else in the package makes any.
type plan struct {
	// Request is the caller's, except that a racer's plan names the racer as its Solver.
	Request
	Job

	// triesCounting lets a counting argument refute the puzzle before any solver starts.
	triesCounting bool
	// lean asks the encoder for a formula without the names and clauses that only an export needs.
	// Otherwise the solver gets exactly the formula that "satpuzzle encode" writes.
	lean bool
	// hints gives gophersat the formula's branching order and the kind's preferred polarity, which
	// a DIMACS file cannot carry to another solver.
	hints bool
	// reduction says what is searched in place of the puzzle.
	reduction reduction
	// cubesAtStart splits a puzzle that has no symmetry into cubes, if its kind says that this pays.
	cubesAtStart bool
	// cubesAfterModels moves on to cubes once a formula has given many models.
	cubesAfterModels bool
	// restarts replaces one long search with many short ones on shuffled variants.
	restarts bool
}

// A reduction is a way to make a puzzle easier without losing what the caller asked for.
type reduction int

const (
	// noReduction searches the puzzle as it stands.
	noReduction reduction = iota
	// breakSymmetry searches one solution of each symmetry class, and maps it back to all of them.
	breakSymmetry
	// anyVariant searches a copy that is solvable exactly if the puzzle is. That is enough when
	// one solution is wanted.
	anyVariant
)

// newPlan plans the search of one solver, which is the request's own or one side of its race.
func newPlan(p *kind.Puzzle, request Request, job Job, solver Solver) plan {
	// Either racer may win any part of a divided search, so both must divide it in the same way.
	sharesParts := request.Solver.races() && job.Parts > 0
	if request.Solver == Auto {
		request.Budget.Clauses = ModestClauses
	}
	request.Solver = solver

	unpruned := !solver.Backtracks() && recipe.IsUnpruned(request.Encoding)
	unaided := !solver.Backtracks() && request.AsExported
	// A proof must be about a formula that its reader can have, and the other three exist to
	// show what a solver does without help.
	asExported := request.Proof != nil || unaided || unpruned || solver == DPLL
	// A solver that lists models in one run would list every model of a lean formula, which can have
	// very many for one solution. It also has no use for cubes that shorten the list.
	listsModels := request.Limit != 1 && solver.IsExternal() && sat.ListsModels(string(solver))
	// A shard's cubes are defined on the puzzle itself, an observer draws the puzzle itself, and a
	// budget could not be shared fairly among several subproblems.
	mayReduce := !asExported && solver != Naive && !request.Shard.IsValid() && request.Observer == nil &&
		request.Budget.Nodes == 0 && request.Budget.Conflicts == 0

	pl := plan{
		Request: request, Job: job,
		triesCounting:    request.Proof == nil && !unaided && !unpruned,
		hints:            !unaided,
		lean:             !asExported && !listsModels,
		cubesAfterModels: !asExported && !listsModels && p.Cut != nil,
	}
	switch {
	case !mayReduce:
	case request.Limit == 1 && p.Variants != nil:
		pl.reduction, pl.restarts = anyVariant, job.Parts == 0 && p.Variants.IsUnderConstrained()
	case request.Limit == 1 && solver == Backtrack && !sharesParts:
		// Symmetry breaking would only reject the first solutions that a backtracker comes to.
	default:
		pl.cubesAtStart = p.Cubes != nil && (solver != Backtrack || sharesParts)
		if p.Reduce != nil {
			pl.reduction = breakSymmetry
		}
	}
	return pl
}
