package cnf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// A Verdict is what a solver says of a formula.
type Verdict int

// These are the verdicts. Only Satisfiable can be verified, by checking a model.
const (
	NoVerdict     Verdict = iota // The output has no verdict.
	Unknown                      // The solver gave up.
	Satisfiable                  // The formula has a model.
	Unsatisfiable                // The formula has no model.
)

// A Result is the output of one solver run.
type Result struct {
	// Verdict is what the solver says of the formula.
	Verdict Verdict
	// Models lists the models that the solver printed. They have not been checked against the
	// formula.
	Models []Model

	// Complete is true if the solver says that it has listed every model.
	Complete bool
}

// ErrBadModel is wrapped by the error for a model that cannot belong to the formula.
var ErrBadModel = errors.New("the model does not fit the formula")

// ReadResult reads what a solver printed for f: the output format of the SAT Competition, with "s"
// and "v" lines in either order, or the result file of MiniSat or Glucose. The output may hold any
// number of models. Variables that a model leaves out are false.
func ReadResult(r io.Reader, f *Formula) (Result, error) {
	var models []Model
	result, err := ScanResult(r, f, func(m Model, _ bool) error {
		models = append(models, m)
		return nil
	})
	if err == nil {
		result.Models = models
	}
	return result, err
}

// ScanResult is like [ReadResult], but passes each model to visit instead of keeping it, so the
// output may have any length. An error from visit ends the reading. The argument projected is true
// if the solver printed only the variables of f.Facts, although f has others. Such a model cannot
// be checked against the clauses, but it can be decoded and checked against the puzzle's rules.
func ScanResult(r io.Reader, f *Formula, visit func(m Model, projected bool) error) (Result, error) {
	reader := resultReader{vars: f.vars, total: -1, visit: visit, isFact: make([]bool, f.vars+1)}
	for _, fact := range f.Facts {
		reader.isFact[min(fact.Var, f.vars)] = true
	}
	reader.hasOthers = len(f.Facts) > 0 && slices.Contains(reader.isFact[1:], false)
	if err := eachLine(r, reader.line); err != nil {
		return Result{}, err
	}
	return reader.finish()
}

// A resultReader follows a solver's output line by line.
type resultReader struct {
	// vars is the formula's number of variables.
	vars Var
	// isFact tells for each variable whether a fact names it.
	isFact []bool
	// hasOthers is true if the formula has facts, and also variables without one.
	hasOthers bool
	// visit receives each model.
	visit func(Model, bool) error

	// models counts the models so far.
	models int
	// open holds the literals of the model that is being read.
	open []Lit
	// started is true while a model is being read.
	started bool

	// sat, unsat and unknown tell which verdicts have appeared. An enumeration may print several.
	sat, unsat, unknown bool
	// interrupted is true if clasp says that it was stopped.
	interrupted bool
	// owed is true if the last verdict still awaits its model.
	owed bool
	// bare is true if literals come without "v", as they do from MiniSat.
	bare bool
	// total is how many models the solver says exist, or -1.
	total int
	// stray is the first line that was not understood, which an error may quote.
	stray []byte
}

func (s *resultReader) line(_ int, first, rest []byte) error {
	switch word := string(first); {
	case word == "s":
		return s.verdict(cutWord(rest))
	case word == "v":
		s.started = true
		first, rest = cutWord(rest)
		return eachLit(first, rest, s.literal)
	case len(rest) == 0 && (word == "SAT" || word == "UNSAT" || word == "INDET"):
		s.bare = word == "SAT"
		return s.verdict(first, nil)
	case len(rest) == 0 && (word == "timeout" || word == "unknown"), // This is how z3 gives up,
		word == "c" && string(bytes.TrimSpace(rest)) == "UNKNOWN": // and this is how CaDiCaL does.
		s.unknown = true
	case word == "c":
		s.claspSummary(cutWord(rest))
	case s.bare, s.isUntouched() && isLit(first): // Glucose writes no verdict above a model.
		s.bare = true
		return eachLit(first, rest, s.literal)
	case s.stray == nil && first[0] != 'c':
		s.stray = slices.Concat(first, []byte(" "), rest)
	}
	return nil
}

func (s *resultReader) isUntouched() bool {
	return !s.sat && !s.unsat && !s.unknown && !s.started && s.models == 0 && s.stray == nil
}

func isLit(word []byte) bool {
	lit, err := parseLit(word)
	return err == nil && lit != 0
}

func (s *resultReader) verdict(word, rest []byte) (err error) {
	switch string(word) {
	case "SATISFIABLE", "SAT":
		if s.unsat {
			return errors.New("the output says unsatisfiable and then satisfiable")
		}
		s.sat, s.owed = true, s.models == 0 || s.sat
	case "UNSATISFIABLE", "UNSAT":
		s.unsat = true
	case "UNKNOWN", "INDETERMINATE", "INDET":
		s.unknown = true
	case "SOLUTIONS": // This is the last line of picosat --all.
		s.total, err = strconv.Atoi(string(bytes.TrimSpace(rest)))
		if err != nil || s.total < 0 {
			return fmt.Errorf("%.30q is not a number of solutions", rest)
		}
		s.unsat = true
	default:
		return fmt.Errorf("%.30q is not a verdict", word)
	}
	return nil
}

// claspSummary reads "c Models : 3", which ends in "+" if there may be more.
// An interrupted clasp can print a false verdict, so that is noted too.
func (s *resultReader) claspSummary(key, rest []byte) {
	switch string(key) {
	case "Models":
		if n, err := strconv.Atoi(string(bytes.Trim(rest, ": "))); err == nil && n > 0 {
			s.total = n
		}
	case "INTERRUPTED":
		s.interrupted = true
	case "TIME":
		s.interrupted = s.interrupted || bytes.HasPrefix(rest, []byte("LIMIT"))
	}
}

func (s *resultReader) literal(lit Lit) error {
	if lit.Var() > s.vars {
		return fmt.Errorf("%w: variable %d is out of range, as the formula has only %d", ErrBadModel, lit.Var(), s.vars)
	}
	if lit != 0 {
		s.open, s.started = append(s.open, lit), true
		if len(s.open) > 2*int(s.vars) {
			return fmt.Errorf("%w: the model has more literals than the formula's variables allow", ErrBadModel)
		}
		return nil
	}
	return s.closeModel()
}

// isWhole reports whether the open model names every variable, so that no cut
// can have shortened it.
func (s *resultReader) isWhole() bool {
	named := make([]bool, s.vars+1)
	for _, lit := range s.open {
		named[lit.Var()] = true
	}
	return len(s.open) == int(s.vars) && !slices.Contains(named[1:], false)
}

// closeModel passes on the model that has just been read.
func (s *resultReader) closeModel() error {
	var highest Var
	projected := s.hasOthers
	for _, lit := range s.open {
		highest, projected = max(highest, lit.Var()), projected && s.isFact[lit.Var()]
	}
	model := make(Model, highest)
	for _, lit := range s.open {
		model[lit.Var()-1] = model[lit.Var()-1] || lit > 0
	}
	for _, lit := range s.open {
		if !model.Holds(lit) {
			return fmt.Errorf("%w: variable %d is both true and false", ErrBadModel, lit.Var())
		}
	}
	s.models, s.open, s.started, s.owed = s.models+1, s.open[:0], false, false
	return s.visit(model, projected)
}

// finish checks that the output is complete and consistent, and derives the verdict.
func (s *resultReader) finish() (Result, error) {
	if s.started && s.isWhole() { // z3 writes no final 0.
		if err := s.closeModel(); err != nil {
			return Result{}, err
		}
	}
	switch {
	case s.started:
		return Result{}, errors.New("the output is cut off: its last model does not end in 0")
	case s.owed:
		return Result{}, errors.New("the verdict is satisfiable, but its model is missing")
	case s.total >= 0 && s.total < s.models, s.unsat && s.total > s.models:
		return Result{}, fmt.Errorf("the output gives a count of %d models, but lists %d", s.total, s.models)
	case s.unsat && !s.sat && s.models > 0:
		return Result{}, errors.New("the verdict is unsatisfiable, but there is a model")
	}
	gaveUp := s.unknown || s.interrupted
	switch {
	case s.models > 0:
		return Result{Satisfiable, nil, !gaveUp && (s.unsat || s.total == s.models)}, nil
	case gaveUp:
		return Result{Verdict: Unknown}, nil
	case s.unsat:
		return Result{Verdict: Unsatisfiable, Complete: true}, nil
	case s.stray != nil:
		return Result{}, fmt.Errorf(`expected a solver's "s" and "v" lines, not %.60q`, bytes.TrimSpace(s.stray))
	}
	return Result{}, nil
}
