package midend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Reader opens puzzles of one kind, under one set of settings. All typed text goes through it.
type Reader struct {
	Kind     *kind.Kind
	settings *settings.Settings
	parse    kind.Parser
	timeout  time.Duration // timeout applies to each puzzle.
}

// NewReader returns a reader for a kind's options, and records any error in the settings.
func NewReader(k *kind.Kind, s *settings.Settings) Reader {
	refuseForeign(s, k, func(k *kind.Kind) []settings.Option { return k.Options })
	return Reader{Kind: k, settings: s, parse: k.Parser(s), timeout: ReadTimeout(s, 0)}
}

// Open returns a puzzle, and notes on how it was read.
func (r Reader) Open(ctx context.Context, input string) (*kind.Puzzle, []*note.Note, error) {
	ctx, cancel := WithTimeout(ctx, r.timeout)
	defer cancel()
	applied, input, err := r.optionsLines().Apply(r.settings, input)
	if err != nil {
		return nil, nil, err
	}
	reading, err := r.with(applied).parse(input)
	doubts, err := judgeAlternatives(ctx, reading, err)
	if err != nil {
		return nil, nil, err
	}
	reading.Puzzle.OptionsLine = optionsLineOf(reading.Puzzle, applied)
	return reading.Puzzle, append(reading.Notes, doubts...), nil
}

// optionsLineOf returns the rules that came from options lines. It spells them as the puzzle does,
// since the typed words may describe a layout that the puzzle's plain form no longer has.
func optionsLineOf(p *kind.Puzzle, s *settings.Settings) string {
	if s.LineWords == nil {
		return ""
	}
	return settings.Line(slices.DeleteFunc(p.Rules(), func(rule string) bool {
		name, _, _ := strings.Cut(rule, "=")
		return !slices.ContainsFunc(s.LineWords, func(word string) bool { return strings.HasPrefix(word+"=", name+"=") })
	}))
}

func (r Reader) optionsLines() settings.LineReader {
	return settings.LineReader{Options: r.Kind.Options, Check: func(s *settings.Settings) { r.Kind.Parser(s) }}
}

// with returns a reader for the settings that an options line has given.
func (r Reader) with(s *settings.Settings) Reader {
	if s != r.settings {
		r.settings, r.parse = s, r.Kind.Parser(s)
	}
	return r
}

// A Line is one puzzle of a batch, or the reason why the line could not be read.
type Line struct {
	scan.Line
	Puzzle *kind.Puzzle
	Notes  []*note.Note
	Took   time.Duration // Took is the time that it took to read.
	Err    error         // Err includes the line number.
}

// Lines opens one puzzle a line, each under the last options line above it. An error that it yields
// concerns the whole input, and ends the sequence.
func (r Reader) Lines(ctx context.Context, in io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		current, optionsLines := r, r.optionsLines()
		var badOptions, unreported error
		for typed, err := range scan.WithComments(in) {
			if _, hasPlace := errors.AsType[*puzzle.ParseError](err); err != nil && !hasPlace {
				yield(Line{Line: typed}, err)
				return
			}
			if words, isOptionsLine, misspelled := optionsLines.Words(typed); isOptionsLine {
				applied, invalid := optionsLines.Add(r.settings, typed.Number, words)
				current, badOptions = r.with(cmp.Or(applied, r.settings)), cmp.Or(misspelled, invalid)
				unreported = cmp.Or(unreported, badOptions)
			}
			if err == nil && typed.IsBlank() {
				continue
			}
			line := Line{Line: typed, Err: cmp.Or(err, badOptions)}
			if line.Err == nil {
				line = current.openLine(ctx, typed)
			} else if errors.Is(line.Err, unreported) {
				unreported = nil
			}
			if !yield(line, nil) {
				return
			}
		}
		if unreported != nil {
			yield(Line{}, unreported)
		}
	}
}

func (r Reader) openLine(ctx context.Context, typed scan.Line) Line {
	line, started := Line{Line: typed}, time.Now()
	line.Puzzle, line.Notes, line.Err = r.Open(ctx, typed.Text+typed.Comment)
	line.Took = time.Since(started)
	if parseErr, hasPlace := errors.AsType[*puzzle.ParseError](line.Err); hasPlace {
		parseErr.Line = typed.Number
	} else if line.Err != nil {
		line.Err = fmt.Errorf("line %d: %w", typed.Number, line.Err)
	}
	return line
}
