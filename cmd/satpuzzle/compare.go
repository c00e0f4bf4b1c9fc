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
		Category: formulaCommands, Usage: "time several solvers or encodings on the same puzzles",
		ArgsUsage: "KIND INPUT... [flags]\nKIND --sweep OPTIONS [flags]",
		Description: `Each INPUT is a file, a folder of files, or a puzzle. The command runs every solver on every input,
each run in a separate process, and prints a table of the results and times. If an answer is wrong
or two runs disagree, it says so and exits with code 1.

Examples:
# Compare the built-in SAT solver with backtracking.
$ satpuzzle compare alphametic SEND+MORE=MONEY

# Compare all the encodings.
$ satpuzzle compare primes '11 1' --solver gophersat --encoding all

# Compare three solvers on every board in a folder.
$ satpuzzle compare jigsaw boards/ --solver gophersat,backtrack,naive --timeout 10s

# Generate boards with 3 to 6 colours, and plot how the time changes.
$ satpuzzle compare jigsaw --sweep 'size=4x4 letters=3..6' --format svg -o sweep.svg`,
		Flags: slices.Concat([]cli.Flag{
			repeatedFlag("solver", "run the solvers `NAMES`, separated by commas, instead of gophersat,backtrack; "+
				"see 'satpuzzle help solvers'"),
			flagWithDefault("encoding", "run each SAT solver with the encodings `NAMES`, separated by commas, or with all; "+
				"see 'satpuzzle help encodings'", encode.Auto),
			switchFlag("all", "find every solution in each run, and compare them"),
			valueFlag("limit", "stop each run after `N` solutions"),
			valueFlag("timeout", "stop each run after this `TIME` (default: 1m)"),
			switchFlag("stats", "show all the columns of the table, and every run of a sweep"),
			formatFlag(compareFormats), outputFlag(),
		}, inCategory("Flags for your own code",
			repeatedFlag("program", "also run the `COMMAND`, which reads a puzzle and prints its answer"),
			repeatedFlag("encoder", "also solve the formula that the `COMMAND` prints; see 'satpuzzle help audit'"),
			repeatedFlag("cnf", "also solve the DIMACS formula in `FILE`; there must be only one input"), mapsFlag(), filesFlag(),
		), inCategory("Measurement flags",
			valueFlag("sweep", "generate the inputs from these `OPTIONS` of generate, "+
				"one of which has a range or list of values, as in 'size=6x6 letters=3..12'"),
			valueFlag("seeds", "generate `N` inputs for each value of a sweep (default: 5)"),
			switchFlag("as-exported", "give each SAT solver exactly the formula that encode writes, "+
				"with no hint on the order of decisions"),
			valueFlag("repeat", "do each run `N` times, and report the median (default: 1)"),
			valueFlag("jobs", "do `N` runs at once, which makes their times less accurate (default: 1)"),
			fileFlag("resume", "record each finished run in the journal `FILE`, and skip the runs that it already has"),
		), kindFlags(ofPuzzles), batchFlags(), orderFlags("add a run of backtracking that fills the cells")),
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
	f.FailIf(sweep != nil && (len(args) > 0 || batch),
		"--sweep generates the inputs, so it cannot be combined with other inputs or with --batch")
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
			say("%s: %v: the run was suspended repeatedly, perhaps by cpulimit, so its time includes the pauses", row.Input, row.Competitor)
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
