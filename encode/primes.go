package encode

import (
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// textbookPrimes states a prime square with a variable for each cell and digit.
//
// A line is a row, a column or a diagonal. The variables are
//
//	holds(c, d)   cell c holds the digit d
//	reads(l, p)   line l is p, for each prime p that has the digit sum
//
// The tuned encoder, in internal/primes, first prunes the digits and primes that the corner rules out.
// It then needs no variable for a prime: it forbids each smallest part of a line that no prime completes.
func textbookPrimes(b *gadget.Builder, p primes.Puzzle) {
	digits, candidates, lines := gadget.Range(0, 9), p.Primes(), primes.Lines()
	cells := make([]gadget.OneHot, len(primes.Square{}))
	for cell := range cells {
		cells[cell] = b.NewSlot(cnf.Slot(cell), digits, gadget.Each(fmt.Sprintf("r%dc%d holds", cell/5+1, cell%5+1), digits))
	}
	holds := func(cell primes.Cell, digit primes.Digit) cnf.Lit { return cells[cell].Is(int(digit)) }

	reads := make([][]cnf.Lit, len(lines)) // by line and candidate
	for line := range lines {
		reads[line] = b.NewGroup(len(candidates), func(i int) string {
			return primes.LineName(line) + " reads " + strings.Trim(strings.ReplaceAll(fmt.Sprint(candidates[i]), " ", ""), "[]")
		})
	}

	// (1) For each cell c:  Σ_d holds(c, d) = 1.
	b.Begin("each cell holds one digit")
	for _, cell := range cells {
		b.ExactlyOne(cell.Lits)
	}

	// (2) holds(top left, corner).
	b.Begin("the corner is given")
	b.Clause(holds(0, p.Corner))

	// (3) For each line l:  ⋁ₚ reads(l, p).
	// Two primes would differ in a cell, so (1) and (4) forbid a second.
	b.Begin("each line selects a prime")
	for line := range lines {
		b.Clause(reads[line]...)
	}

	// (4) For each line l, prime p and place i:  reads(l, p) → holds(lᵢ, pᵢ).
	b.Begin("a selected prime shows its digits")
	for line, lineCells := range lines {
		for i, prime := range candidates {
			for place, cell := range lineCells {
				b.Implies(reads[line][i], holds(cell, prime[place]))
			}
		}
	}
}
