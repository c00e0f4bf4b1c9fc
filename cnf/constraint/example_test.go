package constraint_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/sat"
)

// This example chooses two of three fruits, where whoever takes the apple must take the pear.
func Example() {
	b := constraint.New(new(cnf.Formula))
	fruits := b.NewVars(3, constraint.Each("take the", []string{"apple", "pear", "plum"}))
	b.Exactly(2, fruits)
	b.Implies(fruits[0], fruits[1])

	for model, err := range sat.Models(context.Background(), b.Formula, sat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(model.Holds(fruits[0]), model.Holds(fruits[1]), model.Holds(fruits[2]))
	}
	// Unordered output:
	// true true false
	// false true true
}

func ExampleBuilder_AtMostOne() {
	b := constraint.New(new(cnf.Formula))
	b.AtMostOneEncoding = constraint.Ladder
	b.AtMostOne(b.NewOneHot("x is", constraint.Range(1, 3)).Lits)
	if err := b.WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 4 variables, 5 clauses
	// not (x is 1) or not (x is 2)
	// not (x is 1) or (one of (x is 1) to (x is 2))
	// not (x is 2) or (one of (x is 1) to (x is 2))
	// not (one of (x is 1) to (x is 2)) or (x is 1) or (x is 2)
	// not (one of (x is 1) to (x is 2)) or not (x is 3)
}
