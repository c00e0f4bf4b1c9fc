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

// These are the exit codes of the SAT Competition. clasp adds the last, for a satisfiable formula
// whose models it has all found.
const (
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
	exitExhausted     = 30
)

// maxStderr is how many bytes of a program's standard error are kept for an error message.
const maxStderr = 4 << 10

// An externalSession writes its formula to a DIMACS file, and starts a program on it for each run.
type externalSession struct {
	// program is the solver.
	program program
	// formula is a copy of the caller's, with the clauses that have been added since.
	formula *cnf.Formula
	// proof receives the proof of the first run. It is nil afterwards, and if none is wanted.
	proof io.Writer
	// stats collects the conflicts that the program reports.
	stats *Stats
}

func externalBackend(options Options) (backend, error) {
	p, err := findProgram(options.Solver)
	switch {
	case err != nil:
		return nil, err
	case options.Proof != nil && p.proofFlag == "":
		return nil, fmt.Errorf("%s cannot write a DRAT proof; use gophersat, cadical or kissat", p.name)
	}
	return func(_ context.Context, f *cnf.Formula) (session, error) {
		return &externalSession{p, f.Clone(), options.Proof, options.Stats}, nil
	}, nil
}

func (s *externalSession) add(clause []cnf.Lit) { s.formula.Add(clause...) }

func (s *externalSession) solve(ctx context.Context) (cnf.Model, error) {
	var result cnf.Result
	err := s.withFormulaFile(ctx, func(input string) (err error) {
		result, err = s.runOn(ctx, input)
		return err
	})
	s.proof = nil
	if err := s.errorFor(ctx, result, err); err != nil || result.Verdict == cnf.Unsatisfiable {
		return nil, err
	}
	return s.padded(result.Models[0]), nil
}

// errorFor turns the end of a run into one of the package's errors, or nil if it has a verdict.
func (s *externalSession) errorFor(ctx context.Context, result cnf.Result, err error) error {
	switch {
	case ctx.Err() != nil:
		return interrupted(ctx)
	case err != nil:
		return fmt.Errorf("%w: %s: %w", ErrFailed, s.program.name, err)
	case result.Verdict == cnf.Unknown:
		return fmt.Errorf("%w: %s gave up", ErrUndecided, s.program.name)
	}
	return nil
}

// padded adds the variables that the program left out of a model, as false.
func (s *externalSession) padded(printed cnf.Model) cnf.Model {
	model := make(cnf.Model, s.formula.NumVars())
	copy(model, printed)
	return model
}

// withFormulaFile writes the formula into a temporary folder, which it removes when use returns.
func (s *externalSession) withFormulaFile(ctx context.Context, use func(path string) error) (err error) {
	dir, err := os.MkdirTemp("", "satpuzzle-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "formula.cnf")
	if err := s.writeFormula(ctx, path); err != nil {
		return err
	}
	return use(path)
}

// runOn runs the program for one model or a proof. Any file that it writes goes beside the input.
func (s *externalSession) runOn(ctx context.Context, input string) (cnf.Result, error) {
	output := filepath.Join(filepath.Dir(input), "output")
	args := slices.Concat(s.program.command[1:], []string{input})
	switch {
	case s.proof != nil:
		args = slices.Concat([]string{s.program.proofFlag}, args, []string{output})
	case s.program.resultFile:
		args = append(args, output)
	}
	result, err := s.run(ctx, args, output)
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

// run waits for the program to end, and then reads its result.
func (s *externalSession) run(ctx context.Context, args []string, resultPath string) (cnf.Result, error) {
	const chatter, bytesPerLiteral = 64 << 20, 16
	stdout := child.NewCapture(chatter + bytesPerLiteral*s.formula.NumVars())
	stderr := child.NewCapture(maxStderr)
	cmd := child.Command(ctx, s.program.command[0], args...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	var exit *exec.ExitError
	// ErrWaitDelay can mean that the output is cut off, but then its model fails to parse or to check.
	if err := child.Run(cmd); err != nil && !errors.As(err, &exit) && !errors.Is(err, exec.ErrWaitDelay) {
		return cnf.Result{}, err
	}
	code := cmd.ProcessState.ExitCode()
	printed, err := stdout.Bytes()
	s.addConflicts(printed)
	if !isVerdictCode(code) {
		result, _ := cnf.ReadResult(bytes.NewReader(printed), s.formula) // Unreadable output has no verdict.
		return unusualExit(cmd.ProcessState, stderr, result.Verdict)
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
		printed = append(printed, "\nv 0"...) // The program has ended by itself, so nothing is cut off.
	}
	result, err := cnf.ReadResult(bytes.NewReader(printed), s.formula)
	if err != nil {
		return result, err
	}
	return s.confirmVerdict(result, code, stderr)
}

func (s *externalSession) addConflicts(printed []byte) {
	if conflicts, isReported := conflictsIn(printed); isReported {
		s.stats.Conflicts, s.stats.IsTold = s.stats.Conflicts+conflicts, true
	}
}

// isVerdictCode reports whether a solver that has finished its search may exit with this code.
func isVerdictCode(code int) bool {
	return code == 0 || code == exitSatisfiable || code == exitUnsatisfiable || code == exitExhausted
}

// unusualExit returns the result of a program that ended in any other way. A solver that is killed
// can print a false verdict, so the only one that is believed is that it gave up.
func unusualExit(state *os.ProcessState, stderr *child.Capture, printed cnf.Verdict) (cnf.Result, error) {
	if state.ExitCode() > 0 && printed == cnf.Unknown {
		return cnf.Result{Verdict: cnf.Unknown}, nil
	}
	return cnf.Result{}, fmt.Errorf("%v%s", state, stderr.Excerpt())
}

// confirmVerdict returns an error unless the program printed a verdict that agrees with its exit code.
func (s *externalSession) confirmVerdict(result cnf.Result, code int, stderr *child.Capture) (cnf.Result, error) {
	switch {
	case result.Verdict == cnf.NoVerdict && code == 0 && s.program.quitsSilently:
		result.Verdict = cnf.Unknown
	case code == exitUnsatisfiable && result.Verdict == cnf.Satisfiable && result.Complete: // It listed all models.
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
