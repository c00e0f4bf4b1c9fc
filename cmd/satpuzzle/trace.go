package main

import (
	"bufio"
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/memory"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var traceFormats = []present.Format{present.Plain, present.JSON}

func traceCommand() *cli.Command {
	return &cli.Command{
		Usage: "show a search step by step", ArgsUsage: "KIND [INPUT]",
		Description: `A backtracker shows what it places and where it is stuck, dpll what each guess forces,
and gophersat what it learns. With --cnf or --encoder, dpll or gophersat searches your own formula.

Examples:
  satpuzzle trace alphametic TO+GO=OUT
  satpuzzle trace alphametic SEND+MORE=MONEY --solver dpll
  satpuzzle trace alphametic SEND+MORE=MONEY --solver gophersat
  satpuzzle trace alphametic SEND+MORE=MONEY --solver dpll --why 3
  satpuzzle trace alphametic SEND+MORE=MONEY --cnf mine.cnf --map mine.map`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "solver", Value: string(search.Naive), Usage: "`NAME`: naive, backtrack, dpll or gophersat"},
			valueFlag("events", "print the first `N` events, or all (default: 200)"),
			switchFlag("all", "go on to every solution, with any solver but gophersat"),
			valueFlag("limit", "go on, but stop at `N` solutions (default: 1)"),
			encodingFlag("`NAME` of the encoding for dpll or gophersat", encode.Textbook),
			&cli.StringFlag{Name: "cnf", Usage: "search the formula in this DIMACS `FILE`, by default with dpll", TakesFile: true},
			mapFlag(),
			valueFlag("encoder", "search the formula that this `COMMAND` line prints for the puzzle, by default with dpll"),
			valueFlag("why", "show only the clauses that lead to dpll's dead end `N`, or to gophersat's learned clause N"),
			orderFlag("backtrack, and fill the cells in this"), formatFlag(traceFormats), timeoutFlag(), outputFlag(),
		}, kindFlags(ofPuzzles)...),
		Action: runTrace,
	}
}

func runTrace(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, format := f.puzzleReader(k), f.format(traceFormats)
	watch, why, events := midend.ReadWatch(k, &f.Settings), f.Number("why", 0, 1, math.MaxInt64), int64(trace.Never)
	if f.Text("events") != "all" {
		events = f.Number("events", 200, 0, math.MaxInt64)
	}
	f.FailIf(f.Has("encoder") && (f.Has("cnf") || f.Has("map")),
		"an --encoder prints its own formula and map, so it goes with neither --cnf nor --map")
	f.FailIf(f.Has("map") && !f.Has("cnf"), "--map goes with --cnf")
	f.oneStandardInput(slices.Concat(f.Values["cnf"], f.Values["map"], []string{append(args, "-")[0]})...)
	memory.Allow(watch.Request)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	ctx, cancel := midend.WithTimeout(c.Context, watch.Timeout) // It covers a user's encoder too.
	defer cancel()
	var foreign midend.Foreign
	if f.Has("cnf") {
		foreign, err = openForeign(ctx, puzzle, f.Text("cnf"), f.Values["map"])
	} else if f.Has("encoder") {
		foreign, err = encodeForeign(ctx, puzzle, f.Text("encoder"))
	}
	if err != nil {
		return err
	}
	watch.Foreign = foreign.Foreign
	defer showProgress(func(time.Duration) string { return "searching" })()
	buffer := bufio.NewWriterSize(out, 64<<10)
	writer := present.NewTraceWriter(buffer, format, watch.Solver, puzzle)
	if why > 0 {
		derivation, err := watch.Why(ctx, puzzle, why)
		if err != nil {
			return err
		}
		writer.Why(derivation)
		return out.commitBuffer(buffer)
	}
	end, runErr := watch.Trace(ctx, puzzle, firstEvents(events, writer, buffer), wording)
	if end.Status == present.Error || c.Err() != nil {
		return runErr
	}
	writer.End(end, max(0, end.Events-events))
	if end.Status == present.Unfaithful {
		runErr = exitRejected
	}
	return cmp.Or(out.commitBuffer(buffer), runErr)
}

// firstEvents returns a viewer that writes the first events. It flushes now and then, and after the
// last of them, since the search may go on for a long time.
func firstEvents(events int64, writer present.TraceWriter, buffer *bufio.Writer) trace.Viewer {
	if events == 0 {
		return trace.Viewer{Next: trace.Never}
	}
	var seen int64
	return trace.Viewer{See: func(s trace.Step) (next int64, err error) {
		if err := writer.Step(s); err != nil {
			return trace.Never, err
		}
		if seen++; seen == events {
			return trace.Never, buffer.Flush()
		}
		if seen%256 == 0 {
			err = buffer.Flush()
		}
		return s.Number + 1, err
	}}
}
