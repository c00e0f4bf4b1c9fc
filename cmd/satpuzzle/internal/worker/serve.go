package worker

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"reflect"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/memory"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

// Serve performs the tasks that arrive on in, and writes its replies to out. When in ends, the
// current task is cancelled, because the parent has no more use for it or has died.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// The worker removes its scratch folder, if it has one, since a killed parent cannot.
	defer func() { _ = os.Remove(os.Getenv(scratchVariable)) }()
	tasks := make(chan Task, 1)
	go func() {
		defer cancel()
		for decoder := json.NewDecoder(in); ; {
			var task Task
			if decoder.Decode(&task) != nil {
				return
			}
			tasks <- task
		}
	}()
	buffered := bufio.NewWriter(out)
	s := server{replies: json.NewEncoder(buffered)}
	for {
		select {
		case <-ctx.Done():
			return nil
		case task := <-tasks:
			end := s.perform(ctx, task)
			if ctx.Err() != nil {
				return nil // Without an ending, the parent knows that the task is not done.
			}
			if err := s.replies.Encode(reply{End: &end}); err != nil {
				return err
			}
			if err := buffered.Flush(); err != nil {
				return err
			}
		}
	}
}

// A server keeps the last puzzle and its formulas, since the next task is likely to need them again.
type server struct {
	replies  *json.Encoder
	record   kind.Record
	bound    *kind.Bound
	searcher *search.Searcher
}

func (s *server) perform(ctx context.Context, task Task) (end ending) {
	clock := child.ReadCPUClock()
	if s.searcher == nil || !s.record.Equal(task.Puzzle) || !reflect.DeepEqual(s.bound, task.Bound) {
		p, err := task.puzzle()
		if err != nil {
			return ending{Failure: failureOf(err)}
		}
		s.record, s.bound, s.searcher = task.Puzzle, task.Bound, &search.Searcher{Puzzle: p}
	}
	if !task.Deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, task.Deadline)
		defer cancel()
	}
	memory.Allow(task.Request)
	if task.Trial != nil {
		m, err := measure(ctx, s.searcher.Puzzle, *task.Trial)
		return ending{m, failureOf(err)}
	}
	outcome, err := s.searcher.Run(ctx, task.Request, task.Job, func(solution kind.Solution) error {
		if !task.SendSolutions {
			return nil
		}
		return s.replies.Encode(reply{Solution: solution.Values()})
	})
	outcome.Stats.CPUSeconds = clock.Elapsed().Seconds()
	end.Outcome, end.Failure = outcome, failureOf(err)
	return end
}

// measure makes a run of a comparison. The run has this process to itself, so it is charged with
// all that the process has used.
func measure(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (m compare.Measurement, err error) {
	var sinceStart child.CPUClock
	switch {
	case trial.Program != "":
		m, err = midend.MeasureProgram(ctx, p, trial)
		m.Stats.CPUSeconds = sinceStart.ElapsedInChildren().Seconds() // This leaves out the judging.
		return m, err
	case trial.Encoder != "":
		m, err = midend.MeasureEncoder(ctx, p, trial)
	case trial.Formula != nil:
		m, err = midend.MeasureFormula(ctx, p, trial)
	default:
		m, err = compare.Measure(ctx, p, trial)
	}
	m.PeakMemory, m.Stats.CPUSeconds = child.OwnPeakMemory(), sinceStart.Elapsed().Seconds()
	return m, err
}
