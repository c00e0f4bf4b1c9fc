package trace_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var solvers = []search.Solver{search.Naive, search.Backtrack, search.DPLL, search.Gophersat}

func puzzleOf(t *testing.T, name, text string, options ...string) *kind.Puzzle {
	t.Helper()
	return testkit.Must(catalog.Restore(kind.Record{Kind: name, Text: text, Options: options}))(t)
}

func textbook(p *kind.Puzzle, solver search.Solver) trace.Search {
	return trace.Search{Puzzle: p, Request: search.Request{Solver: solver, Encoding: encode.Textbook}}
}

// textsOf returns the text of every step.
func textsOf(t *testing.T, p *kind.Puzzle, solver search.Solver) (texts []string) {
	t.Helper()
	viewer := trace.Viewer{See: func(s trace.Step) (int64, error) {
		texts = append(texts, s.Text)
		return s.Number + 1, nil
	}}
	testkit.Must(trace.Run(t.Context(), textbook(p, solver), viewer))(t)
	return texts
}

func TestAConditionThatNeverHoldsIsNamed(t *testing.T) {
	for text, condition := range map[string]string{
		"A+B=C; A<A":      "A < A",
		"A+B=C; 1=2":      "1 = 2",
		"A+B=B+A+1":       "A + B = B + A + 1",
		"A+B=C; 0*A=1":    "0 × A = 1",
		"A+B=C; prime(4)": "4 is a prime",
	} {
		for _, solver := range solvers {
			texts := textsOf(t, puzzleOf(t, "alphametic", text), solver)
			testkit.WantRemark(t, text+" by "+string(solver), texts[len(texts)-1], "it is never true that "+condition)
		}
	}
}

func TestADeadEndNamesTheRuleThatExcludesAPrime(t *testing.T) {
	p := puzzleOf(t, "primes", "any 1", "size=3", "reversible", "distinct")
	texts := slices.Concat(textsOf(t, p, search.Naive), textsOf(t, p, search.Backtrack))
	for _, want := range []string{
		"row 1 (11_) and the rising diagonal (31_), given that no line may be a palindrome (such as 313).",
		"each line must also be prime backwards (",
		"no two lines may be the same prime in either direction (",
	} {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("no dead end says %q", want)
		}
	}
}

// A backtracker looks at the context only after thousands of nodes, and wording those can take seconds.
func TestNoStepIsShownOnceTheContextHasEnded(t *testing.T) {
	for _, solver := range solvers {
		ctx, cancel := context.WithCancel(t.Context())
		shown := 0
		viewer := trace.Viewer{See: func(s trace.Step) (int64, error) {
			shown++
			cancel()
			return s.Number + 1, nil
		}}
		summary, err := trace.Run(ctx, textbook(puzzleOf(t, "primes", "11 1"), solver), viewer)
		if shown != 1 || !errors.Is(err, context.Canceled) || summary.Complete {
			t.Errorf("%s: %d steps were shown, complete is %v, and the error is %v", solver, shown, summary.Complete, err)
		}
		cancel()
	}
}

// wantChain fails unless each link is a clause that propagates from the assumptions and the earlier
// links, and the last is a conflict. It returns the assumptions that the links use.
func wantChain(t *testing.T, clauses [][]cnf.Lit, d trace.Derivation) (assumed []cnf.Lit) {
	t.Helper()
	isImplied := map[cnf.Lit]bool{}
	for i, link := range d.Links {
		literals := slices.Sorted(slices.Values(link.Literals))
		if link.Clause > 0 && !slices.Equal(literals, slices.Sorted(slices.Values(clauses[link.Clause-1]))) {
			t.Errorf("link %d is not clause %d", i, link.Clause)
		}
		if (link.Implies == 0) != (i == len(d.Links)-1) {
			t.Errorf("link %d of %d implies %d", i, len(d.Links), link.Implies)
		}
		for _, lit := range link.Literals {
			if lit != link.Implies && !isImplied[-lit] && !slices.Contains(assumed, -lit) {
				assumed = append(assumed, -lit)
			}
		}
		isImplied[link.Implies] = true
	}
	return assumed
}

func TestAChainRestsOnlyOnWhatItSaysItAssumes(t *testing.T) {
	p := puzzleOf(t, "alphametic", "SEND+MORE=MONEY")
	f := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encode.Textbook}))(t)
	clauses := slices.Collect(f.Clauses())
	words := text.Vocabulary[cnf.Lit]{Name: func(v cnf.Lit) string { return f.Name(v.Var()) }}
	check := func(d trace.Derivation) {
		if assumed := words.Conjunction(wantChain(t, clauses, d)); assumed != d.Suppose {
			t.Errorf("%s %d supposes %q, but rests on %q", d.Of, d.Number, d.Suppose, assumed)
		}
	}
	var deadEnds []trace.Derivation
	testkit.Must(trace.Run(t.Context(), textbook(p, search.DPLL), trace.Viewer{See: func(s trace.Step) (int64, error) {
		if s.Event == trace.DeadEnd {
			deadEnds = append(deadEnds, testkit.Must(s.Derive())(t))
			check(deadEnds[s.Conflict-1])
		}
		return s.Number + 1, nil
	}}))(t)
	if asked := testkit.Must(trace.Why(t.Context(), textbook(p, search.DPLL), 13))(t); !reflect.DeepEqual(asked, deadEnds[12]) {
		t.Errorf("Why explains another dead end than the trace: %+v", asked)
	}
	for number := range int64(3) {
		check(testkit.Must(trace.Why(t.Context(), textbook(p, search.Gophersat), number+1))(t))
	}
}
