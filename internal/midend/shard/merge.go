package shard

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Merged is what a set of shards says of the whole puzzle.
type Merged struct {
	Puzzle    *kind.Puzzle
	Outcome   search.Outcome
	Solutions []kind.Solution
	CountOnly bool // CountOnly is true if some shard gave only a count.

	// Undecided, if set, names the shards that the answer still lacks.
	Undecided error
}

// A part is a result whose solutions have been verified.
type part struct {
	Result
	solutions []kind.Solution
}

// Merge joins one or more results.
func Merge(ctx context.Context, results []Result) (Merged, error) {
	first := results[0]
	p, err := catalog.Restore(first.Shard.Puzzle)
	if err != nil {
		return Merged{}, fmt.Errorf("%s: the stored puzzle: %w", first.Name, err)
	}
	for _, r := range results {
		switch {
		case !r.Shard.Puzzle.Equal(first.Shard.Puzzle):
			return Merged{}, fmt.Errorf("%s and %s are shards of different puzzles or options", first.Name, r.Name)
		case r.Shard.Count != first.Shard.Count:
			return Merged{}, fmt.Errorf("%s and %s are shards of different splits: %v and %v", first.Name, r.Name, first.Shard, r.Shard)
		}
	}
	if p.Split == nil || p.ReadAnswer == nil {
		return Merged{}, p.Kind.Lacks("way to split the search into shards")
	}
	regions, err := p.Split().Deal(ctx, first.Shard.Count)
	if err != nil {
		return Merged{}, err
	}
	parts := make([]*part, len(regions))
	for _, r := range results {
		at := r.Shard.Index - 1
		verified, err := verify(ctx, p, regions[at], r)
		if ctx.Err() != nil {
			return Merged{}, ctx.Err()
		}
		if err != nil {
			return Merged{}, fmt.Errorf("%w: %s: %w", sat.ErrFailed, r.Name, err)
		}
		if parts[at], err = better(parts[at], verified); err != nil {
			return Merged{}, err
		}
	}
	return join(p, parts, limitOf(results))
}

// limitOf returns the largest limit that any shard was given, or 0 for no limit.
func limitOf(results []Result) (limit int64) {
	for _, r := range results {
		if r.Shard.Limit == 0 {
			return 0
		}
		limit = max(limit, r.Shard.Limit)
	}
	return limit
}

func verify(ctx context.Context, p *kind.Puzzle, region cube.Region, r Result) (*part, error) {
	verified, seen := &part{Result: r}, map[string]bool{}
	for i, entry := range r.Solutions {
		given, err := p.ReadAnswer(ctx, strings.NewReader(entry.Text))
		if err == nil && (len(given.Solutions) != 1 || !region.Contains(given.Solutions[0].Values())) {
			err = errors.New("it does not belong to this shard")
		}
		if err != nil {
			return nil, fmt.Errorf("solution %d: %w", i+1, err)
		}
		key := given.Solutions[0].Text()
		if seen[key] {
			return nil, fmt.Errorf("solution %d is repeated", i+1)
		}
		seen[key] = true
		verified.solutions = append(verified.solutions, given.Solutions[0])
	}
	return verified, nil
}

// better picks between two runs of one shard, of which the first may be nil.
func better(a, b *part) (*part, error) {
	switch {
	case a == nil:
		return b, nil
	case a.Complete && b.Count > a.Count, b.Complete && a.Count > b.Count:
		return nil, fmt.Errorf("%w: %s and %s are both shard %v, but disagree", sat.ErrFailed, a.Name, b.Name, a.Shard)
	case a.Complete != b.Complete && b.Complete,
		a.Complete == b.Complete && (b.Count > a.Count || b.Count == a.Count && a.Solutions == nil):
		return b, nil
	}
	return a, nil
}

func join(p *kind.Puzzle, parts []*part, limit int64) (Merged, error) {
	m := Merged{Puzzle: p}
	var missing, unfinished []int
	for i, part := range parts {
		if part == nil {
			missing = append(missing, i+1)
			continue
		}
		if !part.Complete {
			unfinished = append(unfinished, i+1)
		}
		if part.Count > math.MaxInt64-m.Outcome.Count {
			return m, fmt.Errorf("%s: the count is too large", part.Name)
		}
		m.Outcome.Count += part.Count
		m.Solutions = append(m.Solutions, part.solutions...)
		m.CountOnly = m.CountOnly || part.Solutions == nil
	}
	m.Outcome.Complete = len(missing)+len(unfinished) == 0
	switch {
	case limit > 0 && m.Outcome.Count >= limit:
		m.Outcome.Complete = m.Outcome.Complete && m.Outcome.Count == limit
		m.Outcome.Count, m.Solutions = limit, m.Solutions[:min(limit, int64(len(m.Solutions)))]
	case !m.Outcome.Complete:
		lacks := slices.Concat(describe(missing, "missing"), describe(unfinished, "unfinished"))
		m.Undecided = fmt.Errorf("%w: of %s, %s", sat.ErrUndecided, text.Count(len(parts), "shard"), strings.Join(lacks, "; "))
	}
	return m, nil
}

// describe lists ascending numbers as a job array takes them: 1,3,7-12.
func describe(numbers []int, state string) []string {
	var runs []string
	for start, end := 0, 1; start < len(numbers); start, end = end, end+1 {
		for end < len(numbers) && numbers[end] == numbers[end-1]+1 {
			end++
		}
		if end-start < 3 {
			end = start + 1
			runs = append(runs, strconv.Itoa(numbers[start]))
		} else {
			runs = append(runs, fmt.Sprintf("%d-%d", numbers[start], numbers[end-1]))
		}
	}
	if len(runs) == 0 {
		return nil
	}
	return []string{state + ": " + strings.Join(runs, ",")}
}
