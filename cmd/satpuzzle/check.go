package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Category: basicCommands, Usage: "check whether an answer to a puzzle is right", ArgsUsage: "KIND PUZZLE ANSWER [flags]",
		Description: `PUZZLE is a file, or the puzzle itself in one argument. ANSWER is a file in the format that solve
prints. Either file may be - for standard input.

The command prints "accepted", or it prints "rejected" with the reason and exits with code 1.

Examples:
$ echo 9567+1085=10652 | satpuzzle check alphametic SEND+MORE=MONEY -
accepted

$ satpuzzle solve jigsaw board.txt -o answer.txt
$ satpuzzle check jigsaw board.txt answer.txt
accepted

# Check the output of your own program.
$ echo 11 1 | ./my-program | satpuzzle check primes '11 1' -`,
		Flags: append(kindFlags(ofPuzzles),
			fileFlag("jury", "compare with the reference answer in `FILE` instead of solving the puzzle; "+
				"exit with code 3 if the reference is wrong"),
			valueFlag("timeout", "give up after this `TIME` if the check needs a search, as the answer NONE does"), outputFlag()),
		Action: runCheck,
	}
}

func runCheck(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, timeout := f.puzzleReader(k), midend.ReadTimeout(&f.Settings, 0)
	f.FailIf(len(args) != 2, "check needs a puzzle and an answer: satpuzzle check KIND PUZZLE ANSWER")
	f.oneStandardInput(slices.Concat(args, f.Values["jury"])...)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzle, err := reader.read(c.Context, args[:1])
	if err != nil {
		return err
	}
	ctx, cancel := midend.WithTimeout(c.Context, timeout)
	defer cancel()
	var reference *kind.Answer
	if f.Has("jury") {
		reference, err = readWith(ctx, f.Text("jury"), func(r io.Reader) (*kind.Answer, error) {
			return judge.ReadReference(ctx, puzzle, r)
		})
		if err != nil {
			return err
		}
	}
	answer, err := openInput(ctx, args[1])
	if err != nil {
		return err
	}
	defer answer.close()
	defer showProgress(func(time.Duration) string { return "searching, to check the answer" })()
	problem, err := judge.Answer(ctx, puzzle, answer, reference)
	if errors.Is(err, judge.ErrReference) {
		return named(f.Text("jury"), err)
	} else if err != nil {
		return named(answer.name, err)
	}
	verdict, code := "accepted", exitAnswer
	if problem != "" {
		verdict, code = text.Printable("rejected: "+answer.name+": "+problem), exitRejected
	} else if reference != nil && judge.IsUnverified(puzzle, *reference) {
		say("this verdict trusts the reference answer in --jury, which no search has verified")
	}
	if _, err := fmt.Fprintln(out, verdict); err != nil {
		return err
	}
	if err := out.commit(); err != nil {
		return err
	}
	return code
}
