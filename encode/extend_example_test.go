package encode_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/satpuzzle/satpuzzle/audit"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/sat"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// This example adds a constraint to a formula: the prime square must equal its transpose.
func ExampleLiteral() {
	ctx := context.Background()
	f := must(encode.Primes(ctx, primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{}))
	holds := func(row, col, digit int) cnf.Lit {
		return must(encode.Literal(f, fmt.Sprintf("r%dc%d=%d", row, col, digit)))
	}
	b := constraint.New(f)
	for row := 1; row <= 5; row++ {
		for col := 1; col < row; col++ {
			for digit := range 10 {
				b.Implies(holds(row, col, digit), holds(col, row, digit))
			}
		}
	}

	decoder := must(decode.Primes(f))
	for model, err := range sat.Models(ctx, f, sat.Options{}) {
		fmt.Println(must(decoder.Solution(must(model, err))))
	}
	// Output:
	// 11351
	// 14033
	// 30323
	// 53201
	// 13313
}

// This example writes an encoder from nothing, and then solves, decodes and audits its formula.
func Example_ownEncoder() {
	ctx := context.Background()
	puzzle := must(alphametic.Parse("A+A+A=BA", alphametic.Options{}))

	f := &cnf.Formula{Source: cnf.Source{Kind: "alphametic", Text: puzzle.String()}}
	b := constraint.New(f)
	digits := constraint.Range(1, 9) // Both letters start a word.
	A, B := b.NewOneHot("A is", digits), b.NewOneHot("B is", digits)
	b.BindSlot(0, A)
	b.BindSlot(1, B)
	b.ExactlyOne(A.Lits)
	b.ExactlyOne(B.Lits)
	for _, d := range digits {
		b.Clause(-A.Is(d), -B.Is(d))
		b.Implies(A.Is(d), A.Is(3*d%10))
		b.Implies(A.Is(d), B.Is(3*d/10))
	}

	decoder := must(decode.Alphametic(f))
	for model, err := range sat.Models(ctx, f, sat.Options{}) {
		fmt.Println(puzzle.Format(must(decoder.Solution(must(model, err)))))
	}

	var file bytes.Buffer
	if err := f.WriteDIMACS(&file, cnf.WriteOptions{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("faithful:", must(audit.Formula(ctx, puzzle, &file, nil)).Faithful)
	// Output:
	// 5+5+5=15
	// faithful: true
}
