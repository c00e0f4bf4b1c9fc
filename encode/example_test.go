package encode_test

import (
	"context"
	"fmt"
	"log"

	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/sat"
)

// This goes all the way from text to answer: parse, encode, solve and decode.
func Example() {
	ctx := context.Background()
	puzzle, err := alphametic.Parse("SEND+MORE=MONEY", alphametic.Options{})
	if err != nil {
		log.Fatal(err)
	}

	formula, err := encode.Alphametic(ctx, puzzle, encode.Options{Encoding: encode.Textbook})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("variable 3 says that %s\n", formula.Name(3))

	decoder, err := decode.Alphametic(formula)
	if err != nil {
		log.Fatal(err)
	}
	for model, err := range sat.Models(ctx, formula, sat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		solution, err := decoder.Solution(model) // This also checks the rules.
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Format(solution))
	}
	// Output:
	// variable 3 says that S is 2
	// 9567+1085=10652
}
