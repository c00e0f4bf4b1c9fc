package encode_test

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/sat"
)

// An assignments value tells of each assignment of a puzzle whether it holds in a solution.
type assignments[S any] map[string]func(S) bool

// checkLiterals takes the literals of all assignments, in many formulas of one puzzle. In every model,
// each must agree with the decoded solution.
func checkLiterals[P, S any](
	t *testing.T, p P, all assignments[S], solutions int,
	encoder func(context.Context, P, encode.Options) (*cnf.Formula, error),
	newDecoder func(*cnf.Formula) (*decode.Decoder[P, S], error), encodings ...encode.Encoding,
) {
	t.Helper()
	for _, encoding := range append(encodings, encode.Textbook) {
		for i, options := range []encode.Options{
			{Encoding: encoding}, {Encoding: encoding, Lean: true},
			{Encoding: encoding + "+unpruned+ladder"}, {Encoding: encoding + "+minimal+product"},
		} {
			f := testkit.Must(encoder(t.Context(), p, options))(t).Clone()
			if i >= 2 {
				f = throughDIMACS(t, f)
			}
			lits := map[string]cnf.Lit{}
			for assignment := range all {
				lits[assignment] = testkit.Must(encode.Literal(f, assignment))(t)
			}
			decoder, found := testkit.Must(newDecoder(f))(t), 0
			if !options.Lean {
				f.Facts = nil // A variable that is not fully defined now shows as a further model.
			}
			for model, err := range sat.Models(t.Context(), f, sat.Options{}) {
				solution := testkit.Must(decoder.Solution(testkit.Must(model, err)(t)))(t)
				found++
				for assignment, holds := range all {
					if model.Holds(lits[assignment]) != holds(solution) {
						t.Fatalf("%v, %+v: the literal of %s is wrong in %v", p, options, assignment, solution)
					}
				}
			}
			if found != solutions {
				t.Fatalf("%v, %+v: %d models, want %d", p, options, found, solutions)
			}
		}
	}
}

func throughDIMACS(t *testing.T, f *cnf.Formula) *cnf.Formula {
	t.Helper()
	var file bytes.Buffer
	if err := f.WriteDIMACS(&file, cnf.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	return testkit.Must(cnf.ReadDIMACS(&file))(t)
}

// bruteForce counts the lists of n values below a limit that a puzzle's checker accepts.
func bruteForce[V ~int | ~uint8](n, limit int, check func([]V) error, start ...V) (solutions int) {
	if len(start) == n {
		if check(start) == nil {
			return 1
		}
		return 0
	}
	for value := range limit {
		solutions += bruteForce(n, limit, check, append(start, V(value))...)
	}
	return solutions
}

func TestLiteralsOfLetters(t *testing.T) {
	for text, options := range map[string]alphametic.Options{
		"AB+BA=CC": {}, "A*B=CA": {Base: 16}, "A+B=CA": {LeadingZeros: true}, "É+?=1?": {}, "A+A=A": {}, "AB+1=BB": {},
	} {
		p, all := testkit.Must(alphametic.Parse(text, options))(t), assignments[alphametic.Solution]{}
		for l := range len(p.Letters()) {
			for digit := range alphametic.Digit(p.Options().Base) {
				all[fmt.Sprint(p.Name(alphametic.Letter(l)), "=", digit)] = func(s alphametic.Solution) bool { return s[l] == digit }
			}
		}
		solutions := bruteForce(len(p.Letters()), p.Options().Base, func(s []alphametic.Digit) error { return p.Check(s) })
		checkLiterals(t, p, all, solutions, encode.Alphametic, decode.Alphametic, encode.Columns, encode.Residues, encode.Binary)
	}
}

func TestLiteralsOfCells(t *testing.T) {
	open := primes.Puzzle{Size: 2, Sum: primes.AnySum, Corner: primes.AnyCorner}
	distinct := open
	distinct.Distinct = true
	pinned := testkit.Must(open.WithPins(primes.Pin{Row: 1, Col: 2, Digit: 3}))(t)
	reversible := primes.Puzzle{Size: 2, Sum: primes.AnySum, Corner: 1, Reversible: true}
	for _, p := range []primes.Puzzle{open, distinct, pinned, reversible, {Size: 2, Sum: 12}} {
		all := assignments[primes.Square]{}
		for cell := range p.Cells() {
			for digit := range primes.Digit(10) {
				all[fmt.Sprint(p.CellName(cell), "=", digit)] = func(s primes.Square) bool { return s[cell] == digit }
			}
		}
		solutions := bruteForce(4, 10, func(s []primes.Digit) error { return p.Check(s) })
		checkLiterals(t, p, all, solutions, encode.Primes, decode.Primes, encode.Nogoods, encode.Supports, encode.Selectors)
	}
}

func TestLiteralsOfPieces(t *testing.T) {
	const twins = "2 3\n1 0 a b 0\n2 0 0 a b\n3 b 0 0 a\n4 0 0 b a\n5 0 a a a\n6 a a 0 a"
	for _, c := range []struct {
		text    string
		options jigsaw.Options
	}{
		{twins, jigsaw.Options{}},
		{twins, jigsaw.Options{UpToRotation: true}},
		{"# satpuzzle: pin=5@r2c2\n" + twins, jigsaw.Options{}},
		{"2 2\n1 0 a b 0\n2 0 0 b a\n3 b a 0 0\n4 b 0 0 a", jigsaw.Options{NoTurn: true}},
		{"2 2\n1 0 a B 0\n2 0 0 a A\n3 b a 0 0\n4 A 0 0 A", jigsaw.Options{Opposite: true}},
		{"2 2\n1 0 a a 0\n2 0 a a 0\n3 0 a a 0\n4 0 a b 0", jigsaw.Options{}},
		{"1 2\n1 a b a b\n2 0 a b b", jigsaw.Options{NoFrame: true, UpToRotation: true}},
		{"1 1\n7 0 0 0 0", jigsaw.Options{}},
	} {
		p := testkit.Must(jigsaw.Parse(c.text, c.options))(t)
		all := assignmentsOfPieces(p)
		checkLiterals(t, p, all, countAssemblies(p), encode.Jigsaw, decode.Jigsaw, encode.Placement, encode.PieceCell)
	}
}

func assignmentsOfPieces(p *jigsaw.Puzzle) assignments[jigsaw.Assembly] {
	all := assignments[jigsaw.Assembly]{}
	for _, piece := range p.Pieces() {
		faces := []jigsaw.Face{piece.Face}
		for turns := 1; turns < 4 && !p.Options().NoTurn; turns++ {
			faces = append(faces, piece.Face.Turned(turns))
		}
		for cell := range p.Pieces() {
			at := fmt.Sprintf("%d@r%dc%d", piece.Number, cell/p.Options().Cols+1, cell%p.Options().Cols+1)
			all[at] = func(a jigsaw.Assembly) bool { return slices.Contains(faces, a[cell].Face) }
			for turns, face := range faces {
				all[fmt.Sprint(at, "+", 90*turns)] = func(a jigsaw.Assembly) bool { return a[cell].Face == face }
			}
		}
	}
	return all
}

// countAssemblies tries every colour on every seam. It knows the edges 0, a and b, or else a, b, A and B.
func countAssemblies(p *jigsaw.Puzzle) int {
	rows, cols := p.Size()
	seams, colours := 2*rows*cols-rows-cols, []jigsaw.Edge{0, 1, 2}
	if p.Options().NoFrame {
		seams += 2 * (rows + cols)
	}
	if p.Options().Opposite {
		colours = []jigsaw.Edge{1, 2, -1, -2}
	}
	return bruteForce(seams, len(colours), func(choices []int) error {
		edges := make([]jigsaw.Edge, seams)
		for seam, choice := range choices {
			edges[seam] = colours[choice]
		}
		_, err := p.Assemble(edges)
		return err
	})
}

func TestLiteralAddsNoVariableThatTheFormulaHas(t *testing.T) {
	options := encode.Options{Encoding: encode.Textbook}
	pieces := testkit.Must(jigsaw.Parse("1 2\n1 0 a 0 0\n2 a 0 0 0", jigsaw.Options{}))(t)
	for assignment, f := range map[string]*cnf.Formula{
		" s = 9 ":   testkit.Must(encode.Alphametic(t.Context(), sum(t, "SEND+MORE=MONEY"), options))(t),
		"R2C3 = 5":  testkit.Must(encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, options))(t),
		"2@r1c1+90": testkit.Must(encode.Jigsaw(t.Context(), pieces, options))(t),
	} {
		vars := f.NumVars()
		if lit := testkit.Must(encode.Literal(f, assignment))(t); f.NumVars() != vars {
			t.Errorf("%s got the new variable %q", assignment, f.Name(lit.Var()))
		}
	}
}

func TestLiteralRefusesWhatThePuzzleCannotHave(t *testing.T) {
	letters := cnf.Source{Kind: "alphametic", Text: "A+A=B"}
	cells := cnf.Source{Kind: "primes", Text: "11 1"}
	pieces := cnf.Source{Kind: "jigsaw", Text: "1 2\n1 0 a 0 0\n2 0 0 0 a", Options: []string{"no-turn"}}
	for _, c := range []struct {
		source           cnf.Source
		assignment, want string
	}{
		{letters, "Q=1", `no "Q"`}, {letters, "A=10", "0 to 9"}, {letters, "", "S=9"}, {letters, "r1c1=1", "S=9"},
		{cells, "r6c1=1", "1 to 5"}, {cells, "r1c1=10", "one digit"}, {cells, "S=9", "r2c3=5"},
		{pieces, "3@r1c1", "no piece 3"}, {pieces, "1@r2c1", "no such cell"},
		{pieces, "1@r1c1+45", "+90"}, {pieces, "1@r1c1+90", "may not be rotated"},
		{cnf.Source{}, "A=1", "no known puzzle"}, {cnf.Source{Kind: "primes", Text: "x"}, "r1c1=1", "stored in the formula"},
	} {
		f := &cnf.Formula{Source: c.source}
		_, err := encode.Literal(f, c.assignment)
		testkit.WantError(t, err, c.want)
		if f.NumVars() > 0 {
			t.Errorf("%q changed the formula", c.assignment)
		}
	}
}
