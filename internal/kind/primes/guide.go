package primes

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

//go:embed help.txt
var help string

var guide = kind.Guide{
	Summary: "fill a square with digits so that every row, column and diagonal is prime", Help: help,
	Title: "Prime squares", AssignmentForm: "r2c3=5",
	Naive: "The naive search fills the cells column by column, with each digit that lets every line through the cell still start a prime.",
	Tuned: "Tuned backtracking puts a digit only where every line through the cell can still become a prime. " +
		"Unless it is given an order, it fills the bottom row first, and then the cell whose lines are fullest.",
	Orders: &kind.Orders{
		Names: []string{"rows", "columns"}, Grid: "a grid that numbers the cells",
		Own: "Every digit of the bottom row ends a prime, " +
			"so it is 1, 3, 7 or 9. Few primes have only those digits, so starting with that row meets the dead ends early.",
	},
	Goal: "Fill a square with digits so that every row, column and diagonal is a prime, and all have the same digit sum.",
	HowToType: "Give two numbers: the sum of the digits in every row, column and diagonal, and the digit at the top left. " +
		"Either may be “any”.",
	Examples: []kind.Example{
		{Title: "The sample of IOI 1994", Text: "11 1"},
		{Title: "A small one, to watch", Text: "22 7", Options: "size=4"},
		{Title: "Prime both ways, and all different", Text: "any any", Options: "size=4 reversible distinct"},
		{Title: "Many squares", Text: "23 3"},
		{Title: "None", Text: "12 1"},
	},
}

func (p adapter) summary() string {
	summary := fmt.Sprintf("A %d×%[1]d square in which each row, column and diagonal is a %s", p.Side(), p.prime())
	if p.Distinct {
		summary += ", no two the same"
	}
	if p.Corner != primes.AnyCorner {
		summary += fmt.Sprintf(", and which has %d at the top left", p.Corner)
	}
	if pins := p.pins(); pins != nil {
		summary += "; given " + text.List(pins, "and")
	}
	return summary + "."
}

// prime says in words what each line must be.
func (p adapter) prime() string {
	words := "prime"
	if p.Reversible && p.Distinct {
		words = "reversible prime, not a palindrome,"
	} else if p.Reversible {
		words = "reversible prime"
	}
	if p.Sum != primes.AnySum {
		words += fmt.Sprint(" with the digit sum ", p.Sum)
	}
	return strings.TrimSuffix(words, ",")
}
