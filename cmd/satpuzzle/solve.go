package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var (
	answerFormats = []present.Format{present.Auto, present.Plain, present.Pretty, present.JSON, present.SVG}
	countFormats  = []present.Format{present.Plain, present.JSON}
)

func searchFlags(formats []present.Format) []cli.Flag {
	return slices.Concat([]cli.Flag{
		valueFlag("limit", "stop at `N` solutions"),
		&cli.StringFlag{
			Name: "solver", Value: string(search.Auto),
			Usage: "`NAME`: auto (gophersat, which backtracking joins if it is slow), gophersat, backtrack, naive, dpll, race, " +
				"cadical, kissat, minisat, picosat, cryptominisat, clasp, z3, glucose, or a command line",
		},
		encodingFlag("`NAME` of the encoding", encode.Auto),
		orderFlag("backtrack, and fill the cells in this"), formatFlag(formats),
		batchFlag(), timeoutFlag(),
		valueFlag("jobs", "use `N` processes (default: 1)"),
		shardFlag(), statsFlag(), outputFlag(),
	}, kindFlags(ofPuzzles))
}

func solveCommand() *cli.Command {
	return &cli.Command{
		Usage: "print a puzzle's answer", ArgsUsage: "KIND [INPUT]",
		Description: `Examples:
  satpuzzle solve alphametic SEND+MORE=MONEY --all
  satpuzzle solve alphametic 'AB*C=DE; C=7' --format json
  satpuzzle solve primes 11 1
  satpuzzle solve jigsaw board.txt --timeout 1m`,
		Flags: slices.Concat([]cli.Flag{
			switchFlag("all", "list every solution"),
			valueFlag("maximize", "alphametic: print one solution for which `EXPR` is greatest"),
			valueFlag("minimize", "alphametic: print one solution for which `EXPR` is least"),
			valueFlag("proof", "if there is no solution, write a DRAT proof to `FILE` (gophersat, cadical, kissat)"),
		}, searchFlags(answerFormats)),
		Action: func(c *cli.Context) error { return runSearch(c, answerFormats, false) },
	}
}
