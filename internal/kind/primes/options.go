package primes

import (
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

var ruleOptions = []kind.Option{
	{Name: "size", Label: "Side of the square", Sample: "5", IsCommon: true, Usage: "the side, `N` or NxN, from 2 to 7 (default: 5)"},
	{Name: "reversible", Label: "Lines are prime backwards too", Arity: kind.Switch, Usage: "every line is prime backwards too"},
	{
		Name: "distinct", Label: "No two lines are the same", Arity: kind.Switch,
		Usage: "no two lines are the same prime, nor if reversible any two of their readings",
	},
}

var puzzleOptions = append([]kind.Option{{
	Name: "pin", Label: "Given digits", Sample: "r3c3=3 r1c2=1 …", Arity: kind.Repeated, Usage: "give a cell its digit, as in `r3c3=3`; repeats",
}}, ruleOptions...)

// readRules leaves the sum and the corner open.
func readRules(s *kind.Settings) primes.Puzzle {
	p := primes.Puzzle{Sum: primes.AnySum, Corner: primes.AnyCorner, Reversible: s.Has("reversible"), Distinct: s.Has("distinct")}
	if s.Has("size") {
		rows, cols, hasBoth := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(s.Text("size")), "x")
		side, err := strconv.Atoi(rows)
		if err != nil || hasBoth && cols != rows || side < primes.MinSize || side > primes.MaxSize {
			s.Fail(note.New("%v takes the side of the square, from %d to %d, not %s", note.Set("size"), primes.MinSize, primes.MaxSize, text.Quote(s.Text("size"))))
		} else {
			p.Size = side
		}
	}
	return p
}

func newParser(s *kind.Settings) kind.Parser {
	rules := readRules(s)
	return func(input string) (r kind.Reading, _ error) {
		typed, err := primes.Parse(input)
		if err != nil {
			return r, err
		}
		p := rules
		p.Sum, p.Corner = typed.Sum, typed.Corner
		r.Puzzle, err = adapter{p}.with(s.Values["pin"])
		return r, err
	}
}
