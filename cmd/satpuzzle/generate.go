package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var generateFormats = []present.Format{present.Plain, present.SVG}

func generateCommand() *cli.Command {
	return &cli.Command{
		Category: makingCommands, Usage: "make new puzzles", ArgsUsage: "KIND [flags]",
		Description: `The puzzles are printed in the format that the other commands read. The same flags always give the
same puzzles, so change --seed to get others.

Examples:
# Make a board of 6 rows and 8 columns, with 9 edge colours.
$ satpuzzle generate jigsaw --size 6x8 --letters 9 --seed 7

# Draw the pieces of a board that has only one solution, to print and cut out.
$ satpuzzle generate jigsaw --size 4x5 --letters 8 --unique --format svg -o pieces.svg

# Make three inputs for squares of 6 by 6 digits. They need not have a solution.
$ satpuzzle generate primes --size 6 --limit 3

# Find easy sums of everyday words, each with exactly one solution.
$ satpuzzle generate alphametic --level easy --limit 3

# Find such sums among words of your own.
$ satpuzzle generate alphametic --words words.txt`,
		Flags: slices.Concat([]cli.Flag{
			valueFlag("seed", "start the random choices from the number `N` (default: 1)"),
			flagWithDefault("format", "write the output in this `FORMAT`: plain, or svg for a puzzle that has pieces", generateFormats[0]),
			valueFlag("timeout", "give up after this `TIME`, such as 10s or 2m"), outputFlag(),
		}, kindFlags(ofGenerators), perKind(func(k *kind.Kind) []cli.Flag {
			return onlyIf(k.Generator.Plants, fileFlag("answer", "also write the solution that the puzzle was made from to `FILE`"))
		})),
		Action: runGenerate,
	}
}

func runGenerate(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	f.FailIf(len(args) > 0, "generate takes a kind and flags, but no input")
	work, format := midend.ReadGenerator(k, &f.Settings), f.format(generateFormats)
	f.FailIf(format == present.SVG && !k.Generator.Draws, "generate %s writes plain text only", k.Name)
	f.FailIf(f.Has("answer") && !k.Generator.Plants, "generate %s cannot write --answer; pass its puzzles to solve --batch instead", k.Name)
	f.besideOutput("answer")
	ctx, cancel := midend.WithTimeout(c.Context, midend.ReadTimeout(&f.Settings, 0))
	defer cancel()
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	answer := &output{Writer: io.Discard}
	if f.Has("answer") {
		if answer.file, err = createFile(f.Text("answer")); err != nil {
			return err
		}
		answer.Writer = answer.file
	}
	defer answer.discard()
	if err := f.fetchDocuments(k.Generator.Options); err != nil {
		return err
	}
	var progress atomic.Pointer[kind.Progress]
	var found atomic.Int64
	closing := ""
	defer showProgress(func(elapsed time.Duration) string { return generating(elapsed, progress.Load(), found.Load()) })()
	err = work(ctx, kind.Workshop{
		Note:     func(n *note.Note) { say("%s", describe(n)) },
		Progress: func(p kind.Progress) { progress.Store(&p) },
		Take: func(made kind.Made) error {
			if _, err := io.WriteString(answer, made.Answer); err != nil {
				return err
			}
			isFirst := found.Add(1) == 1
			if format == present.SVG {
				return picture.Write(out, made.Picture)
			}
			if isFirst && len(made.Rules) > 0 {
				made.Text = settings.Line(made.Rules) + made.Text
				if k.OneLine {
					closing = settings.EndLine
				}
			}
			_, err := io.WriteString(out, made.Text)
			return err
		},
	})
	if closing != "" { // This is written after a timeout too, since standard output keeps the puzzles so far.
		_, closingErr := io.WriteString(out, closing)
		err = cmp.Or(err, closingErr)
	}
	if err == nil {
		err = out.commit()
	}
	if err != nil {
		return err
	}
	return answer.commit()
}

// fetchDocuments replaces each file name by the file's text.
func (f *flagReader) fetchDocuments(options []settings.Option) error {
	for _, o := range options {
		if o.Arity == settings.Document && f.Has(o.Name) {
			content, name, err := readText(f.c.Context, f.Text(o.Name))
			if err != nil {
				return err
			}
			f.Values[o.Name], f.Origins[o.Name] = []string{content}, name
		}
	}
	return nil
}

func generating(elapsed time.Duration, p *kind.Progress, found int64) string {
	switch {
	case p == nil:
		return "searching"
	case p.Total == 0:
		return text.Count(p.Done, p.Thing) + " tried"
	}
	return fmt.Sprintf("%d of %s tried%s, %d found so far",
		p.Done, text.Count(p.Total, p.Thing), text.TimeLeft(elapsed, p.Done, p.Total), found)
}
