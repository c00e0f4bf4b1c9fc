// Package search takes a puzzle of any kind and a [Request], and passes the puzzle's verified
// solutions to a [Sink]. The command, the page and package solve all search through it.
//
// # One solver
//
// [Searcher.Run] first computes a plan (plan.go), which holds every strategic decision. The rest of
// the package only carries the plan out. For a SAT solver, the loop is:
//
//	if a counting argument refutes the puzzle, stop          conduct
//	for each subproblem                                      run.solveAll
//		encode it as a formula                               run.solveFormula
//		for each model that the solver finds                 Outcome.Models
//			read a value for each slot from the model        decode.Values
//			map those values back to the original puzzle     run.offer
//			check the rules, and call the sink               Verify, run.found
//
// The solver is gophersat or another CDCL solver, and package sat lists its models by adding a
// blocking clause after each, unless the solver can list them itself. A backtracker takes the place
// of the first three steps inside the subproblem, and its values go through the same checks.
//
// A subproblem is usually the puzzle itself. It can also be a reduction, in which a symmetry is
// broken, or a cube, in which a few slots are fixed. Solving cubes one by one with a CDCL solver is
// cube-and-conquer, and it happens in three places: at the start, for puzzles that are known to
// gain from it (subproblem.go); after a formula has given many models (cut.go); and to share the
// work among shards and jobs (spread.go).
//
// When any one solution of an under-constrained puzzle will do, the solver instead gets many short
// attempts on shuffled copies of the puzzle (restart.go).
//
// # Several solvers
//
// The solvers [Auto] and [Race] run the loop above twice at once, with gophersat and with
// backtracking, and keep the solutions of whichever wins (race.go). [Spread] divides one search
// among jobs, and [Maximise] repeats a search with a rising bound.
//
// # Outcomes
//
// A search returns a nil error only if it reached its limit or passed on every solution. So a count
// of zero with a nil error means "no solution", and a timeout can never be mistaken for that.
package search
