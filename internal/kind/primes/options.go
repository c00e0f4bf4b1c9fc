package primes

import (
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// readRules returns the puzzle that the options describe, with the sum and the corner left open.
func readRules(s *settings.Settings) primes.Puzzle {
	o := options.ReadPrimes(s, primes.MinSize, primes.MaxSize)
	return primes.Puzzle{Sum: primes.AnySum, Corner: primes.AnyCorner, Size: o.Size, Reversible: o.Reversible, Distinct: o.Distinct}
}

func newParser(s *settings.Settings) kind.Parser {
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
