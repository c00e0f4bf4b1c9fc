package search_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

var scale = flag.Int("scale", 1, "try this many times as many random puzzles")

// A solvedPuzzle has its solutions by brute force, as sorted texts.
type solvedPuzzle struct {
	*kind.Puzzle
	want []string
}

// eachPuzzle runs the test on every step-th random puzzle of every kind.
func eachPuzzle(t *testing.T, step int, test func(*testing.T, solvedPuzzle)) {
	t.Helper()
	if testing.Short() {
		step *= 11
	}
	for _, k := range catalog.Kinds {
		t.Run(k.Name, func(t *testing.T) {
			from, solvable := specimens[k.Name], map[bool]int{}
			for seed := 0; seed < from.count**scale; seed += step {
				p := solvedSpecimen(t, k, seed)
				solvable[len(p.want) > 0]++
				if test(t, p); t.Failed() {
					t.Fatalf("seed %d: %+v", seed, p.Record())
				}
			}
			if step == 1 && len(solvable) < 2 {
				t.Errorf("the puzzles must be of both kinds, solvable and not: %v", solvable)
			}
		})
	}
}

// skips counts the cases that a test leaves out, so that it cannot pass by leaving out all.
type skips struct{ skipped, cases int }

func (s *skips) skip(isTooLarge bool) bool {
	if s.cases++; isTooLarge {
		s.skipped++
	}
	return isTooLarge
}

func (s *skips) wantAtMost(t *testing.T, share float64) {
	t.Helper()
	if t.Logf("skipped %d of %d", s.skipped, s.cases); s.cases == 0 || float64(s.skipped) > share*float64(s.cases) && !testing.Short() {
		t.Errorf("at most %.0f%% of the cases may be skipped", 100*share)
	}
}

// solved keeps the work of brute force for the next test.
var solved sync.Map

func solvedSpecimen(t *testing.T, k *kind.Kind, seed int) solvedPuzzle {
	t.Helper()
	return specimens[k.Name].random(random.New(uint64(seed))).solved(t, k)
}

// solved finds the specimen's solutions by brute force.
func (s specimen) solved(t *testing.T, k *kind.Kind) solvedPuzzle {
	t.Helper()
	key := fmt.Sprint(k.Name, s.text, s.options)
	if known, ok := solved.Load(key); ok {
		return known.(solvedPuzzle)
	}
	p := solvedPuzzle{Puzzle: testkit.Must(k.Restore(kind.Record{Text: s.text, Options: s.options}))(t)}
	s.candidates(func(values []cnf.Value) {
		if solution, err := p.Solution(t.Context(), values); err == nil {
			p.want = append(p.want, solution.Text())
		}
	})
	slices.Sort(p.want)
	solved.Store(key, p)
	return p
}

func (p solvedPuzzle) solve(t *testing.T, request search.Request) []string {
	t.Helper()
	return p.solveJob(t, request, search.Job{})
}

func (p solvedPuzzle) solveJob(t *testing.T, request search.Request, job search.Job) (texts []string) {
	t.Helper()
	outcome, err := (&search.Searcher{Puzzle: p.Puzzle}).Run(t.Context(), request, job, func(s kind.Solution) error {
		texts = append(texts, s.Text())
		_, err := p.Solution(t.Context(), s.Values())
		return err
	})
	if err != nil || outcome.Count != int64(len(texts)) || outcome.Complete != (request.Limit == 0 || outcome.Count < request.Limit) {
		t.Errorf("%+v: %+v, %v", request, outcome, err)
	}
	return texts
}

func (p solvedPuzzle) expectAll(t *testing.T, what string, got []string) {
	t.Helper()
	if slices.Sort(got); !slices.Equal(got, p.want) {
		t.Errorf("%s: got %d solutions, want %d", what, len(got), len(p.want))
	}
}

func TestEverySolverAndEncodingAgreesWithBruteForce(t *testing.T) {
	eachPuzzle(t, 1, func(t *testing.T, p solvedPuzzle) {
		for _, solver := range []search.Solver{search.Backtrack, search.Race, search.Auto} {
			p.expectAll(t, string(solver), p.solve(t, search.Request{Solver: solver}))
		}
		p.expectAllUnderEveryEncoding(t)
	})
}

func encodingsOf(k *kind.Kind) []encode.Encoding {
	return append([]encode.Encoding{encode.Textbook}, k.Encodings...)
}

func (p solvedPuzzle) expectAllUnderEveryEncoding(t *testing.T) {
	t.Helper()
	for _, encoding := range encodingsOf(p.Kind) {
		p.expectAll(t, string(encoding), p.solve(t, search.Request{Solver: search.Gophersat, Encoding: encoding}))
	}
}

// Two of the prime squares take minutes under the weaker encodings. Unless -scale is given, a search of
// those may stop at its budget, and only the solutions found until then are checked.
func TestEveryEncodingAgreesWithBacktrackingOnTheBuiltInExamples(t *testing.T) {
	var unfinished skips
	defer unfinished.wantAtMost(t, 0.1)
	for _, k := range catalog.Kinds {
		request := search.Request{Solver: search.Gophersat}
		if k.Name == "primes" && *scale == 1 {
			request.Budget.Conflicts = 3000
		}
		for _, example := range k.Guide.Examples {
			p := testkit.Must(k.Restore(kind.Record{Text: example.Text, Options: strings.Fields(example.Options)}))(t)
			want := testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack}, nil))(t).Count
			for _, request.Encoding = range encodingsOf(k) {
				got, err := search.Run(t.Context(), p, request, nil)
				if !unfinished.skip(search.IsUndecided(err)) && (err != nil || got.Count != want) {
					t.Errorf("%s, under %s: got %d solutions, %v; want %d", example.Title, request.Encoding, got.Count, err, want)
				}
			}
		}
	}
}

func TestTheNaiveSolverAgreesWithBruteForce(t *testing.T) {
	eachPuzzle(t, 3, func(t *testing.T, p solvedPuzzle) {
		p.expectAll(t, "naive", p.solve(t, search.Request{Solver: search.Naive}))
	})
}

// Without its facts, a formula's models are counted over all its variables.
func TestEveryExportHasOneModelForEachSolution(t *testing.T) {
	source, exports := random.New(1), skips{}
	defer exports.wantAtMost(t, 0.1)
	eachPuzzle(t, 3, func(t *testing.T, p solvedPuzzle) {
		encodings := []encode.Encoding{encode.Textbook + pick[encode.Encoding](source, "", "+ladder", "+product")}
		for _, own := range p.Kind.Encodings {
			modifiers := pick(source, "", "+unpruned") + pick(source, "", "", "+minimal") +
				pick(source, "", "+pairwise", "+ladder", "+product")
			encodings = append(encodings, own+encode.Encoding(modifiers))
		}
		for _, encoding := range encodings {
			f := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encoding}))(t)
			if exports.skip(f.NumClauses() > 30_000 || len(p.want) > 100) {
				continue
			}
			wantTidy(t, f)
			f.Facts = nil
			models := 0
			for model, err := range sat.Models(t.Context(), f, sat.Options{}) {
				testkit.Must(model, err)(t)
				if models++; models > len(p.want) {
					break
				}
			}
			if models != len(p.want) {
				t.Errorf("%s: %d models for %d solutions", encoding, models, len(p.want))
			}
		}
	})
}

func wantTidy(t *testing.T, f *cnf.Formula) {
	t.Helper()
	lastIn, number := make([]int, f.NumVars()+1), 0
	for clause := range f.Clauses() {
		number++
		for _, lit := range clause {
			if lastIn[lit.Var()] == number {
				t.Errorf("%s: a variable stands twice in %v", f.Source.Encoding, clause)
			}
			lastIn[lit.Var()] = number
		}
	}
	for v := 1; v <= f.NumVars(); v++ {
		if name := f.Name(cnf.Var(v)); lastIn[v] == 0 || name == "" {
			t.Errorf("%s: variable %d, %q, is unused or unnamed", f.Source.Encoding, v, name)
		}
	}
}

func TestExternalSolversAgreeWithBruteForce(t *testing.T) {
	for solver, program := range testkit.ExternalSolvers {
		t.Run(solver, func(t *testing.T) {
			testkit.Need(t, program)
			t.Parallel()
			var formulas skips
			defer formulas.wantAtMost(t, 0.2)
			eachPuzzle(t, 29, func(t *testing.T, p solvedPuzzle) {
				for _, encoding := range p.Kind.Encodings {
					// Each solution takes a process, and not every solver copes with large formulas.
					if !formulas.skip(len(p.want) >= 20 ||
						testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encoding}))(t).NumClauses() >= 10_000) {
						p.expectAll(t, string(encoding), p.solve(t, search.Request{Solver: search.Solver(solver), Encoding: encoding}))
					}
				}
			})
		})
	}
}

func TestALimitStopsTheSearch(t *testing.T) {
	eachPuzzle(t, 3, func(t *testing.T, p solvedPuzzle) {
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack, search.Race} {
			for variant, limit := range []int64{1, 1, 2} {
				got := p.solveJob(t, search.Request{Solver: solver, Limit: limit}, search.Job{FirstVariant: variant})
				if len(got) != min(int(limit), len(p.want)) {
					t.Errorf("%s with limit %d found %d of %d", solver, limit, len(got), len(p.want))
				}
			}
		}
	})
}

func TestShardsAreDisjointAndCoverEverySolution(t *testing.T) {
	eachPuzzle(t, 2, func(t *testing.T, p solvedPuzzle) {
		const shards = 5
		regions := testkit.Must(p.Split().Deal(t.Context(), shards))(t)
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack} {
			var got []string
			for i := range shards {
				for _, text := range p.solve(t, search.Request{Solver: solver, Shard: cube.Shard{Index: i + 1, Count: shards}}) {
					solution := testkit.Must(p.ReadAnswer(t.Context(), strings.NewReader(text)))(t).Solutions[0].Values()
					if owner := slices.IndexFunc(regions, func(r cube.Region) bool { return r.Contains(solution) }); owner != i {
						t.Errorf("%s found in shard %d what belongs to shard %d", solver, i, owner)
					}
					got = append(got, text)
				}
			}
			p.expectAll(t, string(solver), got)
		}
	})
}

func TestPartsCoverEverySolution(t *testing.T) {
	eachPuzzle(t, 5, func(t *testing.T, p solvedPuzzle) {
		const parts = 3
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack} {
			var got []string
			for part := range parts {
				got = append(got, p.solveJob(t, search.Request{Solver: solver}, search.Job{Part: part, Parts: parts})...)
			}
			p.expectAll(t, string(solver), got)
		}
	})
}

func TestProofsHoldForTheExportedFormula(t *testing.T) {
	eachPuzzle(t, 7, func(t *testing.T, p solvedPuzzle) {
		var first, second, proof strings.Builder
		for _, file := range []*strings.Builder{&first, &second} {
			exported := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encode.Auto}))(t)
			if err := exported.WriteDIMACS(file, cnf.WriteOptions{}); err != nil {
				t.Fatal(err)
			}
		}
		if first.String() != second.String() {
			t.Error("two exports differ")
		}
		if len(p.solve(t, search.Request{Solver: search.Gophersat, Limit: 1, Proof: &proof})) == 0 {
			if err := testkit.CheckProof(testkit.Must(cnf.ReadDIMACS(strings.NewReader(first.String())))(t), proof.String()); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestASolutionsAssignmentsReadBackAndDoNotClash(t *testing.T) {
	eachPuzzle(t, 3, func(t *testing.T, p solvedPuzzle) {
		positions := p.Positions()
		for _, s := range testkit.Must(search.Collect(t.Context(), p.Puzzle, search.Request{Solver: search.Backtrack, Limit: 3}))(t) {
			at := positions.Start()
			for _, c := range positions.Of(s) {
				read := testkit.Must(positions.ReadAssignment(positions.Spell(c)))(t)
				at = testkit.Must(positions.Apply(at, kind.Move{Assignment: read}))(t)
				if read != c {
					t.Errorf("%s reads back as %v, not %v", positions.Spell(c), read, c)
				}
			}
			if rule := testkit.Must(positions.Judge(t.Context(), at))(t); rule != "" || positions.Clashes(at) != nil {
				t.Errorf("%s breaks %q, or has the clashes %v", s.Text(), rule, positions.Clashes(at))
			}
		}
	})
}

func TestEveryOrderFindsEverySolution(t *testing.T) {
	source := random.New(1)
	eachPuzzle(t, 3, func(t *testing.T, p solvedPuzzle) {
		if p.ReadOrder == nil || p.Slots > 16 {
			return
		}
		ranks := make([]int, p.Slots)
		for i := range ranks {
			ranks[i] = i + 1
		}
		random.Shuffle(source, ranks)
		for _, order := range []string{"rows", "columns", fmt.Sprint(ranks)} {
			p.expectAll(t, order, p.solve(t, search.Request{Solver: search.Backtrack, Order: search.Order{Name: "mine", Text: order}}))
		}
	})
}

func TestDPLLAgreesWithBruteForce(t *testing.T) {
	eachPuzzle(t, 5, func(t *testing.T, p solvedPuzzle) {
		p.expectAll(t, "dpll", p.solve(t, search.Request{Solver: search.DPLL}))
		if p.Kind.Name != "primes" || p.Slots < 16 {
			p.expectAll(t, "dpll on the textbook formula", p.solve(t, search.Request{Solver: search.DPLL, Encoding: encode.Textbook}))
		}
	})
}
