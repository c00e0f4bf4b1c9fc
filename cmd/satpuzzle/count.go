package main

import "github.com/urfave/cli/v2"

func countCommand() *cli.Command {
	return &cli.Command{
		Category: basicCommands, Usage: "print the number of solutions", ArgsUsage: "KIND [INPUT] [flags]",
		Description: aboutInput + `

To test whether a solution is unique, use --limit 2. The count is then 0, 1, or 2 for "several".

Examples:
$ satpuzzle count alphametic TWO+TWO=FOUR
7

$ satpuzzle count primes 11 1
3

# Test whether a board has just one solution, apart from rotations of the whole board.
$ satpuzzle count jigsaw board.txt --up-to-rotation --limit 2
1

# Count the solutions of each line of a file, four lines at a time.
$ satpuzzle count alphametic --batch sums.txt --jobs 4`,
		Flags:  searchFlags(countFormats),
		Action: func(c *cli.Context) error { return runSearch(c, countFormats, true) },
	}
}
