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
		Category: otherCommands, Usage: "combine the results of a search that was split with --shard", ArgsUsage: "RESULT... [flags]",
		Description: `A long search can be split into parts, called shards, to run on several machines. With --shard K/N,
solve or count searches only part K of N. Each RESULT is the JSON output of such a run, or a folder
that is searched for .json files.

The command checks the solutions again and prints the whole answer. If that needs a shard which is
missing or unfinished, it names the shard and exits with code 4.

Examples:
$ satpuzzle count primes 11 1 --shard 1/2 --format json -o part1.json
$ satpuzzle count primes 11 1 --shard 2/2 --format json -o part2.json
$ satpuzzle merge part1.json part2.json
3`,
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
		return errors.New("these shards hold only counts, so there is no solution to draw")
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
