package midend

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/scan"
)

// A Submission is a formula to audit, and its map if that is a text of its own.
type Submission struct {
	Formula, Map io.Reader
}

// A MapError is a fault of the map's own text.
type MapError struct{ error }

func (e MapError) Unwrap() error { return e.error }

// Audit says whether a formula means the puzzle. An error that is no MapError is about the
// formula. Beside one that only says that time ran out, the verdict holds what was found.
func Audit(ctx context.Context, p kind.Puzzle, s Submission) (audit.Verdict, error) {
	dimacs, err := io.ReadAll(s.Formula)
	if err != nil {
		return audit.Verdict{}, err
	}
	f, err := cnf.ReadDIMACS(bytes.NewReader(dimacs))
	if err != nil {
		return audit.Verdict{}, err
	}
	m, err := mapOf(p, f, dimacs, s.Map)
	if err != nil {
		return audit.Verdict{}, err
	}
	return audit.Run(ctx, p, f, m)
}

func mapOf(p kind.Puzzle, f *cnf.Formula, dimacs []byte, own io.Reader) (*audit.Map, error) {
	reader, err := audit.NewMapReader(p, f.NumVars())
	if err != nil {
		return nil, err
	}
	if own != nil {
		if err = reader.Read(own); err == nil && reader.Map() == nil {
			err = fmt.Errorf("the map has no claims, such as \"7 %s\"", p.Kind().Guide.Claim)
		}
		if err != nil {
			return nil, MapError{err}
		}
		return reader.Map(), nil
	}
	err = scan.EachLongLine(bytes.NewReader(dimacs), func(number int, line []byte) error {
		if comment, isComment := bytes.CutPrefix(bytes.TrimSpace(line), []byte("c")); isComment && len(comment) < longestClaim {
			return reader.Comment(scan.Line{Number: number, Text: string(comment)})
		}
		return nil
	})
	if m := reader.Map(); m != nil || err != nil {
		return m, err
	}
	if f.Source.Kind == "" {
		return nil, note.New("no comment is a claim, such as \"c 7 %s\"", p.Kind().Guide.Claim).Advise("give the claims with %v", note.SetTo("map", "FILE"))
	}
	export, err := catalog.Open(f)
	if err != nil {
		return nil, err
	}
	return audit.MapOfExport(p, f, export.Puzzle)
}

const longestClaim = 200 // bytes, with any padding
