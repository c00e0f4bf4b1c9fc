package search_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A specimen is a small puzzle, and every assignment that might solve it.
type specimen struct {
	text       string
	options    []string // as stored
	candidates func(visit func([]cnf.Value))
}

// specimens has a source of random puzzles for each kind, and how many to take.
var specimens = map[string]struct {
	count  int
	random func(random.Source) specimen
}{
	"jigsaw":     {600, randomBoard},
	"primes":     {100, randomSquare},
	"alphametic": {500, randomAlphametic},
}

func pick[T any](source random.Source, choices ...T) T { return choices[source.Below(len(choices))] }

// eachVector visits all vectors of n values from least to most.
func eachVector(n int, lo, hi cnf.Value) func(func([]cnf.Value)) {
	return func(visit func([]cnf.Value)) {
		values := slices.Repeat([]cnf.Value{lo}, n)
		for i := 0; ; values[i]++ {
			visit(values)
			for i = 0; i < n && values[i] == hi; i++ {
				values[i] = lo
			}
			if i == n {
				return
			}
		}
	}
}

// randomBoard plants a board under any rules, and half of the time swaps two of
// its edges, which keeps the counts of colours right.
func randomBoard(source random.Source) specimen {
	rules := jigsaw.Options{NoFrame: source.Below(3) == 0, NoTurn: source.Below(3) == 0, Opposite: source.Below(3) == 0}
	shape := pick(source, [3]int{1, 1, 1}, [3]int{1, 2, 2}, [3]int{5, 1, 3}, [3]int{1, 7, 2}, [3]int{2, 2, 4},
		[3]int{2, 3, 3}, [3]int{3, 2, 2}, [3]int{2, 4, 2}, [3]int{3, 3, 2}, [3]int{3, 3, 2}, [3]int{4, 4, 1})
	if rules.NoFrame {
		shape = pick(source, [3]int{1, 1, 2}, [3]int{1, 2, 2}, [3]int{3, 1, 3}, [3]int{2, 2, 1}, [3]int{2, 2, 3}, [3]int{2, 3, 5})
	} else if rules.Opposite && shape[0] == 4 {
		shape[0] = 2
	}
	rules.Rows, rules.Cols = shape[0], shape[1]
	plan := jigsawkind.Board{Rules: rules, Letters: shape[2], Seed: uint64(source.Below(1000))}
	pieces := slices.Clone(testkit.MustFirst(plan.Plant())(nil).Pieces())
	a, b := &pieces[source.Below(len(pieces))].Face[source.Below(4)], &pieces[source.Below(len(pieces))].Face[source.Below(4)]
	if source.Below(2) == 0 && (*a != 0 && *b != 0 || source.Below(4) == 0) {
		*a, *b = *b, *a
	}
	var pins []jigsaw.Pin
	for range pick(source, 0, 0, 0, 1, 1, 2) {
		pins = append(pins, jigsaw.Pin{
			Number: pick(source, pieces...).Number, Row: 1 + source.Below(rules.Rows), Col: 1 + source.Below(rules.Cols),
			FixesTurn: source.Below(3) == 0, Turns: pick(source, 0, 0, 1, 2, 3),
		})
	}
	rules.UpToRotation, rules.Numbered = source.Below(2) == 0 && !rules.NoTurn && pins == nil, source.Below(2) == 0
	p := testkit.Must(testkit.Must(jigsaw.New(pieces, rules))(nil).WithPins(pins...))(nil)
	record := jigsawkind.Of(p).Record()
	return specimen{record.Text, record.Options, func(visit func([]cnf.Value)) { eachLayout(p, visit) }}
}

// eachLayout visits, once each, the seams of all ways to lay the pieces out in
// any turn with touching edges that are alike or opposite.
func eachLayout(p *jigsaw.Puzzle, visit func([]cnf.Value)) {
	_, cols := p.Size()
	var extend func(placed jigsaw.Assembly, left []jigsaw.Piece)
	extend = func(placed jigsaw.Assembly, left []jigsaw.Piece) {
		if len(left) == 0 {
			visit(kind.Convert[cnf.Value](p.Seams(placed)))
		}
		at, tried := len(placed), map[jigsaw.Face]bool{}
		for i, piece := range left {
			for _, f := range piece.Face.Turns() {
				if !tried[f] && (p.Options().NoFrame || (f[0] == 0) == (at < cols) && (f[3] == 0) == (at%cols == 0)) &&
					(at < cols || placed[at-cols].Face[2] == p.Mate(f[0])) && (at%cols == 0 || placed[at-1].Face[1] == p.Mate(f[3])) &&
					(p.Options().NoFrame || (f[1] == 0) == (at%cols == cols-1) && (f[2] == 0) == (len(left) <= cols)) {
					tried[f] = true
					extend(append(placed, jigsaw.Piece{Face: f}), slices.Delete(slices.Clone(left), i, i+1))
				}
			}
		}
	}
	extend(nil, p.Pieces())
}

// randomSquare's candidates have prime rows, and columns that start as primes do.
func randomSquare(source random.Source) specimen {
	p := pick(source,
		primes.Puzzle{Sum: pick(source, 11, 11, 13, 37, 7)}, primes.Puzzle{Sum: pick(source, 10, 22, 22, 26), Size: 4},
		primes.Puzzle{Sum: primes.AnySum, Size: 3}, primes.Puzzle{Sum: primes.AnySum, Size: 3},
		primes.Puzzle{Sum: pick(source, primes.AnySum, primes.AnySum, 4), Size: 2})
	n, rows, prefixes := p.Side(), p.Primes(), map[int]bool{}
	for _, row := range rows {
		prefix := 0
		for _, digit := range row {
			prefix = prefix*10 + int(digit)
			prefixes[prefix] = true
		}
	}
	p.Corner, p.Reversible, p.Distinct = pick[primes.Digit](source, 1, 1, 2, 3, 7, 9), source.Below(4) == 0, source.Below(3) == 0
	if n%2 == 0 && source.Below(2) == 0 {
		p.Corner = primes.AnyCorner
	}
	var pins []primes.Pin
	for range pick(source, 0, 0, 1) + map[int]int{3: 2}[n] { // a 3×3 square needs them, to have few solutions
		pins = append(pins, primes.Pin{
			Row: 1 + source.Below(n), Col: 1 + source.Below(n), Digit: pick[primes.Digit](source, 1, 3, 7, 9, 1, 3, 0, 4),
		})
	}
	record := primeskind.Of(testkit.Must(p.WithPins(pins...))(nil)).Record()
	return specimen{record.Text, record.Options, func(visit func([]cnf.Value)) {
		var extend func(values []cnf.Value, columns [5]int)
		extend = func(values []cnf.Value, columns [5]int) {
			if len(values) == n*n {
				visit(values)
				return
			}
		nextRow:
			for _, row := range rows {
				longer, more := columns, values
				for i, digit := range row {
					longer[i] = longer[i]*10 + int(digit)
					if !prefixes[longer[i]] || len(values) == 0 && row[0] != p.Corner && p.Corner != primes.AnyCorner {
						continue nextRow
					}
					more = append(more, cnf.Value(digit))
				}
				extend(more, longer)
			}
		}
		extend(make([]cnf.Value, 0, n*n), [5]int{})
	}}
}

// randomAlphametic mixes column sums, which some encoders treat specially, with arbitrary expressions.
func randomAlphametic(source random.Source) specimen {
	return pick(source, randomColumnSums, randomExpressions, randomExpressions)(source)
}

// randomColumnSums writes out one or two sums that are correct or nearly so, and hides some of their
// digits. Written digits, blanks and repeated letters then meet in the same columns.
func randomColumnSums(source random.Source) specimen {
	base := pick(source, 2, 3, 4, 5, 10, 10, 16)
	letters := map[rune]rune{}
	for _, letter := range "ABC" {
		letters[rune(strconv.FormatInt(int64(source.Below(min(base, 10))), base)[0])] = letter
	}
	word := func(n int) string {
		return strings.Map(func(digit rune) rune {
			if digit > '9' { // Only the digits up to 9 can be written.
				return pick(source, '?', 'A')
			}
			letter := cmp.Or(letters[digit], digit)
			return pick(source, digit, digit, letter, letter, letter, '?')
		}, strconv.FormatInt(int64(n), base))
	}
	var sums []string
	for range pick(source, 1, 1, 2) {
		addends, total := make([]string, pick(source, 2, 2, 3, 5)), pick(source, 0, 0, 0, 1)
		for i := range addends {
			n := source.Below(pick(source, base, base*base, base*base*base))
			addends[i], total = word(n), total+n
		}
		first, rest := addends[0], addends[1:]
		sums = append(sums, pick(source,
			strings.Join(addends, "+")+"="+word(total),
			word(total)+"="+strings.Join(addends, "+"),
			word(total)+"-"+strings.Join(rest, "-")+"="+first))
	}
	text := strings.Join(sums, ";") + pick(source, "", "", "", ";A<B", ";odd(A)", ";A!=1")
	if !strings.ContainsAny(text, "ABC?") {
		text += ";A>0"
	}
	return alphameticSpecimen(text, base, source.Below(3) == 0)
}

func randomExpressions(source random.Source) specimen {
	shape := pick(source, [2]int{2, 2}, [2]int{3, 3}, [2]int{4, 4}, [2]int{5, 4}, [2]int{7, 3}, [2]int{10, 3}, [2]int{16, 2}, [2]int{3, 4})
	base, letters := shape[0], shape[1]
	longest := pick(source, 1, 2, 2, 3, 3, 24)
	wildcards := pick(source, 0, 0, 1, 2-base/10)
	word := func() (w string) {
		for range 1 + source.Below(longest) {
			if wildcards > 0 && source.Below(5) == 0 {
				w, wildcards = w+"?", wildcards-1
				continue
			}
			w += pick(source, string(rune('A'+source.Below(letters))), string(rune('a'+source.Below(letters))),
				string(rune('A'+source.Below(letters))), fmt.Sprint(source.Below(min(base, 10))))
		}
		return w
	}
	operators := pick(source, "+", "+-", "*", "+-*/", "+*", "+-%", "%/*-")
	if longest > 3 || base == 16 && strings.Contains(operators, "%") {
		operators = "+-"
	}
	var expression func(depth int) string
	expression = func(depth int) string {
		if depth == 0 || source.Below(3) == 0 {
			return word()
		}
		e := expression(depth-1) + string(pick(source, []rune(operators)...)) + expression(depth-1)
		if longest < 3 && len(operators) > 1 && depth == 1 && base < 16 {
			return fmt.Sprintf(pick(source, "%s", "(%s)", "(%s)", "(-(%s))", "(%s)^2", "(%s)^0", "(%s)^3"), e)
		}
		return e
	}
	relation := func() string { return pick(source, "=", "=", "=", "=", "<", "<=", ">", ">=", "!=") }
	var conditions []string
	for range pick(source, 1, 1, 1, 2) {
		left, right := expression(2), expression(1)
		if source.Below(4) == 0 { // nearly the same sides make long words solvable
			right = strings.Replace(left, "A", "B", 1) + pick(source, "", "+C", "-1")
		}
		if longest < 3 && source.Below(4) == 0 {
			name := pick(source, "prime", "square", "cube", "even", "odd", "sqrt")
			conditions = append(conditions, name+"("+word()+pick(source, "", "-", "/")+word()+")")
			if name == "sqrt" {
				conditions[len(conditions)-1] += pick(source, "=", "<", "-1>") + word()
			}
			continue
		}
		condition := left + relation() + right
		if source.Below(8) == 0 { // a chain, such as A<B=C
			condition += relation() + word()
		}
		conditions = append(conditions, condition)
	}
	return alphameticSpecimen(strings.Join(conditions, ";"), base, source.Below(3) == 0)
}

// alphameticSpecimen fills in blanks until brute force is quick.
func alphameticSpecimen(text string, base int, leadingZeros bool) specimen {
	for strings.Contains(text, "?") && math.Pow(float64(base), float64(unknowns(text, base))) > 1000 {
		text = strings.Replace(text, "?", "1", 1)
	}
	s := specimen{text, []string{fmt.Sprint("base=", base)}, eachVector(unknowns(text, base), 0, cnf.Value(base-1))}
	if leadingZeros {
		s.options = append(s.options, "leading-zeros")
	}
	return s
}

func unknowns(text string, base int) int {
	return len(testkit.Must(alphametic.Parse(text, alphametic.Options{Base: base, LetterX: true}))(nil).Letters())
}
