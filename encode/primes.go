package encode

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// textbookPrimes states a prime square with a variable for each cell and digit.
//
// A line is a row, a column or a diagonal. The variables are
//
//	holds(c, d)   cell c holds the digit d
//	reads(l, p)   line l is p, for each prime p of the right length and digit sum
//
// Where lines must be reversible, the primes p are only those that are prime backwards too.
//
// This file imports only public packages, so it can be copied into a program and changed there.
//
// The tuned encoder, in internal/primes, first prunes the digits and primes that the corner rules out.
// It then needs no variable for a prime: it forbids each minimal part of a line that no prime completes.
func textbookPrimes(b *constraint.Builder, p primes.Puzzle) {
	digits, candidates, lines := constraint.Range(0, 9), p.Primes(), p.Lines()
	cells := make([]constraint.OneHot, p.Cells())
	for cell := range cells {
		cells[cell] = b.NewOneHot(p.CellName(primes.Cell(cell))+" holds", digits)
		b.BindSlot(cnf.Slot(cell), cells[cell])
	}
	holds := func(cell primes.Cell, digit primes.Digit) cnf.Lit { return cells[cell].Is(int(digit)) }

	reads := make([][]cnf.Lit, len(lines)) // reads is indexed by line and candidate.
	for line := range lines {
		reads[line] = b.NewVars(len(candidates), constraint.Each(p.LineName(line)+" reads", candidates))
	}

	// (1) For each cell c:  Σ_d holds(c, d) = 1.
	b.Begin("each cell holds one digit")
	for _, cell := range cells {
		b.ExactlyOne(cell.Lits)
	}

	// (2) For the corner and each pin, with its cell c and digit d:  holds(c, d).
	b.Begin("the corner and the pins are given")
	for _, given := range p.Givens() {
		b.Clause(holds(p.CellOf(given), given.Digit))
	}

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

	// (5) If lines must be distinct, then for each prime p:  Σₗ reads(l, p) ≤ 1.
	// If they are reversible too, p and its reverse count as one prime.
	if p.Distinct {
		b.Begin("no two lines are the same prime")
		for _, alike := range sameReadings(candidates, p.Reversible) {
			var readers []cnf.Lit
			for line := range lines {
				for _, i := range alike {
					readers = append(readers, reads[line][i])
				}
			}
			b.AtMostOne(readers)
		}
	}
}

// sameReadings puts each prime's index into a group of its own, or into one with its reverse.
func sameReadings(ascending []primes.Prime, withReverse bool) (groups [][]int) {
	for i, prime := range ascending {
		reverse := slices.Clone(prime)
		slices.Reverse(reverse)
		switch j, _ := slices.BinarySearchFunc(ascending, reverse, slices.Compare); {
		case !withReverse:
			groups = append(groups, []int{i})
		case i < j:
			groups = append(groups, []int{i, j})
		}
	}
	return groups
}
