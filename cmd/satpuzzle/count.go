package main

import "github.com/urfave/cli/v2"

func countCommand() *cli.Command {
	return &cli.Command{
		Usage: "print the number of solutions", ArgsUsage: "KIND [INPUT]",
		Description: `With --limit 2, this is the test for a unique solution: it prints 0, 1 or 2.

Examples:
  satpuzzle count alphametic AB+BA=CC
  satpuzzle count jigsaw board.txt --up-to-rotation --limit 2
  satpuzzle count alphametic --batch sums.txt --jobs 4`,
		Flags:  searchFlags(countFormats),
		Action: func(c *cli.Context) error { return runSearch(c, countFormats, true) },
	}
}
