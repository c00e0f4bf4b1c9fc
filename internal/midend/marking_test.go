package midend_test

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// A draft is a formula as a student would write it, with one slip or none.
type draft struct {
	slip    string
	names   []string
	numbers map[string]int
	clauses [][]int
}

func (d *draft) lit(format string, args ...any) int {
	name := fmt.Sprintf(format, args...)
	if d.numbers[name] == 0 {
		d.names = append(d.names, name)
		d.numbers[name] = len(d.names)
	}
	return d.numbers[name]
}

// unless adds a clause, but for an encoder with the slip.
func (d *draft) unless(slip string, clause ...int) {
	if d.slip != slip {
		d.clauses = append(d.clauses, clause)
	}
}

func (d *draft) add(clause ...int) { d.clauses = append(d.clauses, clause) }

func (d *draft) atMostOne(slip string, lits []int) {
	for i, a := range lits {
		for _, b := range lits[:i] {
			d.unless(slip, -a, -b)
		}
	}
}

// by is 1 for an encoder with the slip, and otherwise 0.
func (d *draft) by(slip string) int { return map[bool]int{true: 1}[d.slip == slip] }

type encoder func(puzzle string) (dimacs []byte)

func encoderOf(write func(*draft, string), slip string) encoder {
	return func(puzzle string) (dimacs []byte) {
		d := &draft{slip: slip, numbers: map[string]int{}}
		write(d, strings.TrimSpace(puzzle))
		for i, name := range d.names {
			dimacs = fmt.Appendln(dimacs, "c", i+1, name)
		}
		dimacs = fmt.Appendln(dimacs, "p cnf", len(d.names), len(d.clauses))
		for _, clause := range d.clauses {
			dimacs = fmt.Appendln(dimacs, strings.Trim(fmt.Sprint(append(slices.Clip(clause), 0)), "[]"))
		}
		return dimacs
	}
}

func writeSum(d *draft, sum string) {
	words := strings.FieldsFunc(sum, func(r rune) bool { return r == '+' || r == '=' })
	addends, total, byDigit := words[:len(words)-1], words[len(words)-1], make([][]int, 10)
	for _, letter := range slices.Compact(slices.Sorted(slices.Values([]byte(strings.Join(words, ""))))) {
		var digits []int
		for digit := range 10 {
			digits, byDigit[digit] = append(digits, d.lit("%c=%d", letter, digit)), append(byDigit[digit], d.lit("%c=%d", letter, digit))
		}
		d.unless("a letter may have no digit", digits[:10-d.by("no 9")]...)
		d.atMostOne("a letter may have two digits", digits)
	}
	for digit, letters := range byDigit {
		d.atMostOne(fmt.Sprint(digit, " may repeat"), letters)
	}
	width := 0
	for i, word := range words {
		isShorter, isEcho := len(word) < len(total), i == 1 && word[0] == total[0]
		isMissed := d.slip == "a shorter word may start with 0" && isShorter ||
			d.slip == "a word of 3 may start with 0" && len(word) == 3 ||
			d.slip == "a first letter that comes again may be 0" && (isEcho || i == 2 && words[1][0] == word[0])
		isOld := strings.Contains(strings.Join(words[:i], ""), word[:1])
		isMissed = isMissed || isOld && (d.slip == "only new letters lead" || d.slip == fmt.Sprint("an old letter may lead word ", i+1) ||
			d.slip == "an old letter may lead a long word" && len(word) > 2)
		if width = max(width, len(word)); len(word) > 1 && !isMissed || d.slip == "no lone 0" {
			d.unless(fmt.Sprint("word ", i+1, " may start with 0"), -d.lit("%c=0", word[0]))
		}
	}
	if d.slip == "only the total's columns" {
		width = len(total)
	}
	if d.slip == "six columns at most" {
		width = min(width, 6)
	}
	// A column is added up one digit at a time. Each running sum has a variable for each value.
	running := map[int]int{0: d.lit("carry 0 is 0")}
	d.unless("a carry into the first column", running[0])
	for column := 1; column <= width; column++ {
		var letters []byte
		for _, word := range addends[:len(addends)-d.by("the last of three addends is left out")*min(1, len(addends)-2)] {
			if len(word) >= column && (d.slip != "a letter counts once in a column" || !slices.Contains(letters, word[len(word)-column])) {
				letters = append(letters, word[len(word)-column])
			}
		}
		for row, letter := range letters {
			next := map[int]int{}
			for _, before := range slices.Sorted(maps.Keys(running)) {
				for digit := range 10 {
					next[before+digit] = d.lit("column %d to row %d makes %d", column, row+1, before+digit)
					d.add(-running[before], -d.lit("%c=%d", letter, digit), next[before+digit])
				}
			}
			running = next
		}
		carries := map[int]int{}
		for _, value := range slices.Sorted(maps.Keys(running)) {
			carry := (value - d.by("10 does not carry")) / 10 * (1 - d.by("no carries"))
			carry = min(carry, 9-8*d.by("a carry is at most 1"))
			carries[carry] = d.lit("carry %d is %d", column, carry)
			if d.slip == fmt.Sprint("no column makes ", value) {
				d.add(-running[value])
			}
			d.add(-running[value], carries[carry])
			if column <= len(total) {
				d.add(-running[value], d.lit("%c=%d", total[len(total)-column], value%10))
			} else if value%10 > 0 {
				d.add(-running[value])
			}
			if column == width && carry > 0 && (d.slip != "six columns at most" || width < 6) {
				d.unless("overflow", -carries[carry])
			}
		}
		running = carries
	}
}

func writeBoard(d *draft, board string) {
	type option struct {
		lit  int
		face []string
	}
	lines := strings.Split(board, "\n")
	var rows, cols int
	testkit.Must(fmt.Sscan(lines[0], &rows, &cols))(nil)
	cells, byPiece := map[[2]int][]option{}, make([][]int, len(lines))
	for cell := range rows * cols {
		r, c := cell/cols, cell%cols
		rim := []bool{r == 0, c == cols-1, r == rows-1, c == 0}
		if d.slip == "rows and columns are mixed up" {
			rim[1], rim[2] = c == rows-1, r == cols-1
		}
		var lits []int
		for piece, line := range lines[1:] {
			for turn := range 4 - d.by("three turns") {
				edges, shift := strings.Fields(line)[1:], turn*(1+2*d.by("turns go the other way"))%4
				face, fits := slices.Concat(edges[4-shift:], edges[:4-shift]), true
				for side, edge := range face {
					fits = fits && (rim[side] == (edge == "0") || d.slip == "a border may lie inside" && edge == "0")
				}
				if fits {
					number := strings.Fields(line)[0]
					if d.slip == "pieces are numbered by their line" {
						number = fmt.Sprint(piece + 1)
					}
					lit := d.lit("%s@r%dc%d+%d", number, r+1, c+1, 90*turn)
					lits, byPiece[piece] = append(lits, lit), append(byPiece[piece], lit)
					cells[[2]int{r, c}] = append(cells[[2]int{r, c}], option{lit, face})
				}
			}
		}
		d.unless("a cell may be empty", lits...)
		d.atMostOne("", lits)
	}
	for piece, lits := range byPiece {
		if piece < rows*cols-d.by("the last piece may be used twice") &&
			d.slip != fmt.Sprint("a piece with ", strings.Count(lines[piece+1], " 0"), " borders may be used twice") {
			d.atMostOne("a piece may be used twice", lits)
		}
	}
	for cell := range rows * cols {
		r, c := cell/cols, cell%cols
		for side, there := range [][2]int{1: {r, c + 1}, 2: {r + 1, c}} {
			slip := []string{1: "columns do not meet", 2: "rows do not meet"}[side]
			if side == 1 && r == rows-1 && r > 0 && d.slip == "the last row has no seams" ||
				side == 1 && r > 0 && r < rows-1 && c > 0 && c < cols-2 && d.slip == "inner pieces need not meet" ||
				side == 2 && r == 2 && c == 1 && d.slip == "one seam is left out" {
				slip = d.slip
			}
			for _, a := range cells[[2]int{r, c}] {
				for _, b := range cells[there] {
					isTwin := slices.Equal(slices.Sorted(slices.Values(a.face)), slices.Sorted(slices.Values(b.face)))
					if isTwin && d.slip == "identical pieces need not match" {
						continue
					}
					if side > 0 && (a.face[side] != b.face[(side+2)%4] || isTwin && d.slip == "identical pieces count as one") {
						d.unless(slip, -a.lit, -b.lit)
					}
				}
			}
		}
	}
}

func writeSquare(d *draft, input string) {
	var sum, corner int
	testkit.Must(fmt.Sscan(input, &sum, &corner))(nil)
	holds := func(cell, digit int) int { return d.lit("r%dc%d=%d", cell/5+1, cell%5+1, digit) }
	for cell := range 25 {
		var digits []int
		for digit := range 10 {
			digits = append(digits, holds(cell, digit))
		}
		d.add(digits...)
		d.atMostOne("", digits)
	}
	d.unless("no corner", holds(4*d.by("the wrong corner"), corner))
	lines := map[string][2]int{"the falling diagonal": {0, 6}, "the rising diagonal": {20, -4}}
	for i := range 5 {
		lines[fmt.Sprint("row ", i+1)], lines[fmt.Sprint("column ", i+1)] = [2]int{5 * i, 1}, [2]int{i, 5}
	}
	follows := map[string][]int{}
	for n := 10_000 - 9_998*d.by("a prime may start with 0"); n < 100_000; n++ {
		digits := []int{n / 10_000, n / 1000 % 10, n / 100 % 10, n / 10 % 10, n % 10}
		if digits[0]+digits[1]+digits[2]+digits[3]+digits[4] == sum && big.NewInt(int64(n)).ProbablyPrime(0) {
			for i, digit := range digits {
				follows[fmt.Sprintf("%05d", n)[:i]] = append(follows[fmt.Sprintf("%05d", n)[:i]], digit)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		start, step := lines[name][0], lines[name][1]
		if d.slip == name+" is backwards" {
			start, step = start+4*step, -step
		}
		for _, prefix := range slices.Sorted(maps.Keys(follows)) {
			var clause []int
			for i, digit := range prefix {
				clause = append(clause, -holds(start+i*step, int(digit-'0')))
			}
			for _, digit := range slices.Compact(slices.Clone(follows[prefix])) {
				clause = append(clause, holds(start+len(prefix)*step, digit))
			}
			d.unless(name+" is left out", clause...)
		}
	}
}

var encoders = []struct {
	kind  string
	write func(*draft, string)
	slips []string
}{
	{"alphametic", writeSum, []string{
		"a letter may have no digit", "a letter may have two digits", "no 9", "0 may repeat", "5 may repeat", "9 may repeat", "no lone 0",
		"word 1 may start with 0", "word 2 may start with 0", "word 3 may start with 0",
		"only the total's columns", "overflow", "no carries",
		"10 does not carry", "a carry into the first column", "a letter counts once in a column",
		"no column makes 0", "no column makes 18", "no column makes 19", "six columns at most", "a shorter word may start with 0",
		"a word of 3 may start with 0", "a first letter that comes again may be 0",
		"only new letters lead", "an old letter may lead word 2", "an old letter may lead word 3", "an old letter may lead a long word",
		"a carry is at most 1", "the last of three addends is left out",
	}},
	{"jigsaw", writeBoard, []string{
		"three turns", "turns go the other way", "rows and columns are mixed up", "a border may lie inside", "a cell may be empty",
		"a piece may be used twice", "the last piece may be used twice",
		"rows do not meet", "columns do not meet", "the last row has no seams",
		"identical pieces count as one", "inner pieces need not meet", "one seam is left out", "pieces are numbered by their line",
		"identical pieces need not match",
		"a piece with 0 borders may be used twice", "a piece with 1 borders may be used twice", "a piece with 2 borders may be used twice",
	}},
	{"primes", writeSquare, []string{
		"no corner", "the wrong corner", "a prime may start with 0", "row 5 is left out", "column 3 is left out", "row 3 is backwards",
		"the falling diagonal is left out", "the rising diagonal is left out",
		"the falling diagonal is backwards", "the rising diagonal is backwards",
	}},
}

func suiteOf(t testing.TB, name string, role kind.Role, options ...string) (puzzles []*kind.Puzzle) {
	k, settings := testkit.Must(catalog.Find(name))(t), settings.New()
	settings.SetWords(k.Suite.Options, options)
	for _, typed := range midend.ReadSuite(k, settings, role) {
		p, _, err := midend.NewReader(k, settings).Open(t.Context(), typed)
		puzzles = append(puzzles, testkit.Must(p, cmp.Or(err, settings.Err))(t))
	}
	midend.SmallestFirst(puzzles)
	return puzzles
}

func firstFinding(t testing.TB, suite []*kind.Puzzle, encode encoder) string {
	for _, p := range suite {
		submission := midend.Submission{Formula: bytes.NewReader(encode(midend.InputFor(p)))}
		if verdict, err := midend.Audit(t.Context(), p, submission); err != nil {
			return err.Error()
		} else if verdict.HasFinding() {
			return fmt.Sprintf("%s: %+v %+v", p.Record().Text, verdict.Wrong, verdict.Lost)
		}
	}
	return ""
}

func TestTheSuiteCatchesEverySlipAndPassesARightEncoder(t *testing.T) {
	for _, e := range encoders {
		suite, wide, solvable := suiteOf(t, e.kind, kind.Encoder), suiteOf(t, e.kind, kind.Encoder), map[bool]int{}
		if e.kind == "alphametic" {
			wide = suiteOf(t, e.kind, kind.Encoder, "addends=2-3")
		}
		for _, p := range suite {
			solvable[testkit.Must(search.Collect(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: 1}))(t) != nil]++
		}
		if len(suite) < 8 || solvable[true] < 2 || solvable[false] < 2 {
			t.Errorf("%s: %v puzzles have a solution", e.kind, solvable)
		}
		testkit.WantRemark(t, e.kind, firstFinding(t, wide, encoderOf(e.write, "none")), "")
		for _, slip := range e.slips {
			puzzles := suite
			if slip == "a carry is at most 1" || strings.Contains(slip, "three addends") {
				puzzles = wide
			}
			if firstFinding(t, puzzles, encoderOf(e.write, slip)) == "" {
				t.Errorf("%s: the suite misses %q", e.kind, slip)
			}
		}
	}
}

func TestTheSuiteHasEveryColumn(t *testing.T) {
	columns := map[[3]int]bool{} // two digits, or one and -1, and the carry that they take
	for _, p := range suiteOf(t, "alphametic", kind.Encoder) {
		for _, s := range testkit.Must(search.Collect(t.Context(), p, search.Request{Solver: search.Backtrack}))(t) {
			var x, y int
			testkit.Must(fmt.Sscanf(s.Text(), "%d+%d", &x, &y))(t)
			for carry := 0; x > 0; x, y, carry = x/10, y/10, (x%10+y%10+carry)/10 {
				columns[[3]int{x % 10, y%10 - map[bool]int{true: 1}[y == 0], carry}] = true
			}
		}
	}
	if len(columns) != 10*11*2 {
		t.Errorf("only %d columns occur", len(columns))
	}
}

func TestFindingsPointSomewhere(t *testing.T) {
	for _, c := range []struct {
		encoder    int
		slip, want string
	}{
		{0, "overflow", "column 1 does not work out"}, {0, "10 does not carry", "(column 1 to row 2 makes 10)"},
		{1, "columns do not meet", "r1c2"}, {2, "the rising diagonal is left out", "the rising diagonal"},
	} {
		e, findings := encoders[c.encoder], ""
		for _, p := range suiteOf(t, e.kind, kind.Encoder) {
			if findings += firstFinding(t, []*kind.Puzzle{p}, encoderOf(e.write, c.slip)); strings.Contains(findings, c.want) {
				break
			}
		}
		testkit.WantRemark(t, c.slip, findings, c.want)
	}
}

func BenchmarkSuite(b *testing.B) {
	for _, e := range encoders {
		b.Run(e.kind, func(b *testing.B) {
			for b.Loop() {
				firstFinding(b, suiteOf(b, e.kind, kind.Encoder), encoderOf(e.write, "none"))
			}
		})
	}
}
