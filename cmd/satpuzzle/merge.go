package main

import (
	"errors"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/midend/shard"
)

func mergeCommand() *cli.Command {
	return &cli.Command{
		Usage: "join the results of --shard runs", ArgsUsage: "RESULT.json|FOLDER...",
		Description: `A folder stands for the .json files in and below it.
It verifies the solutions again. If the answer needs a shard that is missing
or unfinished, it names the shard and exits 4.

Example:
  for k in 1 2 3; do satpuzzle solve primes 23 7 --shard $k/3 -o part$k.json; done
  satpuzzle merge part*.json`,
		Flags:  []cli.Flag{formatFlag(answerFormats), outputFlag()},
		Action: runMerge,
	}
}

func runMerge(c *cli.Context) error {
	f := readFlags(c)
	format := f.format(answerFormats)
	f.FailIf(c.NArg() == 0, "merge needs the JSON files that --shard runs wrote")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	paths, err := expandFolders(c.Args().Slice(), ".json")
	if err != nil {
		return err
	}
	var results []shard.Result
	for _, path := range paths {
		more, err := readWith(c.Context, path, func(r io.Reader) ([]shard.Result, error) { return shard.Read(path, r) })
		if err != nil {
			return err
		}
		results = append(results, more...)
	}
	merged, err := shard.Merge(c.Context, results)
	if err != nil {
		return err
	}
	if merged.CountOnly && format == present.SVG {
		return errors.New("these shards hold only counts, which make no picture")
	}
	style := out.style(format)
	style.Listing, style.CountOnly = true, merged.CountOnly
	answer := present.NewAnswer(out, merged.Puzzle, style)
	if !merged.CountOnly && (merged.Undecided == nil || format == present.JSON) {
		if err := answer.AddAll(merged.Solutions); err != nil {
			return err
		}
	}
	return out.finish(answer, midend.Result{Outcome: merged.Outcome, Puzzle: merged.Puzzle, Err: merged.Undecided})
}
