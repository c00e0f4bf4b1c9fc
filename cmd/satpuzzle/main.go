// Satpuzzle solves three kinds of puzzle with a SAT solver: edge-matching jigsaws, squares of
// primes, and alphametics such as SEND+MORE=MONEY. It also exports their formulas in the DIMACS
// format, and compares SAT solvers with backtracking.
//
// Run "satpuzzle --help" for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/memory"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// An exitCode is also an error, which a command returns if it has already printed its message.
type exitCode int

const (
	exitAnswer      exitCode = 0
	exitRejected    exitCode = 1
	exitBadInput    exitCode = 2
	exitFailed      exitCode = 3
	exitUndecided   exitCode = 4
	exitInterrupted exitCode = 130
	exitBrokenPipe  exitCode = 141
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() { os.Exit(int(run(os.Args))) }

func run(args []string) exitCode {
	memory.Tune()
	ctx := interruptible()
	child.RelayStops()
	err := runApp(ctx, args)
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE):
		return exitBrokenPipe
	}
	if silent := new(exitCode); err != nil && !errors.As(err, silent) {
		say("%s", describe(err))
	}
	return codeOf(err)
}

// listening is done once the signal handlers are installed. Each takes a round trip between
// threads, so the work starts meanwhile, and waits for this before it writes anything.
var listening sync.WaitGroup

// interruptible returns a context that a signal ends. A command gets a moment
// to clean up; one that is stuck, as on a full pipe, is not waited for.
func interruptible() context.Context {
	const cleanup = 800 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	listening.Add(1)
	go func() {
		ending := make(chan os.Signal, 1)
		signal.Notify(ending, os.Interrupt, syscall.SIGTERM)
		if !signal.Ignored(syscall.SIGHUP) { // Under nohup the signal must stay ignored.
			signal.Notify(ending, syscall.SIGHUP)
		}
		// A closed pipe becomes an error from Write, so that files are cleaned up.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
		listening.Done()
		<-ending
		cancel()
		time.Sleep(cleanup)
		wholefile.Abandon()
		os.Exit(int(exitInterrupted))
	}()
	return ctx
}

func codeOf(err error) exitCode {
	var code exitCode
	switch {
	case err == nil:
		return exitAnswer
	case errors.As(err, &code):
		return code
	case search.IsFailure(err) || errors.Is(err, judge.ErrReference):
		return exitFailed
	case search.IsUndecided(err):
		return exitUndecided
	}
	return exitBadInput
}
