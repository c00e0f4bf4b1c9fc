package audit_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"

	"github.com/satpuzzle/satpuzzle/audit"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func ExampleFormula() {
	puzzle, err := alphametic.Parse("A+A=B", alphametic.Options{Base: 3})
	if err != nil {
		log.Fatal(err)
	}
	const homework = "c 1 A=1\nc 2 B=2\np cnf 2 2\n1 0\n-1 -2 0\n"
	verdict, err := audit.Formula(context.Background(), puzzle, strings.NewReader(homework), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Wrong.Rule, verdict.Lost.Text, verdict.Lost.Clauses)
	// Output: B has no value: all of its variables are false 1+1=2 [2]
}

func dimacsOf(t testing.TB, f *cnf.Formula) io.Reader {
	var b bytes.Buffer
	testkit.Must(0, f.WriteDIMACS(&b, cnf.WriteOptions{}))(t)
	return &b
}

func sum(t testing.TB, text string, base int) *alphametic.Puzzle {
	return testkit.Must(alphametic.Parse(text, alphametic.Options{Base: base}))(t)
}

func board(t testing.TB, rules jigsaw.Options, letters int, seed uint64) *jigsaw.Puzzle {
	return testkit.MustFirst(jigsawkind.Board{Rules: rules, Letters: letters, Seed: seed}.Plant())(t)
}

func TestOurEncodingsAreFaithful(t *testing.T) {
	check := func(p *kind.Puzzle, run func(io.Reader) (audit.Verdict, error)) {
		for _, own := range append([]encode.Encoding{encode.Textbook}, p.Kind.Encodings...) {
			for _, encoding := range []encode.Encoding{own, own + "+minimal+ladder"} {
				f := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encoding}))(t)
				if v := testkit.Must(run(dimacsOf(t, f)))(t); !v.Faithful {
					t.Errorf("%s of %v: %+v %+v", encoding, p.Record(), v.Wrong, v.Lost)
				}
			}
		}
	}
	for _, p := range []*alphametic.Puzzle{
		sum(t, "TWO+TWO=FOUR", 10), sum(t, "AB+CD=EF", 10), sum(t, "A?*B=CD;A<C", 6), sum(t, "ABC+ABC=CBA", 10),
	} {
		check(alphametickind.Of(p), func(f io.Reader) (audit.Verdict, error) { return audit.Formula(t.Context(), p, f, nil) })
	}
	for _, rules := range []jigsaw.Options{
		{Rows: 3, Cols: 3}, {Rows: 3, Cols: 3, UpToRotation: true}, {Rows: 2, Cols: 2, NoFrame: true, Opposite: true}, {Rows: 1, Cols: 1},
	} {
		p := board(t, rules, 2, 1)
		check(jigsawkind.Of(p), func(f io.Reader) (audit.Verdict, error) { return audit.Formula(t.Context(), p, f, nil) })
	}
	p := primes.Puzzle{Sum: 8, Corner: 1}
	check(primeskind.Of(p), func(f io.Reader) (audit.Verdict, error) { return audit.Formula(t.Context(), p, f, nil) })
}

// allows is a plain search for a model with some variables fixed.
func allows(clauses [][]cnf.Lit, fixed map[cnf.Lit]bool) bool {
	var shortest []cnf.Lit
	for _, clause := range clauses {
		if slices.ContainsFunc(clause, func(l cnf.Lit) bool { return fixed[l] }) {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(clause), func(l cnf.Lit) bool { return fixed[-l] })
		if len(open) == 0 {
			return false
		} else if shortest == nil || len(open) < len(shortest) {
			shortest = open
		}
	}
	return shortest == nil || slices.ContainsFunc([]cnf.Lit{shortest[0], -shortest[0]}, func(l cnf.Lit) bool {
		fixed[l] = true
		defer delete(fixed, l)
		return allows(clauses, fixed)
	})
}

// slipped drops a clause or flips a literal.
func slipped(f *cnf.Formula, source random.Source) (*cnf.Formula, [][]cnf.Lit) {
	out, clauses := &cnf.Formula{Source: f.Source, Facts: f.Facts, Name: f.Name}, slices.Collect(f.Clauses())
	if at := source.Below(len(clauses)); source.Below(2) == 0 {
		clauses = slices.Delete(clauses, at, at+1)
	} else {
		clauses[at] = slices.Clone(clauses[at])
		clauses[at][source.Below(len(clauses[at]))] *= -1
	}
	for range f.NumVars() {
		out.NewVar()
	}
	for _, clause := range clauses {
		out.Add(clause...)
	}
	return out, clauses
}

// bruteForce tries every value of the facts' variables, and returns the lost solutions by their text.
func bruteForce(p *kind.Puzzle, f *cnf.Formula, clauses [][]cnf.Lit) (isWrong bool, lost map[string]map[cnf.Lit]bool) {
	lost = map[string]map[cnf.Lit]bool{}
	for mask := range 1 << len(f.Facts) {
		fixed, values, counts := map[cnf.Lit]bool{}, make(kind.Values, p.Slots), make([]int, p.Slots)
		for i, fact := range f.Facts {
			if fixed[fact.Var.Lit()*cnf.Lit(2*(mask>>i&1)-1)] = true; mask>>i&1 == 1 {
				values[fact.Slot] = fact.Value
				counts[fact.Slot]++
			}
		}
		solution, err := p.Solution(context.Background(), values)
		isSolution, isModel := err == nil && slices.Min(counts) == 1 && slices.Max(counts) == 1, allows(clauses, fixed)
		if isSolution && !isModel {
			lost[solution.Text()] = fixed
		} else {
			isWrong = isWrong || isModel && !isSolution
		}
	}
	return isWrong, lost
}

func TestSlipsGetTheVerdictOfBruteForce(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(300) {
		letters, tiles := sum(t, []string{"AB+B=BA", "A+B=□"}[seed%2], 4-int(seed%2)), board(t, jigsaw.Options{Rows: 2, Cols: 2}, 2, seed)
		p := alphametickind.Of(letters)
		run := func(f io.Reader) (audit.Verdict, error) { return audit.Formula(t.Context(), letters, f, nil) }
		if seed%3 == 0 {
			p, run = jigsawkind.Of(tiles), func(f io.Reader) (audit.Verdict, error) { return audit.Formula(t.Context(), tiles, f, nil) }
		}
		f, clauses := slipped(testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encode.Textbook}))(t), random.New(seed))
		isWrong, lost := bruteForce(p, f, clauses)
		v := testkit.Must(run(dimacsOf(t, f)))(t)
		seen[fmt.Sprint(isWrong, len(lost) > 0)]++
		if isWrong != (v.Wrong != nil) || (len(lost) > 0) != (v.Lost != nil) || v.Faithful != (!isWrong && len(lost) == 0) {
			t.Fatalf("seed %d: wrong is %v and %d are lost, but got %+v", seed, isWrong, len(lost), v)
		}
		if v.Lost == nil {
			continue
		}
		var blamed [][]cnf.Lit
		for _, number := range v.Lost.Clauses {
			blamed = append(blamed, clauses[number-1])
		}
		fixed := lost[v.Lost.Text]
		for i := range blamed {
			if !allows(slices.Delete(slices.Clone(blamed), i, i+1), fixed) {
				t.Errorf("seed %d: clause %d is spare", seed, v.Lost.Clauses[i])
			}
		}
		if fixed == nil || allows(blamed, fixed) {
			t.Errorf("seed %d: %v do not exclude %s", seed, v.Lost.Clauses, v.Lost.Text)
		}
	}
	if len(seen) < 4 {
		t.Errorf("the slips must give every verdict: %v", seen)
	}
}

func BenchmarkTextbook(b *testing.B) {
	p := sum(b, "SEND+MORE=MONEY", 10)
	f := testkit.Must(encode.Alphametic(b.Context(), p, encode.Options{Encoding: encode.Textbook}))(b)
	spoilt := f.Clone()
	for v := range cnf.Var(f.NumVars()) {
		if strings.Contains(f.Name(v+1), "column 2 carries 1") {
			spoilt.Add(-(v + 1).Lit())
		}
	}
	for name, formula := range map[string]*cnf.Formula{"faithful": f, "blame": spoilt} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if v := testkit.Must(audit.Formula(b.Context(), p, dimacsOf(b, formula), nil))(b); v.Faithful != (formula == f) {
					b.Fatalf("got %+v", v)
				}
			}
		})
	}
}
