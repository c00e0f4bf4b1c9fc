package midend

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// This file guards against misreading a puzzle. A kind's parser lists what else a text might mean,
// and judgeAlternatives searches those alternative readings. It counts work and never looks at a
// clock, so a text gets the same outcome on every machine.

const (
	maxAlternatives = 48
	maxLongRuns     = 3 // maxLongRuns applies to each solver.
)

// rounds are tried in order on each reading that is still undecided. A short backtracking search
// settles nearly all. Gophersat finds conflicts that a fixed order meets too late, and products
// need many nodes.
var rounds = []struct {
	request search.Request
	max     int // max limits the runs for one text.
}{
	{search.Request{Solver: search.Backtrack, Budget: search.Budget{Nodes: 20_000}}, maxAlternatives + 1},
	{search.Request{Solver: search.Gophersat, Budget: search.Budget{Conflicts: 500, Clauses: 50_000}}, maxLongRuns},
	{search.Request{Solver: search.Backtrack, Budget: search.Budget{Nodes: 400_000}}, maxLongRuns},
	{search.Request{Solver: search.Backtrack, Budget: search.Budget{Nodes: 4_500_000}}, 1},
}

// A candidate is a reading, and what is known of it so far.
type candidate struct {
	kind.Alternative
	status present.Status
}

// A trial searches the readings of one text.
type trial struct {
	ctx  context.Context
	runs [4]int // runs counts the runs so far, by round.
}

// search takes some readings through some rounds, and returns the first that has a solution, or nil.
func (t *trial) search(candidates []*candidate, from, to int) (*candidate, error) {
	for round := from; round < to; round++ {
		request := rounds[round].request
		request.Limit = 1
		for _, c := range candidates {
			if c.status != present.Unknown || t.runs[round] == rounds[round].max {
				continue
			}
			t.runs[round]++
			outcome, err := search.Run(t.ctx, c.Puzzle, request, nil)
			if t.ctx.Err() != nil || search.IsFailure(err) {
				return nil, cmp.Or(t.ctx.Err(), err)
			}
			if err == nil {
				c.status = present.StatusOf(outcome, nil)
			}
			if c.status == present.Solved {
				return c, nil
			}
		}
	}
	return nil, nil
}

func candidatesOf(alternatives iter.Seq[kind.Alternative]) (candidates []*candidate) {
	if alternatives == nil {
		return nil
	}
	for alternative := range alternatives {
		candidates = append(candidates, &candidate{alternative, present.Unknown})
		if len(candidates) > maxAlternatives {
			break
		}
	}
	return candidates
}

// judgeAlternatives returns an error if a text is ambiguous or was misread, and otherwise notes on
// the alternatives that stayed undecided. The parser's own error, if any, is passed as unread.
func judgeAlternatives(ctx context.Context, r kind.Reading, unread error) (notes []*note.Note, _ error) {
	t := trial{ctx: ctx}
	guessed, possible := candidatesOf(slices.Values(r.Guessed)), candidatesOf(r.Possible)
	chosen := []*candidate{{kind.Alternative{Puzzle: r.Puzzle}, present.Unknown}}
	if unread == nil && possible != nil {
		solved, err := t.search(chosen, 0, 1)
		if err != nil {
			return nil, err
		}
		if solved != nil {
			possible = nil
		}
	}
	alternative, err := t.search(slices.Concat(guessed, possible), 0, len(rounds))
	isPossible := slices.Contains(possible, alternative)
	if isPossible && unread == nil {
		t.runs = [4]int{3: t.runs[3]}
		_, err = t.search(chosen, 1, len(rounds))
	}
	switch status := chosen[0].status; {
	case err != nil:
		return nil, err
	case alternative == nil && unread != nil:
		return nil, unread
	case alternative == nil || isPossible && status == present.Solved:
	case unread != nil:
		return nil, alternative.refusal(note.New("%w; but with %s it has a solution%s", unread, alternative.How, alternative.unlike("")))
	case !isPossible:
		return nil, alternative.refusal(note.New("the text is ambiguous: it reads as %s, but with %s it has a solution%s",
			shortName(r.Name), alternative.How, alternative.unlike(r.Name)))
	default:
		has := map[present.Status]string{present.Unsolvable: "no solution", present.Unknown: "no solution that a short search finds"}
		return nil, alternative.refusal(note.New("read as %s, the puzzle has %s, but with %s it has one%s",
			shortName(r.Name), has[status], alternative.How, alternative.unlike(r.Name)))
	}
	if chosen[0].status == present.Solved {
		possible = nil
	}
	all := slices.Concat(guessed, possible)
	if at := slices.IndexFunc(all, func(c *candidate) bool { return c.status == present.Unknown }); at >= 0 {
		c := all[at]
		notes = append(notes, note.New("the text has another reading, which a short search could not decide: with %s%s",
			c.How, c.unlike(r.Name)).Advise("%w", c.Remedy))
	}
	return notes, nil
}

func shortName(name string) string { return text.Shorten(name, 200) }

// unlike names an alternative, unless it would look just like the reading that was chosen.
func (c *candidate) unlike(chosen string) string {
	if c.Name == chosen {
		return ""
	}
	return ", as " + shortName(c.Name)
}

func (c *candidate) refusal(n *note.Note) error { return n.Advise("%w", c.Remedy) }
