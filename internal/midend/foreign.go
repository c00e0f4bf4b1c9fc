package midend

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Foreign is a user's formula that is ready to be decoded or traced.
type Foreign struct {
	*audit.Foreign
	// Notes say how the formula was read.
	Notes []*note.Note
}

// Open reads a formula and its map exactly as Audit does.
func (s Submission) Open(p *kind.Puzzle) (Foreign, error) {
	f, m, declared, err := s.read(p)
	if err != nil {
		return Foreign{}, err
	}
	foreign := Foreign{Foreign: audit.NewForeign(p, f, m)}
	if declared != f.NumClauses() {
		mismatch := note.New("the header says %d clauses, but the file has %d; all of the file's clauses are used",
			declared, f.NumClauses())
		foreign.Notes = []*note.Note{mismatch}
	}
	return foreign, nil
}

// Decode returns the distinct solutions in a solver's output for the formula, each verified.
func (f Foreign) Decode(ctx context.Context, output io.Reader) (Result, []kind.Solution, error) {
	decoded, err := exchange.DecodeForeign(ctx, f.Foreign, output)
	return Result{decoded.Outcome, f.Puzzle, decoded.Remarks, decoded.Undecided}, decoded.Solutions, err
}
