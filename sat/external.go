package sat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Exit codes of the SAT competition; clasp adds the last.
const (
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
	exitExhausted     = 30
)

// An externalSession runs a program afresh for each model.
type externalSession struct {
	program program
	formula *cnf.Formula
	proof   io.Writer
	stats   *Stats
}

func externalBackend(options Options) (backend, error) {
	p, err := findProgram(options.Solver)
	switch {
	case err != nil:
		return nil, err
	case options.Proof != nil && p.proofFlag == "":
		return nil, fmt.Errorf("%s writes no DRAT proof; use gophersat, cadical or kissat", p.name)
	}
	return func(_ context.Context, f *cnf.Formula) (session, error) {
		return &externalSession{p, f.Clone(), options.Proof, options.Stats}, nil
	}, nil
}

func (s *externalSession) add(clause []cnf.Lit) { s.formula.Add(clause...) }

func (s *externalSession) solve(ctx context.Context) (cnf.Model, error) {
	result, err := s.runInScratchFolder(ctx)
	s.proof = nil
	switch {
	case ctx.Err() != nil:
		return nil, interrupted(ctx)
	case err != nil:
		return nil, fmt.Errorf("%w: %s: %w", ErrFailed, s.program.name, err)
	case result.Verdict == cnf.Unknown:
		return nil, fmt.Errorf("%w: %s gave up", ErrUndecided, s.program.name)
	case result.Verdict == cnf.Unsatisfiable:
		return nil, nil
	}
	model := make(cnf.Model, s.formula.NumVars())
	copy(model, result.Models[0])
	return model, nil
}

func (s *externalSession) runInScratchFolder(ctx context.Context) (result cnf.Result, err error) {
	dir, err := os.MkdirTemp("", "satpuzzle-")
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	input, output := filepath.Join(dir, "formula.cnf"), filepath.Join(dir, "output")
	if err := s.writeFormula(ctx, input); err != nil {
		return result, err
	}
	args := slices.Concat(s.program.command[1:], []string{input})
	switch {
	case s.proof != nil:
		args = slices.Concat([]string{s.program.proofFlag}, args, []string{output})
	case s.program.resultFile:
		args = append(args, output)
	}
	result, err = s.run(ctx, args, output)
	if err == nil && s.proof != nil && result.Verdict == cnf.Unsatisfiable {
		err = copyProof(text.Stoppable{Context: ctx, To: s.proof}, output)
	}
	return result, err
}

func (s *externalSession) writeFormula(ctx context.Context, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(s.formula.WriteDIMACS(text.Stoppable{Context: ctx, To: file}, cnf.WriteOptions{NoComments: true}), file.Close())
}

func (s *externalSession) run(ctx context.Context, args []string, resultPath string) (cnf.Result, error) {
	const chatter, bytesPerLiteral = 64 << 20, 16
	stdout := child.NewCapture(chatter + bytesPerLiteral*s.formula.NumVars())
	stderr := child.NewCapture(4 << 10)
	cmd := child.Command(ctx, s.program.command[0], args...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	var exit *exec.ExitError
	if err := child.Run(cmd); err != nil && !errors.As(err, &exit) && !errors.Is(err, exec.ErrWaitDelay) { // a model that is cut off fails its check
		return cnf.Result{}, err
	}
	code := cmd.ProcessState.ExitCode()
	printed, err := stdout.Bytes()
	if conflicts, isReported := conflictsIn(printed); isReported {
		s.stats.Conflicts, s.stats.IsTold = s.stats.Conflicts+conflicts, true
	}
	if code != 0 && code != exitSatisfiable && code != exitUnsatisfiable && code != exitExhausted {
		// A solver that is killed can print a false verdict, so none is believed but that it gave up.
		if result, err := cnf.ReadResult(bytes.NewReader(printed), s.formula); code > 0 && err == nil && result.Verdict == cnf.Unknown {
			return result, nil
		}
		return cnf.Result{}, fmt.Errorf("%v%s", cmd.ProcessState, stderr.Excerpt())
	}
	if s.program.resultFile {
		// A wrapper that has taken the program's name may print its result instead.
		if stored, fileErr := os.ReadFile(resultPath); !errors.Is(fileErr, fs.ErrNotExist) {
			printed, err = stored, fileErr
		}
	}
	if err != nil {
		return cnf.Result{}, err
	}
	if s.program.noFinalZero && bytes.Contains(printed, []byte("\nv")) && !bytes.HasSuffix(bytes.TrimSpace(printed), []byte(" 0")) {
		printed = append(printed, "\nv 0"...) // it has ended of its own accord, so nothing is cut off
	}
	result, err := cnf.ReadResult(bytes.NewReader(printed), s.formula)
	switch {
	case err != nil:
		return result, err
	case result.Verdict == cnf.NoVerdict && code == 0 && s.program.quitsSilently:
		result.Verdict = cnf.Unknown
	case code == exitUnsatisfiable && result.Verdict == cnf.Satisfiable && result.Complete: // it listed models until there were no more
	case result.Verdict == cnf.NoVerdict:
		return result, fmt.Errorf("it printed no verdict%s", stderr.Excerpt())
	case code != 0 && (result.Verdict == cnf.Unknown || (result.Verdict == cnf.Unsatisfiable) != (code == exitUnsatisfiable)):
		return result, fmt.Errorf("its exit code %d contradicts its verdict", code)
	}
	return result, nil
}

// copyProof ends the proof with the empty clause, which a solver may leave out
// when loading alone finds the conflict. Checkers stop at the first.
func copyProof(to io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, io.MultiReader(file, bytes.NewReader([]byte("0\n"))))
	return errors.Join(err, file.Close())
}
