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
		Usage: "judge an answer", ArgsUsage: "KIND PUZZLE ANSWER",
		Description: `PUZZLE and ANSWER are files; one of them may be -.
It prints "accepted", or "rejected" with the place and cause and exits 1.

Examples:
  satpuzzle check jigsaw board.txt answer.txt
  ./my-solution < test.txt | satpuzzle check primes test.txt -`,
		Flags: append(kindFlags(ofPuzzles),
			&cli.StringFlag{
				Name: "jury", TakesFile: true,
				Usage: "verify the jury's answer in `FILE`, and trust it in place of a search; exit 3 if it is wrong",
			},
			valueFlag("timeout", "give up after this `TIME` on an answer that takes a search, such as NONE"), outputFlag()),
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
	f.FailIf(len(args) != 2, "check takes a kind, a puzzle file and an answer file")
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
		say("that rests on the jury's word, which no search has verified")
	}
	if _, err := fmt.Fprintln(out, verdict); err != nil {
		return err
	}
	if err := out.commit(); err != nil {
		return err
	}
	return code
}
