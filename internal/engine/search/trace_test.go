package search_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// watch passes on every step, and returns the texts of the solutions.
func watch(t *testing.T, p *kind.Puzzle, request search.Request, see func(trace.Step)) (summary trace.Summary, solutions []string) {
	t.Helper()
	traced := trace.Search{Puzzle: p, Request: request}
	summary = testkit.Must(trace.Run(t.Context(), traced, trace.Viewer{See: func(s trace.Step) (int64, error) {
		if see(s); s.Event == trace.Solution {
			solutions = append(solutions, s.Text)
		}
		if s.Text == "" {
			t.Errorf("step %d has no words", s.Number)
		}
		return s.Number + 1, nil
	}}))(t)
	return summary, solutions
}

// solutionsOf returns the assignments of each solution, by its text.
func (p solvedPuzzle) solutionsOf(t *testing.T) map[string]kind.Position {
	all := map[string]kind.Position{}
	for _, s := range testkit.Must(search.Collect(t.Context(), p.Puzzle, search.Request{Solver: search.Gophersat}))(t) {
		all[s.Text()] = p.Positions().Of(s)
	}
	return all
}

func extends(solution kind.Position, assignments ...kind.Assignment) bool {
	return !slices.ContainsFunc(assignments, func(c kind.Assignment) bool {
		return solution[c.Place].Value != c.Value || solution[c.Place].Rotation != c.Rotation && c.Rotation != kind.AnyRotation
	})
}

// The replay goes by the spelled assignments, as a reader of the JSON would.
func TestTracesOfBacktrackingAreTrue(t *testing.T) {
	long := skips{}
	defer long.wantAtMost(t, 0.35)
	eachPuzzle(t, 4, func(t *testing.T, p solvedPuzzle) {
		positions, solutions := p.Positions(), p.solutionsOf(t)
		for _, solver := range []search.Solver{search.Naive, search.Backtrack} {
			plain, err := search.Run(t.Context(), p.Puzzle, search.Request{Solver: solver, Budget: search.Budget{Nodes: 8000}}, nil)
			if long.skip(err != nil) {
				continue
			}
			var standing kind.Position
			var depths []int64
			summary, found := watch(t, p.Puzzle, search.Request{Solver: solver}, func(s trace.Step) {
				switch depth := len(s.Position); s.Event {
				case trace.Place:
					assignment := testkit.Must(positions.ReadAssignment(s.Text))(t)
					standing = standing[:depth-1]
					if assignment.Piece > 0 &&
						slices.ContainsFunc(standing, func(c kind.Assignment) bool { return c.Piece == assignment.Piece }) {
						t.Errorf("%s: %s uses a piece twice", solver, s.Text)
					}
					standing, depths = append(standing, assignment), append(depths, make([]int64, max(0, depth-len(depths)))...)
					depths[depth-1]++
				case trace.DeadEnd:
					for text, solution := range solutions {
						if depth != len(standing) || extends(solution, standing...) {
							t.Errorf("%s: the dead end at step %d leads to %s", solver, s.Number, text)
						}
					}
				case trace.Solution:
					if len(standing) != len(positions.Places()) || !extends(solutions[s.Text], standing...) {
						t.Errorf("%s: %v is not %s", solver, standing, s.Text)
					}
				case trace.Learn, trace.Forced, trace.Repeat:
					t.Errorf("%s has a formula", solver)
				}
			})
			p.expectAll(t, string(solver), found)
			var nodes int64
			for _, n := range depths {
				nodes += n
			}
			if !slices.Equal(depths, summary.Depths) || nodes != plain.Stats.Nodes {
				t.Errorf("%s: places %v, totals %v, and %d nodes untraced", solver, depths, summary.Depths, plain.Stats.Nodes)
			}
		}
	})
}

func TestTracesOfGophersatAreTrue(t *testing.T) {
	learned := 0
	eachPuzzle(t, 4, func(t *testing.T, p solvedPuzzle) {
		request, solutions := search.Request{Solver: search.Gophersat, Encoding: "auto+unpruned", Limit: 1}, p.solutionsOf(t)
		f := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: request.Encoding}))(t)
		var proof, asForProof strings.Builder
		var clauses [][]cnf.Lit
		_, found := watch(t, p.Puzzle, request, func(s trace.Step) {
			if s.Event == trace.Learn {
				clauses = append(clauses, s.Literals)
				fmt.Fprintln(&proof, strings.Trim(fmt.Sprint(append(slices.Clip(s.Literals), 0)), "[]"))
			}
			for _, spelled := range s.RuledOut {
				for text, solution := range solutions {
					if extends(solution, testkit.Must(p.Positions().ReadAssignment(spelled))(t)) {
						t.Errorf("%s is ruled out, but holds in %s", spelled, text)
					}
				}
			}
		})
		if err := testkit.CheckProof(f, proof.String()); len(found) != min(1, len(p.want)) || (err == nil) != (found == nil) ||
			err != nil && !strings.Contains(err.Error(), "lacks the empty clause") {
			t.Errorf("%d solutions, and the proof: %v", len(found), err)
		}
		request.Proof = &asForProof
		if p.solve(t, request); asForProof.String() != proof.String() {
			t.Error("the trace is not the search that writes a proof")
		}
		if learned += len(clauses); clauses != nil {
			number := len(clauses)/2 + 1
			checkDerivation(t, f, clauses[:number],
				testkit.Must(trace.Why(t.Context(), trace.Search{Puzzle: p.Puzzle, Request: request}, int64(number)))(t))
		}
	})
	if learned < 100 && !testing.Short() {
		t.Errorf("only %d clauses were learned", learned)
	}
}

// checkDerivation is for the last of the learned clauses. Each link must be a clause that has one literal left, and be needed.
func checkDerivation(t *testing.T, f *cnf.Formula, learned [][]cnf.Lit, d trace.Derivation) {
	isFalse, unused := map[cnf.Lit]bool{}, map[cnf.Lit]bool{}
	for _, lit := range learned[len(learned)-1] {
		isFalse[lit] = true
	}
	known := append(slices.Collect(f.Clauses()), learned[:len(learned)-1]...)
	for i, link := range d.Links {
		number := link.Clause
		if link.Learned > 0 {
			number = f.NumClauses() + link.Learned
		}
		for _, lit := range known[number-1] {
			if delete(unused, lit); !isFalse[lit] && lit != link.Implies || (link.Implies == 0) != (i == len(d.Links)-1) {
				t.Errorf("link %d does not propagate: %+v", i, link)
			}
		}
		isFalse[-link.Implies], unused[-link.Implies] = true, true
	}
	if delete(unused, 0); len(unused) > 0 || len(d.Links) == 0 {
		t.Errorf("the derivation of %v has spare links, or none", d.Literals)
	}
}
