package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var compareFormats = []present.Format{present.Plain, present.CSV, present.JSON, present.SVG}

func compareCommand() *cli.Command {
	return &cli.Command{
		Usage: "run solvers and encodings side by side", ArgsUsage: "KIND INPUT...",
		Description: `Each INPUT is a file, a folder or a puzzle. Each run is a process of its own.
If an answer is wrong, or the runs on an input disagree, it says how and exits 1.

Examples:
  satpuzzle compare primes '23 7' '17 3' --encoding all
  satpuzzle compare jigsaw boards/ --solver gophersat,backtrack,cadical --timeout 10s
  satpuzzle compare alphametic --batch sums.txt --all --format svg -o cactus.svg
  satpuzzle compare alphametic --sweep 'length=3..9 unplanted' --program 'python3 mine.py'`,
		Flags: append([]cli.Flag{
			&cli.StringSliceFlag{
				Name: "solver", Usage: "`NAMES` as for solve; repeat the flag, or use commas (default: gophersat,backtrack)",
			},
			encodingFlag("`NAMES` with commas, or all", encode.Auto),
			orderFlag("add a run of backtrack in this"),
			&cli.StringSliceFlag{
				Name: "program", Usage: "also run the `COMMAND`, which reads a puzzle and prints the contest's answer; repeats",
			},
			&cli.StringSliceFlag{Name: "encoder", Usage: "also solve the formula that the `COMMAND` prints, as for audit; repeats"},
			filesFlag(),
			&cli.StringSliceFlag{
				Name: "cnf", Usage: "also solve your DIMACS `FILE` for the one input, as for audit; repeats", TakesFile: true,
			},
			&cli.StringSliceFlag{Name: "map", Usage: "the map `FILE` for every --cnf; or repeat it, once for each", TakesFile: true},
			valueFlag("sweep", "make the inputs from the `OPTIONS` of generate, one with a range or list: 'size=6x6 letters=3..12'"),
			valueFlag("seeds", "sweep `N` inputs for each value (default: 5)"),
			switchFlag("as-exported", "give each SAT solver exactly the formula that encode writes, and no branching order"),
			switchFlag("all", "find and compare every solution"),
			valueFlag("limit", "stop each run at `N` solutions"),
			switchFlag("batch", "read one alphametic or primes puzzle a line"),
			valueFlag("timeout", "stop each run after this `TIME` (default: 1m)"),
			valueFlag("repeat", "report the medians of `N` runs (default: 1)"),
			valueFlag("jobs", "have `N` runs at once, which disturbs their times (default: 1)"),
			&cli.StringFlag{
				Name: "resume", Usage: "append each finished run to the journal `FILE`, and skip those that it holds", TakesFile: true,
			},
			switchFlag("stats", "show every column of the plain table, and every run of a sweep"),
			formatFlag(compareFormats), outputFlag(),
		}, kindFlags(ofPuzzles)...),
		Action: runCompare,
	}
}

func runCompare(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, format, batch := f.puzzleReader(k), f.format(compareFormats), f.batch(k)
	f.findFormulas(args)
	contest := midend.ReadContest(k, &f.Settings, f.solvers())
	contest.Jobs, contest.Measure = f.jobs(), worker.Measure
	sweep := midend.ReadSweep(k, &f.Settings)
	f.FailIf(sweep != nil && (len(args) > 0 || batch), "--sweep makes the inputs, so it goes with no others")
	f.besideOutput("resume")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	var inputs compareInputs
	if sweep != nil {
		inputs, err = reader.sweptInputs(c.Context, sweep, contest.Timeout)
	} else {
		inputs, err = reader.compareInputs(c.Context, args, batch)
	}
	if err != nil {
		return err
	}
	for _, input := range inputs.known {
		if err := contest.Admit(input.Puzzle); err != nil {
			return err
		}
	}
	if f.Has("cnf") {
		if contest.Formulas, err = f.readFormulas(inputs); err != nil {
			return err
		}
	}
	contest.Versions = versionsOf(c.Context, contest.Competitors)
	if path := f.Text("resume"); path != "" {
		file, err := lockJournal(c.Context, path)
		if err == nil {
			defer file.Close()
			contest.Journal, err = compare.OpenJournal(syncedFile{file})
		}
		if err != nil {
			return named(path, err)
		}
	}
	if out.file != nil {
		out.Writer = out.file // An interrupt must not cut the document short.
	}
	var writer compare.Writer
	subject := compare.Subject{Kind: k.Name, Options: midend.RuleWords(k, &f.Settings)}
	switch {
	case format == present.CSV:
		writer = compare.CSV{Out: out, Aside: besideProgress{os.Stderr}}
	case format == present.JSON:
		writer = &compare.JSON{Out: out, Kind: k.Name, Versions: contest.Versions}
	case format == present.SVG && sweep != nil:
		subject.Options = slices.Compact(slices.Sorted(slices.Values(append(subject.Options, sweep.Fixed...))))
		writer = &compare.SweepPlot{Sweep: compare.Sweep{Out: out, Option: sweep.Option, Contest: contest}, Subject: subject}
	case format == present.SVG:
		writer = &compare.Cactus{Out: out, Subject: subject, Contest: contest}
	case sweep != nil && !f.Has("stats"):
		writer = &compare.Sweep{Out: out, Option: sweep.Option, Contest: contest}
	default:
		writer = compare.NewTable(out, contest, inputs.width, f.Has("stats"))
	}
	code, err := runContest(c.Context, contest, inputs, writer)
	switch {
	case err != nil:
		return err
	case c.Err() != nil && out.file != nil:
		name, err := out.file.CommitBeside(".partial")
		if name != "" {
			say("interrupted; the rows so far are in %s", name)
		}
		return err
	}
	if err := out.commit(); err != nil {
		return err
	}
	return code
}

// runContest leaves a well-formed document behind, even if it is interrupted.
// A run that times out is a result like any other, and changes no exit code.
func runContest(ctx context.Context, contest compare.Contest, inputs compareInputs, writer compare.Writer) (code exitCode, err error) {
	var runs atomic.Int64
	defer showProgress(func(time.Duration) string { return text.Count(runs.Load(), "run") + " done" })()
	if err := writer.Begin(); err != nil {
		return code, err
	}
	summary, fromJournal := compare.NewSummary(contest), 0
	for row := range contest.Rows(ctx, inputs.each) {
		if row.Status == present.Error {
			row.Reason = describe(row.Err)
		}
		if err := writer.Row(row); err != nil {
			return code, err
		}
		if contest.Journal != nil && contest.Journal.Err() != nil {
			return code, fmt.Errorf("the journal: %w", contest.Journal.Err())
		}
		runs.Add(1)
		summary.Add(row)
		if row.FromJournal {
			fromJournal++
		}
		if row.Status == present.Error {
			code = graver(code, codeOf(row.Err))
			if !errors.Is(row.Err, errUnreadable) {
				say("%s: %v: %s", row.Input, row.Competitor, row.Reason)
			}
		}
		if row.WasSuspended {
			say("%s: %v: the run was suspended again and again, as by cpulimit, so its time includes the pauses", row.Input, row.Competitor)
		}
		if row.Disagreement != "" {
			say("disagreement on %s: %s", row.Input, row.Disagreement)
		}
		if row.Disagreement != "" || row.IsWrong {
			code = exitRejected
		}
	}
	if contest.Journal != nil {
		defer say("%d of %s came from the journal", fromJournal, text.Count(runs.Load(), "row"))
	}
	return code, writer.End(summary)
}
