package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var (
	answerFormats = []present.Format{present.Auto, present.Plain, present.Pretty, present.JSON, present.SVG}
	countFormats  = []present.Format{present.Plain, present.JSON}
)

func searchFlags(formats []present.Format) []cli.Flag {
	return slices.Concat(
		[]cli.Flag{valueFlag("limit", "stop after `N` solutions"), formatFlag(formats), timeoutFlag(), outputFlag()},
		inCategory(solverFlags,
			flagWithDefault("solver", "use the solver `NAME`, such as gophersat or backtrack; see 'satpuzzle help solvers'", search.Auto),
			encodingFlag(encode.Auto), valueFlag("jobs", "search with `N` processes at once (default: 1)"), shardFlag(), statsFlag()),
		kindFlags(ofPuzzles), batchFlags(), orderFlags(solveInOrder))
}

const solverFlags = "Solver flags"

func objectiveFlags(k *kind.Kind) []cli.Flag {
	return onlyIf(k.HasObjective,
		valueFlag("maximize", "print a solution that gives the expression `EXPR` its largest value"),
		valueFlag("minimize", "print a solution that gives the expression `EXPR` its smallest value"))
}

func solveCommand() *cli.Command {
	return &cli.Command{
		Category: basicCommands, Usage: "solve a puzzle and print the answer", ArgsUsage: "KIND [INPUT] [flags]",
		Description: aboutInput + `

On a terminal the solution is drawn. In a pipe or a file, the answer has the plain format that
programming contests use for the puzzle.

Examples:
# List every solution of a sum.
$ satpuzzle solve alphametic SEND+MORE=MONEY --all --format plain
Yes
9567+1085=10652

# Find the prime squares with the digit sum 11 and a 1 at the top left.
$ satpuzzle solve primes 11 1

# Solve a board from a file. The second command draws the solution as a picture.
$ satpuzzle solve jigsaw board.txt
$ satpuzzle solve jigsaw board.txt --format svg -o board.svg`,
		Flags: slices.Concat(
			[]cli.Flag{switchFlag("all", "print every solution")}, searchFlags(answerFormats), perKind(objectiveFlags),
			inCategory(solverFlags, fileFlag("proof", "if there is no solution, write a proof of that to `FILE`, in DRAT format; "+
				"the solver must be gophersat, cadical or kissat"))),
		Action: func(c *cli.Context) error { return runSearch(c, answerFormats, false) },
	}
}
