package alphametic

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/text"
)

// ReadAnswer reads "No", "Yes", or substituted equations one a line, with or
// without "Yes" above them. It checks that each equation is right and none is
// repeated. It does not judge a bare Yes or No.
func (p *Puzzle) ReadAnswer(answer string) (solvable bool, solutions []Solution, err error) {
	return p.ScanAnswer(context.Background(), strings.NewReader(answer))
}

// ScanAnswer is ReadAnswer for a stream. It stops at the first fault, which is
// a *puzzle.ParseError unless reading failed or the context ended.
func (p *Puzzle) ScanAnswer(ctx context.Context, answer io.Reader) (solvable bool, solutions []Solution, err error) {
	r := answerReader{puzzle: p, firstLine: map[string]int{}}
	denied, err := text.ScanAnswer(answer, "No", func(line text.Line) error { return r.line(ctx, line) })
	if err = cmp.Or(ctx.Err(), err); denied || err != nil {
		return false, nil, err
	}
	return true, r.solutions, nil
}

type answerReader struct {
	puzzle    *Puzzle
	started   bool
	solutions []Solution
	firstLine map[string]int // by solution
}

func (r *answerReader) line(ctx context.Context, line text.Line) error {
	isFirst := !r.started
	if r.started = true; isFirst && line.Is("Yes") {
		return nil
	}
	tokens, err := lex(line)
	tokens = slices.DeleteFunc(tokens, func(t token) bool { return t.kind == listToken || t.kind == separatorToken })
	if err != nil {
		return err
	}
	return r.take(ctx, line.Number, spell(tokens))
}

func (r *answerReader) take(ctx context.Context, line int, equation string) error {
	solution, err := r.puzzle.readEquation(ctx, equation)
	if err != nil {
		return text.Errorf(line, "%v", err)
	}
	if earlier, repeated := r.firstLine[string(solution)]; repeated {
		return text.Errorf(line, "this solution is repeated from line %d", earlier)
	}
	r.firstLine[string(solution)], r.solutions = line, append(r.solutions, solution)
	return nil
}
