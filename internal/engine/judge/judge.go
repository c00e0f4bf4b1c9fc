// Package judge says whether somebody's answer is right, as a contest's checker does.
//
// Its input is a puzzle and the text of an answer, and its output is the reason why the answer is
// wrong, or "". Read parses the answer and checks each solution in it against the puzzle's rules.
// That leaves what no solution can show: that there is none, that there is one behind a bare Yes, or
// that a list is complete. Verify settles that by a search, or by comparing with a reference answer,
// which the command line calls the jury's.
package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// ErrReference marks a reference answer that is shown to be wrong.
var ErrReference = errors.New("the reference answer is wrong")

// Read checks the solutions in an answer.
func Read(ctx context.Context, p *kind.Puzzle, answer io.Reader) (kind.Answer, error) {
	if p.ReadAnswer == nil {
		return kind.Answer{}, p.Kind.Lacks("way to check answers")
	}
	return p.ReadAnswer(ctx, answer)
}

// ReadReference verifies the solutions in a reference answer.
func ReadReference(ctx context.Context, p *kind.Puzzle, answer io.Reader) (*kind.Answer, error) {
	given, err := Read(ctx, p, answer)
	if _, isMistake := errors.AsType[*puzzle.ParseError](err); isMistake {
		return nil, fmt.Errorf("%w: %w", ErrReference, err)
	} else if err == nil && isBareYes(p, given) && p.Obstacle() != "" {
		return nil, fmt.Errorf("%w: there is no solution: %s", ErrReference, p.Obstacle())
	}
	return &given, err
}

// isBareYes reports whether an answer says that there is a solution without giving one.
func isBareYes(p *kind.Puzzle, c kind.Answer) bool {
	return c.Solvable && p.Kind.Yes != "" && len(c.Solutions) == 0
}

// Answer reads an answer and returns why it is wrong, or "" if it is right. Confirming that a
// solution does not exist takes a search, which may end with an error, unless there is a reference to trust.
func Answer(ctx context.Context, p *kind.Puzzle, answer io.Reader, reference *kind.Answer) (string, error) {
	given, err := Read(ctx, p, answer)
	if err != nil {
		return Rejection(err)
	}
	return Verify(ctx, p, given, reference)
}

// Rejection sorts an error from Read: it returns the reason if the answer is to blame, and otherwise the error.
func Rejection(err error) (string, error) {
	if parse, ok := errors.AsType[*puzzle.ParseError](err); ok {
		return parse.Error(), nil
	}
	return "", err
}

// Verify is like Answer, for an answer that Read has accepted.
func Verify(ctx context.Context, p *kind.Puzzle, given kind.Answer, reference *kind.Answer) (string, error) {
	k, isShown := p.Kind, given.Solvable && !isBareYes(p, given)
	if reference != nil && isShown {
		if unknown := differenceOf(given, *reference); !reference.Solvable || k.ListsAll && unknown.missing > 0 {
			return "", fmt.Errorf("%w: it lacks a valid solution that the checked answer has%s", ErrReference, unknown.example(": "))
		}
	}
	if isShown && !k.ListsAll {
		return "", nil
	}
	switch truth, err := compareWithTruth(ctx, p, given, reference); {
	case err != nil:
		return "", err
	case given.Solvable && !truth.solvable && reference != nil:
		return "the answer is " + k.Yes + ", but the reference answer says that there is no solution", nil
	case given.Solvable && !truth.solvable:
		return "the answer is " + k.Yes + ", but there is no solution", nil
	case !given.Solvable && truth.solvable:
		return "the answer is " + k.No + ", but there is a solution" + truth.example(": "), nil
	case k.ListsAll && reference == nil && truth.missing >= maxMissing:
		return fmt.Sprintf("%d or more solutions are missing%s", maxMissing, truth.example(", such as ")), nil
	case k.ListsAll && truth.missing > 0:
		whose := map[bool]string{true: "the reference answer's", false: "the"}[reference != nil]
		return fmt.Sprintf("%d of %s %d solutions missing%s", truth.missing, whose, truth.total, truth.example(", the first being ")), nil
	}
	return "", nil
}

// IsUnverified reports whether a reference answer says anything that its solutions do not show.
func IsUnverified(p *kind.Puzzle, reference kind.Answer) bool {
	return p.Obstacle() == "" && (!reference.Solvable || p.Kind.ListsAll || isBareYes(p, reference))
}

// maxMissing ends the search for the solutions that a list lacks, which may be billions.
const maxMissing = 10_000

// compareWithTruth compares an answer with the reference, or else with the result of a search. It also
// searches if the reference says Yes without a solution, since nobody is rejected on that alone.
func compareWithTruth(ctx context.Context, p *kind.Puzzle, given kind.Answer, reference *kind.Answer) (*difference, error) {
	if reference != nil && (given.Solvable || !isBareYes(p, *reference)) {
		return differenceOf(*reference, given), nil
	}
	request := search.Request{Solver: search.Auto, Encoding: encode.Auto, Limit: 1}
	if p.Kind.ListsAll {
		request.Limit = int64(len(given.Solutions)) + maxMissing
	}
	truth := newDifference(given)
	_, err := search.Run(ctx, p, request, func(s kind.Solution) error {
		truth.add(s)
		return nil
	})
	if err == nil && reference != nil && !truth.solvable {
		err = fmt.Errorf("%w: there is no solution", ErrReference)
	}
	return truth, err
}

// A difference counts the solutions of a reference that an answer lacks. It does not keep them,
// since there may be millions.
type difference struct {
	answer         map[string]struct{} // The answer's solutions, as text.
	solvable       bool                // The reference says that there is a solution.
	total, missing int
	first          string // The smallest missing solution, as text.
}

func newDifference(answer kind.Answer) *difference {
	d := &difference{answer: make(map[string]struct{}, len(answer.Solutions))}
	for _, s := range answer.Solutions {
		d.answer[s.Text()] = struct{}{}
	}
	return d
}

func differenceOf(reference, answer kind.Answer) *difference {
	d := newDifference(answer)
	d.solvable = reference.Solvable
	for _, s := range reference.Solutions {
		d.add(s)
	}
	return d
}

// add takes a solution of the reference.
func (d *difference) add(s kind.Solution) {
	d.solvable = true
	d.total++
	solution := s.Text()
	if _, found := d.answer[solution]; found {
		return
	}
	if d.missing++; d.missing == 1 || solution < d.first {
		d.first = solution
	}
}

// example returns lead and the first missing solution on one line, or "" if none is missing.
func (d *difference) example(lead string) string {
	if d.missing == 0 {
		return ""
	}
	return lead + text.Shorten(strings.ReplaceAll(d.first, "\n", " / "), 80)
}
