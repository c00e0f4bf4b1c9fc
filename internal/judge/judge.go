// Package judge decides whether somebody's answer to a puzzle is right.
package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/search"
	"github.com/satpuzzle/satpuzzle/internal/text"
)

// Fault returns what is wrong with an answer, or "" if it is right. A claim
// that something does not exist takes a search, which may end with an error.
func Fault(ctx context.Context, p catalog.Puzzle, answer string) (string, error) {
	claim, err := p.ReadAnswer(answer)
	if err != nil {
		return err.Error(), nil //nolint:nilerr // a bad answer is a verdict
	}
	kind := p.Kind()
	bareYes := kind.Yes != "" && len(claim.Solutions) == 0
	if claim.Solvable && !kind.ListsAll && !bareYes {
		return "", nil
	}
	request := search.Request{Solver: search.Race, Encoding: encode.Auto, Limit: 1}
	if kind.ListsAll {
		request.Limit = 0
	}
	var missing []string
	outcome, err := search.Run(ctx, p, request, func(s catalog.Solution) error {
		if !slices.ContainsFunc(claim.Solutions, func(given catalog.Solution) bool { return slices.Equal(given, s) }) {
			missing = append(missing, text.Shorten(strings.ReplaceAll(p.Text(s), "\n", " / "), 80))
		}
		return nil
	})
	switch {
	case err != nil:
		return "", err
	case claim.Solvable && outcome.Count == 0:
		return "the answer is " + kind.Yes + ", but there is no solution", nil
	case !claim.Solvable && outcome.Count > 0:
		return fmt.Sprintf("the answer is %s, but there is a solution: %s", kind.No, slices.Min(missing)), nil
	case kind.ListsAll && len(missing) > 0:
		return fmt.Sprintf("%d of the %d solutions missing, the first being %s", len(missing), outcome.Count, slices.Min(missing)), nil
	}
	return "", nil
}
