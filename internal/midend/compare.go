package midend

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

// ReadContest pairs the named solvers, or gophersat and backtracking, with the encodings
// in the settings. It leaves any error there. The runs take place in this process.
func ReadContest(k *kind.Kind, s *settings.Settings, names []string) compare.Contest {
	solvers := []search.Solver{search.Gophersat, search.Backtrack}
	if names != nil {
		solvers = nil
	}
	for _, name := range names {
		solvers = append(solvers, checkedSolver(s, strings.TrimSpace(name)))
	}
	var budget search.Budget
	if names == nil && !s.Has("encoding") {
		budget.Clauses = search.ModestClauses
	}
	field := compare.Field{
		Solvers: solvers, Encodings: readEncodings(k, s), Orders: readOrders(s),
		Encoders: s.Values["encoder"], Programs: s.Values["program"], Formulas: s.Values["cnf"],
	}
	for _, name := range []string{"encoder", "cnf"} {
		s.FailIf(s.Has(name) && !slices.ContainsFunc(solvers, search.Solver.TakesFormula),
			"%v needs a SAT solver in the list, such as gophersat", note.Set(name))
	}
	for _, name := range []string{"encoder", "program"} {
		for _, command := range s.Values[name] {
			err := child.Check(command)
			s.FailIf(err != nil, "%v: %w", note.Set(name), err)
		}
	}
	return compare.Contest{
		Budget: budget, AsExported: s.Has("as-exported"), Files: ReadFiles(s),
		Competitors: field.Competitors(), Limit: readLimit(s, k.ListsAll),
		Timeout: ReadTimeout(s, time.Minute), Repeat: int(s.Number("repeat", 1, 1, 10_000)), Jobs: 1, Measure: compare.Measure,
	}
}

// ReadFormula keeps the text of a user's formula and its map for a contest. It opens them once
// here, so that a bad file is reported before any run starts.
func ReadFormula(p *kind.Puzzle, s Submission) (compare.Formula, []*note.Note, error) {
	var dimacs, assignments bytes.Buffer
	s.Formula = io.TeeReader(s.Formula, &dimacs)
	if s.Map != nil {
		s.Map = io.TeeReader(s.Map, &assignments)
	}
	foreign, err := s.Open(p)
	return compare.Formula{DIMACS: dimacs.Bytes(), Map: assignments.Bytes()}, foreign.Notes, err
}

// MeasureFormula solves a user's DIMACS file, and checks each model.
func MeasureFormula(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (compare.Measurement, error) {
	s := Submission{Formula: bytes.NewReader(trial.Formula.DIMACS)}
	if trial.Formula.Map != nil {
		s.Map = bytes.NewReader(trial.Formula.Map)
	}
	return measureSubmission(ctx, p, trial, s, time.Now())
}

// readEncodings reads a list with commas, in which "all" stands for every encoding of the kind.
func readEncodings(k *kind.Kind, s *settings.Settings) (encodings []encode.Encoding) {
	for name := range strings.SplitSeq(textOr(s, "encoding", encode.Auto), ",") {
		name = strings.TrimSpace(name)
		modifiers, isAll := strings.CutPrefix(name, "all")
		if !isAll || modifiers != "" && modifiers[0] != '+' {
			encodings = append(encodings, checkedEncoding(s, k, name))
			continue
		}
		for _, own := range append(slices.Clip(k.Encodings), encode.Textbook) {
			encodings = append(encodings, checkedEncoding(s, k, string(own)+modifiers))
		}
	}
	return encodings
}
