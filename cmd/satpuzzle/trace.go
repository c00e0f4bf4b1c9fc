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
		Category: formulaCommands, Usage: "show a solver's search step by step", ArgsUsage: "KIND [INPUT] [flags]",
		Description: aboutInput + `

The backtracking solvers, naive and backtrack, show each value that they try and each dead end. The
SAT solver dpll shows each decision and the values that it forces. The SAT solver gophersat shows
the clauses that it learns. See 'satpuzzle help solvers'.

Examples:
$ satpuzzle trace alphametic TO+GO=OUT
$ satpuzzle trace alphametic SEND+MORE=MONEY --solver dpll

# Show the clauses that lead to the third dead end.
$ satpuzzle trace alphametic SEND+MORE=MONEY --solver dpll --why 3

$ satpuzzle trace primes 11 1 --solver backtrack --events 20

$ satpuzzle trace jigsaw board.txt`,
		Flags: slices.Concat([]cli.Flag{
			flagWithDefault("solver", "trace the solver `NAME`: naive, backtrack, dpll or gophersat", search.Naive),
			valueFlag("events", "print only the first `N` steps, or \"all\" of them (default: 200)"),
			switchFlag("all", "continue until every solution is found; gophersat cannot do this"),
			valueFlag("limit", "continue until `N` solutions are found (default: 1)"),
			formatFlag(traceFormats), timeoutFlag(), outputFlag(),
		}, inCategory("SAT solver flags",
			encodingFlag(encode.Textbook),
			valueFlag("why", "show only the clauses that lead to dead end `N` of dpll, or to learned clause N of gophersat"),
			fileFlag("cnf", "search your own DIMACS formula in `FILE`, by default with dpll"), mapFlag(),
			valueFlag("encoder", "search the formula that your `COMMAND` prints for the puzzle, by default with dpll"),
		), kindFlags(ofPuzzles), orderFlags(solveInOrder)),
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
	f.FailIf(f.Has("encoder") && (f.Has("cnf") || f.Has("map")), encoderHasFormula)
	f.FailIf(f.Has("map") && !f.Has("cnf"), "--map needs --cnf, the formula whose variables it describes")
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
