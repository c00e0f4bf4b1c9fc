package search_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// These tests read the sentence of a dead end, and hold what it says against the position.

func TestDeadEndsAreTrueAsWorded(t *testing.T) {
	read := map[string]int{}
	eachPuzzle(t, 4, func(t *testing.T, p solvedPuzzle) {
		record := p.Record()
		judge := map[string]func(*testing.T, kind.Record, []string, string) bool{
			"jigsaw": noTileFits, "primes": noDigitSuits, "alphametic": noDigitWorks,
		}[record.Kind]
		for _, solver := range []search.Solver{search.Naive, search.Backtrack} {
			traced := trace.Search{Puzzle: p.Puzzle, Request: search.Request{Solver: solver, Budget: search.Budget{Nodes: 300}}}
			_, _ = trace.Run(t.Context(), traced, trace.Viewer{See: func(s trace.Step) (int64, error) {
				var assignments []string
				for _, c := range s.Position {
					assignments = append(assignments, p.Positions().Spell(c))
				}
				if s.Event == trace.DeadEnd && all(`^$|: \.$|digits for|\( |as \)`, s.Text) != nil {
					t.Errorf("after %v, the dead end has no cause: %q", assignments, s.Text)
				}
				if s.Event == trace.DeadEnd && judge(t, record, assignments, s.Text) {
					read[record.Kind]++
				}
				if s.Number > 120 {
					return trace.Never, nil
				}
				return s.Number + 1, nil
			}}) // the budget may end it
		}
	})
	if !testing.Short() && min(read["jigsaw"], read["primes"], read["alphametic"]) < 50 {
		t.Errorf("too few sentences were read: %v", read)
	}
}

func all(pattern, s string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(s, -1)
}

var sideNamed = map[string]int{"top": 0, "right": 1, "bottom": 2, "left": 3}

func noTileFits(t *testing.T, r kind.Record, assignments []string, words string) bool {
	if !strings.HasPrefix(words, "No tile that is left fits") {
		return false
	}
	p := testkit.Must(source.ReadJigsaw(r.Text, r.Options))(t)
	edges := all(`(the frame|no frame|\S+) at the (top|right|bottom|left)`, words)
	others, pinned := all(`other than (\d+)`, words), all(`the pinned (\d+)@r\d+c\d+\+?(\d*)`, words)
	for _, piece := range p.Pieces() {
		number := strconv.Itoa(piece.Number)
		for rotation := 0; rotation < 4 && (rotation == 0 || !p.Options().NoTurn); rotation++ {
			face := piece.Face.Turned(rotation)
			fits := !slices.ContainsFunc(assignments, func(c string) bool { return strings.HasPrefix(c, number+"@") })
			for _, need := range edges {
				edge := face[sideNamed[need[2]]]
				fits = fits && (need[1] == p.EdgeName(edge) ||
					need[1] == "the frame" && edge == jigsaw.Border || need[1] == "no frame" && edge != jigsaw.Border)
			}
			for _, other := range others {
				fits = fits && other[1] != number
			}
			for _, pin := range pinned {
				fits = fits && pin[1] == number && (pin[2] == "" || pin[2] == strconv.Itoa(90*rotation))
			}
			if fits {
				t.Errorf("after %v, tile %s fits when turned %d times: %s", assignments, number, rotation, words)
			}
		}
	}
	return true
}

// noDigitSuits starts from all primes of the digit sum, and applies only the rules that the sentence names.
// It leaves out the sentences with a rule on single cells or on pairs of lines.
func noDigitSuits(t *testing.T, r kind.Record, assignments []string, words string) bool {
	cell := all(`^No digit in r(\d)c(\d) suits`, words)
	if cell == nil || all(`no 0|only 1|must be \d|same prime`, words) != nil {
		return false
	}
	p := testkit.Must(source.ReadPrimes(r.Text, r.Options))(t)
	var allowed []string
	backwards, palindrome := all(`prime backwards \((\d+) is not\)`, words), all(`palindrome \(such as (\d+)\)`, words)
	for _, prime := range (primes.Puzzle{Sum: p.Sum, Size: p.Size}).Primes() {
		digits := prime.String()
		slices.Reverse(prime)
		reversed := testkit.Must(strconv.Atoi(prime.String()))(t)
		isReversible, isPalindrome := big.NewInt(int64(reversed)).ProbablyPrime(0), digits == prime.String()
		if backwards != nil && backwards[0][1] == digits && isReversible ||
			palindrome != nil && palindrome[0][1] == digits && !isPalindrome {
			t.Errorf("after %v, %s is no example: %s", assignments, digits, words)
		}
		if (backwards == nil || isReversible) && (palindrome == nil || !isPalindrome) {
			allowed = append(allowed, digits)
		}
	}
	row, col, suiting := int(cell[0][1][0]-'1'), int(cell[0][2][0]-'1'), []byte("0123456789")
	for _, line := range all(`(row|column|diagonal)(?: \d)? \(([\d_]+)\)`, words) {
		at, pattern := col, regexp.MustCompile(strings.ReplaceAll(line[2], "_", "."))
		if line[1] == "column" {
			at = row
		}
		suiting = slices.DeleteFunc(suiting, func(digit byte) bool {
			return !slices.ContainsFunc(allowed, func(digits string) bool { return digits[at] == digit && pattern.MatchString(digits) })
		})
	}
	if len(suiting) > 0 {
		t.Errorf("after %v, %s would do: %s", assignments, suiting, words)
	}
	return true
}

// noDigitWorks takes a column's arithmetic in base 10, and what is said of the two sides of a single condition.
func noDigitWorks(t *testing.T, r kind.Record, assignments []string, words string) bool {
	p := testkit.Must(source.ReadAlphametic(r.Text, r.Options))(t)
	base := p.Options().Base
	if found := all(`: ((?:\d \+ )*\d)(?: \+ a carry of (\d+))? ends in (\d), not (\d)\.$`, words); found != nil {
		column, sum := found[0], 0
		for _, digit := range strings.Split(column[1]+" + "+column[2], " + ") {
			n, _ := strconv.Atoi(digit)
			sum += n
		}
		if strconv.Itoa(sum%base) != column[3] || column[3] == column[4] {
			t.Errorf("after %v: %s", assignments, words)
		}
		return true
	}
	stuck := all(`^No digit that is left works for (\S+)\.`, words)
	if stuck == nil || len(p.Conditions()) > 1 || len(p.Letters())-len(assignments) > 3 || base > 10 ||
		slices.Contains(p.Letters(), alphametic.Wildcard) {
		return false
	}
	const objection = `With ([\d, or]+), the (?:left side is (?:at least (\d+) )?(less|more)|` +
		`two sides (?:end in|differ in their last (\d+)))`
	for _, said := range all(objection, words) {
		for _, digit := range all(`\d`, said[1]) {
			eachCompletion(p, append(slices.Clip(assignments), stuck[0][1]+"="+digit[0]), func(s alphametic.Solution) {
				left, leftErr := p.Value(p.Conditions()[0].Left, s)
				right, rightErr := p.Value(p.Conditions()[0].Right, s)
				if leftErr != nil || rightErr != nil {
					return
				}
				difference := new(big.Rat).Sub(left, right)
				gap, _ := strconv.Atoi(said[2])
				columns, _ := strconv.Atoi(said[4])
				modulus := new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(max(1, columns))), nil)
				if said[3] == "" && new(big.Int).Mod(difference.Num(), modulus).Sign() == 0 ||
					said[3] != "" && (difference.Sign() != map[string]int{"less": -1, "more": 1}[said[3]] ||
						new(big.Rat).Abs(difference).Cmp(big.NewRat(int64(gap), 1)) < 0) {
					t.Errorf("the sides of %s differ by %v after %v: %s", p.Format(s), difference, assignments, words)
				}
			})
		}
	}
	return true
}

func eachCompletion(p *alphametic.Puzzle, assignments []string, visit func(alphametic.Solution)) {
	s := make(alphametic.Solution, len(p.Letters()))
	for l := range s {
		name := p.Name(alphametic.Letter(l))
		at := slices.IndexFunc(assignments, func(c string) bool { return strings.HasPrefix(c, name+"=") })
		for digit := 0; at < 0 && digit < p.Options().Base; digit++ {
			if !slices.ContainsFunc(assignments, func(c string) bool { return strings.HasSuffix(c, fmt.Sprint("=", digit)) }) {
				eachCompletion(p, append(slices.Clip(assignments), fmt.Sprint(name, "=", digit)), visit)
			}
		}
		if at < 0 {
			return
		}
		s[l] = alphametic.Digit(assignments[at][len(assignments[at])-1] - '0')
	}
	visit(s)
}

// No solution may lie behind a dead end or a value that is ruled out.
func TestTracesOfDPLLAreTrue(t *testing.T) {
	eachPuzzle(t, 4, func(t *testing.T, p solvedPuzzle) {
		request, solutions := search.Request{Solver: search.DPLL, Encoding: "auto+unpruned"}, p.solutionsOf(t)
		if p.Kind.Name == "primes" && p.Slots > 16 || len(solutions) > 200 {
			return
		}
		positions := p.Positions()
		var guesses [][]kind.Assignment
		summary, found := watch(t, p.Puzzle, request, func(s trace.Step) {
			if s.Event == trace.Place {
				guesses = append(guesses[:s.Depth-1], nil)
				for _, assignment := range s.Assignments {
					guesses[s.Depth-1] = append(guesses[s.Depth-1], testkit.Must(positions.ReadAssignment(assignment))(t))
				}
			}
			if slices.ContainsFunc(guesses, func(assignments []kind.Assignment) bool { return assignments == nil }) ||
				p.Givens.List() != nil && p.Tiles != nil {
				return // The decision was on an auxiliary variable, or twins may differ by a pin.
			}
			for text, solution := range solutions {
				if extends(solution, slices.Concat(guesses...)...) &&
					(s.Event == trace.DeadEnd ||
						slices.ContainsFunc(s.Struck, func(c kind.Assignment) bool { return extends(solution, c) })) {
					t.Errorf("step %d loses %s: %s", s.Number, text, s.Text)
				}
			}
		})
		p.expectAll(t, "dpll", found)
		if plain := testkit.Must(search.Run(t.Context(), p.Puzzle, request, nil))(t); plain.Stats.Nodes != summary.Stats.Nodes {
			t.Errorf("%d nodes traced, and %d untraced", summary.Stats.Nodes, plain.Stats.Nodes)
		}
	})
}
