package midend

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// An Export says which formula to make of a puzzle.
type Export struct {
	encoding encode.Encoding
	shard    cube.Shard
}

// ReadExport reads the encoding and the shard, and records any error in the settings.
func ReadExport(k *kind.Kind, s *settings.Settings) Export {
	return Export{checkedEncoding(s, k, textOr(s, "encoding", encode.Auto)), readShard(s)}
}

// A Formula is a puzzle's formula for other tools, with notes for the user.
type Formula struct {
	*cnf.Formula
	Puzzle    *kind.Puzzle
	DecidedBy search.Decider
	Notes     []*note.Note
}

// Of encodes a puzzle, and notes if the formula leaves a solver nothing to do.
func (e Export) Of(ctx context.Context, p *kind.Puzzle) (f Formula, err error) {
	f.Puzzle = p
	if f.Formula, err = exchange.Export(ctx, p, e.encoding, e.shard); err != nil {
		return f, err
	}
	if reason := p.Obstacle(); reason != "" {
		f.Notes = append(f.Notes, note.New("no solution: %s", reason))
	}
	f.DecidedBy = search.DeciderOf(p, f.Formula)
	if f.DecidedBy != search.BySearch {
		f.Notes = append(f.Notes, trivial("formula", f.DecidedBy))
	}
	return f, nil
}

// NoteOnProof says why a proof of the given length in bytes is missing or trivial, or returns nil.
// A negative length is unknown.
func (q Query) NoteOnProof(r Result, length int64) *note.Note {
	const onlyEmptyClauses = int64(len("0\n0\n"))
	switch {
	case r.Count > 0:
		return note.New("there is a solution, so no proof was written")
	case r.Stats.DecidedBy != search.BySearch:
		return trivial("proof", r.Stats.DecidedBy)
	case length >= 0 && length <= onlyEmptyClauses && !recipe.IsUnpruned(q.Encoding):
		return trivial("proof", "pruning and unit propagation")
	}
	return nil
}

func trivial(what string, by search.Decider) *note.Note {
	return note.New("the %s is trivial, since %s decided the puzzle", what, by).
		Advise("%v leaves all the work to the solver", note.SetTo("encoding", "auto+unpruned"))
}

// Decode returns each solution in a solver's output for a puzzle's formula once, verified.
func Decode(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, output io.Reader) (Result, []kind.Solution, error) {
	decoded, err := exchange.Decode(ctx, p, f, output)
	return Result{decoded.Outcome, p, decoded.Remarks, decoded.Undecided}, decoded.Solutions, err
}
