package midend

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// maxListed is how many solutions are kept for someone to leaf through.
const maxListed = 1000

// A Listing is a result with its first solutions, sorted.
type Listing struct {
	Result
	Solutions []kind.Solution
}

// ListingOf returns a result with the first maxListed solutions, sorted.
func ListingOf(r Result, found []kind.Solution) Listing {
	found = found[:min(len(found), maxListed)]
	slices.SortFunc(found, func(a, b kind.Solution) int { return cmp.Compare(a.Text(), b.Text()) })
	return Listing{r, found}
}

// Browse solves a puzzle for an interactive user. It reports one solution as soon as it has it, and
// then the count twice a second. It stops once the listing is full, unless countsAll is set.
func (q Query) Browse(ctx context.Context, p *kind.Puzzle, countsAll bool, progress func(Listing)) Listing {
	var found []kind.Solution
	var keep search.Sink = func(s kind.Solution) error {
		if len(found) < maxListed {
			found = append(found, s)
		}
		return nil
	}
	q.Limit = 1
	result := q.Solve(ctx, p, search.Run, keep)
	first := ListingOf(result, found)
	if first.Err != nil || first.Count == 0 {
		return first
	}
	progress(first)

	q.Limit, found = maxListed+1, nil
	if countsAll {
		q.Limit = 0
	}
	soFar, reported := first, time.Now()
	all := q.Solve(ctx, p, search.Run, func(s kind.Solution) error {
		soFar.Count += int64(min(1, len(found)))
		if time.Since(reported) > time.Second/2 {
			progress(soFar)
			reported = time.Now()
		}
		return keep(s)
	})
	return ListingOf(all, found)
}
