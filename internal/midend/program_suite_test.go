package midend_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// wantCases checks that a program's suite has each of the wanted cases, and none that is "bad".
func wantCases(t *testing.T, name string, limit int64, casesOf func(string, []kind.Solution) map[string]bool, wanted int) {
	t.Helper()
	suite, seen := suiteOf(t, name, kind.Program), map[string]bool{}
	for _, p := range suite {
		solutions := testkit.Must(search.Collect(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: limit}))(t)
		for name, holds := range casesOf(p.Words.Plain(), solutions) {
			if name == "bad" && holds {
				t.Errorf("the problem statement rules out %q", p.Words.Plain())
			} else if holds {
				seen[name] = true
			}
		}
	}
	if len(suite) < 20 || len(seen) != wanted {
		t.Errorf("%d puzzles have %d of the %d cases: %v", len(suite), len(seen), wanted, seen)
	}
}

func TestTheBoardsForProgramsCoverTheStatement(t *testing.T) {
	wantCases(t, "jigsaw", 1, func(board string, solutions []kind.Solution) map[string]bool {
		var rows, cols, first int
		testkit.Must(fmt.Sscan(board, &rows, &cols, &first))(t)
		return map[string]bool{
			"bad": solutions == nil || max(rows, cols) > 10, "wide": cols > rows && rows > 1, "tall": rows > cols && cols > 1,
			"one row": rows == 1 && cols > 1, "one column": cols == 1 && rows > 1, "shuffled numbers": first != 1,
			"identical pieces":  strings.Count(board, " a a a a") > 1,
			"a symmetric piece": regexp.MustCompile(" a b a b| b a b a").MatchString(board),
		}
	}, 7)
}

func TestThePrimeSquaresForProgramsCoverTheStatement(t *testing.T) {
	wantCases(t, "primes", 0, func(input string, squares []kind.Solution) map[string]bool {
		return map[string]bool{
			"corner " + input[len(input)-1:]: true, "none": squares == nil, "one": len(squares) == 1, "many": len(squares) > 10,
			"a prime in two rows": slices.ContainsFunc(squares, func(s kind.Solution) bool {
				return len(slices.Compact(slices.Sorted(strings.FieldsSeq(s.Text())))) < 5
			}),
		}
	}, 9+4)
}

func TestTheSumsForProgramsCoverTheStatement(t *testing.T) {
	wantCases(t, "alphametic", 1, func(sum string, solutions []kind.Solution) map[string]bool {
		words := strings.FieldsFunc(sum, func(r rune) bool { return r == '+' || r == '=' })
		letters := len(slices.Compact(slices.Sorted(slices.Values([]byte(strings.Join(words, ""))))))
		return map[string]bool{
			"bad": letters > 10 || slices.ContainsFunc(words, func(word string) bool { return len(word) > 7 }),

			fmt.Sprint(len(words)-1, " addends, solvable: ", solutions != nil): true,

			"ten letters": letters == 10, "only a lone 0": sum == "A+A=A",
			"only a leading zero": sum == "A+A=BA", "only a shared digit": sum == "AB+AB=AC" || sum == "A+BB=BA",
		}
	}, 4*2+4)
}
