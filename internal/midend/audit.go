package midend

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

// A Submission is a formula to audit, and its map if that is a text of its own.
type Submission struct {
	Formula, Map io.Reader
	Progress     func(audit.Verdict) // Progress is as for audit.Run.
}

// A MapError is an error in the text of the map.
type MapError struct{ error }

func (e MapError) Unwrap() error { return e.error }

// Audit says whether a formula means the puzzle. An error that is no MapError is about the
// formula. Beside one that only says that time ran out, the verdict holds what was found.
func Audit(ctx context.Context, p *kind.Puzzle, s Submission) (audit.Verdict, error) {
	f, m, declared, err := s.read(p)
	if err != nil {
		return audit.Verdict{}, err
	}
	verdict, err := audit.Run(ctx, p, f, m, s.Progress)
	if declared != f.NumClauses() {
		verdict.Note = fmt.Sprintf("the header says %d clauses, but the file has %d; the audit used the file's clauses",
			declared, f.NumClauses())
	}
	return verdict, err
}

// read parses a user's formula and its map. It also returns how many clauses the header declares.
func (s Submission) read(p *kind.Puzzle) (f *cnf.Formula, m *audit.Map, declared int, err error) {
	if p.Positions == nil {
		return nil, nil, 0, p.Kind.Lacks("audit")
	}
	var comments []scan.Line
	f, err = cnf.ReadOptions{
		FewerClauses: true, MoreClauses: true, MostClauses: maxAuditedClauses,
		Header: func(variables, clauses int) error {
			declared = clauses
			if variables > maxAuditedVariables {
				return fmt.Errorf("the formula has more than the limit of %d variables", maxAuditedVariables)
			}
			return nil
		},
		Comment: func(line int, text []byte) {
			if len(text) < maxAssignmentBytes && audit.MayNameAVariable(text) {
				comments = append(comments, scan.Line{Number: line, Text: string(text)})
			}
		},
	}.ReadDIMACS(scan.Limited(s.Formula, MaxAuditedBytes, "a formula to audit"))
	if err == nil {
		m, err = mapOf(p, f, comments, s.Map)
	}
	return f, m, declared, err
}

func mapOf(p *kind.Puzzle, f *cnf.Formula, comments []scan.Line, own io.Reader) (*audit.Map, error) {
	reader := audit.NewMapReader(p, f.NumVars())
	for _, comment := range comments {
		reader.Name(comment.Text)
	}
	if own != nil {
		err := reader.Read(own)
		if err == nil && reader.Map() == nil {
			err = fmt.Errorf("the map is empty: expected lines with a variable and an assignment, such as \"7 %s\"",
				p.Kind.Guide.AssignmentForm)
		}
		if err != nil {
			return nil, MapError{err}
		}
		return reader.Map(), nil
	}
	for _, comment := range comments {
		if err := reader.Comment(comment); err != nil {
			return nil, err
		}
	}
	if m := reader.Map(); m != nil {
		return m, nil
	}
	if f.Source.Kind == "" {
		return nil, note.New("no comment says what a variable stands for, as in \"c 7 %s\"", p.Kind.Guide.AssignmentForm).
			Advise("give the map with %v", note.SetTo("map", "FILE"))
	}
	exported, err := catalog.Open(f)
	if err != nil {
		return nil, err
	}
	return audit.MapOfExport(p, f, exported)
}

// These keep an audit within about 2 GB.
const (
	MaxAuditedBytes     = 128 << 20
	maxAuditedClauses   = 3_000_000
	maxAuditedVariables = 500_000

	maxAssignmentBytes = 200 // The limit includes any padding.
)

// AuditTimeout is the default time for each formula, and for each run of a program.
const AuditTimeout = time.Minute
