package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/sat"
)

// grace is how long a worker gets to stop its solver before it is killed.
const grace = 500 * time.Millisecond

var errDied = fmt.Errorf("%w: a worker process died", sat.ErrFailed)

// A process is the parent's handle on one worker.
type process struct {
	cmd     *exec.Cmd
	tasks   io.WriteCloser
	replies *json.Decoder
	stderr  *child.Capture
	// scratch is the worker's folder for temporary files, or "" if it needs none.
	scratch string
}

func start(solver search.Solver) (p *process, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p = &process{cmd: child.Command(context.Background(), self, Command), stderr: child.NewCapture(4 << 10)}
	p.cmd.Stderr = p.stderr
	if p.tasks, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.replies = json.NewDecoder(replies)
	if solver.IsExternal() { // A worker that is killed cannot remove its solver's files.
		if p.scratch, err = os.MkdirTemp("", "satpuzzle-"); err != nil {
			return nil, err
		}
		p.cmd.Env = append(os.Environ(), "TMPDIR="+p.scratch, "TMP="+p.scratch, scratchVariable+"="+p.scratch)
	}
	if err := child.Start(p.cmd); err != nil {
		return nil, errors.Join(fmt.Errorf("%w: cannot start a worker: %w", sat.ErrFailed, err), os.RemoveAll(p.scratch))
	}
	return p, nil
}

// perform runs one task. After an error that is not the task's own failure,
// the process can only be stopped.
func (p *process) perform(ctx context.Context, task Task, sink func(kind.Values) error) (ending, error) {
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			time.Sleep(grace / 2) // The worker has the same deadline, and will say how far it got.
		}
		p.dismiss()
	})()
	err := json.NewEncoder(p.tasks).Encode(task)
	for err == nil {
		var r reply
		if err = p.replies.Decode(&r); err != nil {
			break
		}
		if r.End != nil {
			return *r.End, nil
		}
		if err := sink(r.Solution); err != nil {
			return ending{}, err
		}
	}
	if ctx.Err() != nil {
		return ending{}, ctx.Err()
	}
	return ending{}, errDied
}

// dismiss asks the worker to end, and kills it if it takes too long.
func (p *process) dismiss() {
	if p.tasks.Close() == nil {
		time.AfterFunc(grace, func() { _ = p.cmd.Process.Kill() }) // This fails if the worker has ended.
	}
}

// stop returns once the worker is gone.
func (p *process) stop() {
	p.dismiss()
	for p.replies.Decode(new(reply)) == nil { // The worker may be blocked on a full pipe.
		continue
	}
	_ = p.cmd.Wait() // ProcessState says how it ended.
	child.Finish(p.cmd)
	_ = os.RemoveAll(p.scratch) // Nothing more can be done if this fails.
}

// explain adds to errDied how a stopped process ended.
func (p *process) explain(err error) error {
	if !errors.Is(err, errDied) {
		return err
	}
	return fmt.Errorf("%w (%v)%s", err, p.cmd.ProcessState, p.stderr.Excerpt())
}

// Measure is a compare.Measurer that gives each run a fresh process.
func Measure(ctx context.Context, puzzle *kind.Puzzle, trial compare.Trial) (compare.Measurement, error) {
	started, task, suspensions := time.Now(), taskOf(ctx, puzzle, trial.Request), child.Suspensions()
	p, err := start(trial.Solver)
	if err != nil {
		return compare.Measurement{}, err
	}
	task.Trial = &trial
	end, err := p.perform(ctx, task, nil)
	m := end.Measurement
	if trial.Program == "" || err != nil { // A user's program keeps its own time, which leaves out the judging.
		m.Wall = time.Since(started)
	}
	p.stop()
	m.WasSuspended = child.Suspensions() != suspensions
	if end.Failure != nil {
		return m, end.Failure
	}
	return m, p.explain(err)
}
