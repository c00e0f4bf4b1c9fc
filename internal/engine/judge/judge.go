// Package judge says whether somebody's answer is right.
package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// MostBytes is the limit on an answer.
const MostBytes = 64 << 20

// ErrJury marks a jury's answer that is shown to be wrong.
var ErrJury = errors.New("the jury's answer is wrong")

// Read checks the solutions in an answer.
func Read(ctx context.Context, p *kind.Puzzle, answer io.Reader) (kind.Answer, error) {
	if p.ReadAnswer == nil {
		return kind.Answer{}, p.Kind.Lacks("reader of answers")
	}
	return p.ReadAnswer(ctx, answer)
}

// ReadJury verifies the solutions in a jury's answer.
func ReadJury(ctx context.Context, p *kind.Puzzle, answer io.Reader) (*kind.Answer, error) {
	given, err := Read(ctx, p, answer)
	if _, isFault := errors.AsType[*puzzle.ParseError](err); isFault {
		return nil, fmt.Errorf("%w: %w", ErrJury, err)
	} else if err == nil && isBareYes(p, given) && p.Obstacle() != "" {
		return nil, fmt.Errorf("%w: there is no solution: %s", ErrJury, p.Obstacle())
	}
	return &given, err
}

func isBareYes(p *kind.Puzzle, c kind.Answer) bool {
	return c.Solvable && p.Kind.Yes != "" && len(c.Solutions) == 0
}

// Answer returns what is wrong with an answer, or "" if it is right. To confirm that something
// does not exist takes a search, which may end with an error, unless there is a jury to trust.
func Answer(ctx context.Context, p *kind.Puzzle, answer io.Reader, jury *kind.Answer) (string, error) {
	given, err := Read(ctx, p, answer)
	if fault, ok := errors.AsType[*puzzle.ParseError](err); ok {
		return fault.Error(), nil
	} else if errors.Is(err, scan.ErrPastLimit) {
		return err.Error(), nil
	} else if err != nil {
		return "", err
	}
	k, isShown := p.Kind, given.Solvable && !isBareYes(p, given)
	if jury != nil && isShown {
		if unknown := lacking(*jury, given); !jury.Solvable || k.ListsAll && unknown != nil {
			return "", fmt.Errorf("%w: it lacks a solution that the answer has%s", ErrJury, first(": ", unknown))
		}
	}
	if isShown && !k.ListsAll {
		return "", nil
	}
	truth, err := truthFor(ctx, p, given, jury)
	switch missing := lacking(given, truth); {
	case err != nil:
		return "", err
	case given.Solvable && !truth.Solvable && jury != nil:
		return "the answer is " + k.Yes + ", but the jury says that there is no solution", nil
	case given.Solvable && !truth.Solvable:
		return "the answer is " + k.Yes + ", but there is no solution", nil
	case !given.Solvable && truth.Solvable:
		return "the answer is " + k.No + ", but there is a solution" + first(": ", missing), nil
	case k.ListsAll && jury == nil && len(missing) >= mostMissing:
		return fmt.Sprintf("%d solutions or more missing%s", mostMissing, first(", such as ", missing)), nil
	case k.ListsAll && missing != nil:
		whose := map[bool]string{true: "the jury's", false: "the"}[jury != nil]
		return fmt.Sprintf("%d of %s %d solutions missing%s", len(missing), whose, len(truth.Solutions), first(", the first being ", missing)), nil
	}
	return "", nil
}

// IsUnverified reports whether a jury's answer says anything that its solutions do not show.
func IsUnverified(p *kind.Puzzle, jury kind.Answer) bool {
	return p.Obstacle() == "" && (!jury.Solvable || p.Kind.ListsAll || isBareYes(p, jury))
}

// mostMissing ends the search for all that a list lacks, which may be billions.
const mostMissing = 10_000

// truthFor rejects nobody on a jury's bare word that there is a solution.
func truthFor(ctx context.Context, p *kind.Puzzle, given kind.Answer, jury *kind.Answer) (truth kind.Answer, err error) {
	if jury != nil && (given.Solvable || !isBareYes(p, *jury)) {
		return *jury, nil
	}
	request := search.Request{Solver: search.Auto, Encoding: encode.Auto, Limit: 1}
	if p.Kind.ListsAll {
		request.Limit = int64(len(given.Solutions)) + mostMissing
	}
	truth.Solutions, err = search.Collect(ctx, p, request)
	truth.Solvable = truth.Solutions != nil
	if err == nil && jury != nil && !truth.Solvable {
		err = fmt.Errorf("%w: there is no solution", ErrJury)
	}
	return truth, err
}

// lacking returns the solutions that one answer has and the other lacks, each on one line.
func lacking(c, other kind.Answer) (missing []string) {
	has := map[string]bool{}
	for _, s := range c.Solutions {
		has[s.Text()] = true
	}
	for _, s := range other.Solutions {
		if !has[s.Text()] {
			missing = append(missing, text.Shorten(strings.ReplaceAll(s.Text(), "\n", " / "), 80))
		}
	}
	return missing
}

func first(lead string, solutions []string) string {
	if solutions == nil {
		return ""
	}
	return lead + slices.Min(solutions)
}
