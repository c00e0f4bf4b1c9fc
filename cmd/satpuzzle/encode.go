package main

import (
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/search"
)

func encodeCommand() *cli.Command {
	return &cli.Command{
		Name: "encode", Usage: "write a puzzle as DIMACS CNF", ArgsUsage: "KIND [INPUT]",
		Description: `The comments hold all that decode needs, and the projection for model counters.

Examples:
  satpuzzle encode alphametic SEND+MORE=MONEY -o money.cnf
  satpuzzle encode jigsaw board.txt --encoding piece-cell --stats -o board.cnf`,
		Flags: append([]cli.Flag{
			encodingFlag("`NAME` of the encoding"),
			switchFlag("no-comments", "write bare DIMACS, which decode cannot read"),
			shardFlag(), statsFlag(), outputFlag(),
		}, kindFlags(ofPuzzles)...),
		Action: runEncode,
	}
}

func runEncode(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, encoding, shard := f.puzzleReader(k), f.encoding(k, c.String("encoding")), f.shard()
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	started := time.Now()
	formula, err := search.Export(c.Context, puzzle, encoding, shard)
	if err != nil {
		return err
	}
	if reason := puzzle.Obstacle(); reason != "" {
		note("no solution: %s", reason)
	}
	encoded := time.Now()
	if err := formula.WriteDIMACS(out, cnf.WriteOptions{NoComments: c.Bool("no-comments")}); err != nil {
		return err
	}
	if c.Bool("stats") {
		printFormulaStats(formula, encoded.Sub(started).Seconds(), time.Since(encoded).Seconds())
	}
	return out.commit()
}
