package midend

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/scan"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Reader opens puzzles of one kind, under one set of settings.
type Reader struct {
	Kind *kind.Kind
	// Trusting takes a text as it is read, even if that looks like a mistake.
	Trusting bool
	parse    kind.Parser
}

// NewReader leaves any fault in the settings.
func NewReader(k *kind.Kind, s *kind.Settings) Reader {
	refuseForeign(s, k, func(k *kind.Kind) []kind.Option { return k.Options })
	return Reader{Kind: k, parse: k.Parser(s)}
}

// Open returns a puzzle, and notes on how it was read.
func (r Reader) Open(input string) (kind.Puzzle, []*note.Note, error) {
	p, err := r.parse(input)
	if err != nil {
		return nil, nil, err
	}
	remarks := p.Remarks()
	if remarks.Doubt != nil && !r.Trusting {
		if err := remarks.Doubt(); err != nil {
			return nil, nil, err
		}
	}
	return p, remarks.Always, nil
}

// A Line is one puzzle of a batch, or the reason why it is none.
type Line struct {
	scan.Line
	Puzzle kind.Puzzle
	Notes  []*note.Note
	Err    error // it names the line
}

// Lines opens one puzzle a line. Its error is a fault of the whole input, and the last.
func (r Reader) Lines(in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for typed, err := range scan.Each(in) {
			line, isText := Line{Line: typed}, err == nil
			if isText {
				line.Puzzle, line.Notes, err = r.Open(typed.Text)
			}
			switch fault, hasPlace := errors.AsType[*puzzle.ParseError](err); {
			case hasPlace:
				fault.Line, line.Err = typed.Number, err
			case !isText:
				yield(line, err)
				return
			case err != nil:
				line.Err = fmt.Errorf("line %d: %w", typed.Number, err)
			}
			if !yield(line, nil) {
				return
			}
		}
	}
}
