package primes

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

var guide = kind.Guide{
	Title: "Prime squares", Claim: "r2c3=5",
	HowToType: "Give two numbers: the sum of the digits in every row, column and diagonal, and the digit at the top left.",
	Examples:  []kind.Example{{Title: "The sample of IOI 1994", Text: "11 1"}, {Title: "Many squares", Text: "23 3"}, {Title: "None", Text: "12 1"}},
}

func (p adapter) summary() string {
	return fmt.Sprintf("Five rows, five columns and two diagonals of primes whose digits add up to %d, with %d at the top left.", p.Sum, p.Corner)
}
