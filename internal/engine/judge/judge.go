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
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// Answer returns what is wrong with an answer, or "" if it is right. A claim
// that something does not exist takes a search, which may end with an error.
func Answer(ctx context.Context, p kind.Puzzle, answer io.Reader) (string, error) {
	claim, err := p.ReadAnswer(ctx, answer)
	if fault, ok := errors.AsType[*puzzle.ParseError](err); ok {
		return fault.Error(), nil
	} else if err != nil {
		return "", err
	}
	k := p.Kind()
	bareYes := k.Yes != "" && len(claim.Solutions) == 0
	if claim.Solvable && !k.ListsAll && !bareYes {
		return "", nil
	}
	request := search.Request{Solver: search.Race, Encoding: encode.Auto, Limit: 1}
	if k.ListsAll {
		request.Limit = 0
	}
	var missing []string
	outcome, err := search.Run(ctx, p, request, func(s kind.Solution) error {
		if !slices.ContainsFunc(claim.Solutions, func(given kind.Solution) bool { return given.Text() == s.Text() }) {
			missing = append(missing, text.Shorten(strings.ReplaceAll(s.Text(), "\n", " / "), 80))
		}
		return nil
	})
	switch {
	case err != nil:
		return "", err
	case claim.Solvable && outcome.Count == 0:
		return "the answer is " + k.Yes + ", but there is no solution", nil
	case !claim.Solvable && outcome.Count > 0:
		return fmt.Sprintf("the answer is %s, but there is a solution: %s", k.No, slices.Min(missing)), nil
	case k.ListsAll && len(missing) > 0:
		return fmt.Sprintf("%d of the %d solutions missing, the first being %s", len(missing), outcome.Count, slices.Min(missing)), nil
	}
	return "", nil
}
