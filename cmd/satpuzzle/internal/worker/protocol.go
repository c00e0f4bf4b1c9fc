// Package worker runs searches in child processes, since gophersat cannot run
// twice at once in one. Parent and child are the same program, and exchange
// JSON lines that are never stored.
package worker

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Command is the hidden command that makes the program call Serve.
const Command = "worker"

// scratchVariable names a worker's own folder for temporary files, if it has one.
const scratchVariable = "SATPUZZLE_WORKER_SCRATCH"

// A Task is one search.
type Task struct {
	Puzzle   kind.Record
	Bound    *kind.Bound
	Request  search.Request
	Job      search.Job
	Deadline time.Time // Deadline is zero if there is none.

	OptionsLine   string // OptionsLine is for a user's command, since the record does not say where a rule came from.
	SendSolutions bool
	Trial         *compare.Trial // Trial is set if the search is to be measured.
}

// A reply holds a solution, or ends a task.
type reply struct {
	Solution kind.Values `json:",omitempty"`
	End      *ending     `json:",omitempty"`
}

// An ending is the last reply to a task.
type ending struct {
	compare.Measurement
	Failure *failure
}

// A failure is an error that has crossed from a child, with its class intact.
type failure struct {
	Message string
	// Class is an index in classes, or -1 if the error matches none of them.
	Class int
}

// classes lists the errors that callers test for with errors.Is.
var classes = []error{context.DeadlineExceeded, sat.ErrUndecided, sat.ErrFailed, kind.ErrWrong, encode.ErrTooLarge}

func failureOf(err error) *failure {
	if err == nil {
		return nil
	}
	return &failure{err.Error(), slices.IndexFunc(classes, func(class error) bool { return errors.Is(err, class) })}
}

func (f *failure) Error() string { return f.Message }

func (f *failure) Is(target error) bool { return f.Class >= 0 && target == classes[f.Class] }

func taskOf(ctx context.Context, p *kind.Puzzle, request search.Request) Task {
	t := Task{Puzzle: p.Record(), Bound: p.Bound, OptionsLine: p.OptionsLine, Request: request}
	t.Deadline, _ = ctx.Deadline()
	return t
}

func (t Task) puzzle() (*kind.Puzzle, error) {
	p, err := catalog.Restore(t.Puzzle)
	if err != nil {
		return nil, err
	}
	if p.OptionsLine = t.OptionsLine; t.Bound == nil {
		return p, nil
	}
	objective, err := p.Objective(t.Bound.Goal)
	return objective.Above(t.Bound.Above), err
}
