package service

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// A listing is the solutions so far. Only a complete one may say that there are none.
type listing struct {
	Count      int64      `json:"count"`
	IsComplete bool       `json:"isComplete"`
	Solutions  []solution `json:"solutions"`
	// Credit names the method that did the work.
	Credit string `json:"credit"`
}

type solution struct {
	Text   string      `json:"text"`
	Values kind.Values `json:"values"`
	// Picture is set only if the page will show it at once. Otherwise the job "draw" makes it.
	Picture string `json:"picture,omitempty"`
}

func drawn(p *kind.Puzzle, s kind.Solution) solution {
	return solution{s.Text(), s.Values(), p.Looks.Picture(s).String()}
}

// listingOf lists the solutions. If there is only one, it includes the picture.
func (j *job) listingOf(found midend.Listing) listing {
	j.notes = slices.DeleteFunc(slices.Clone(found.Notes), func(n *note.Note) bool {
		return midend.IsGeneral(n) && n != exchange.SolversWord
	})
	l := listing{Count: found.Count, IsComplete: found.Complete, Credit: creditOf(found.Stats)}
	for _, s := range found.Solutions {
		l.Solutions = append(l.Solutions, solution{Text: s.Text(), Values: s.Values()})
	}
	if len(found.Solutions) == 1 {
		l.Solutions[0] = drawn(found.Puzzle, found.Solutions[0])
	}
	return l
}

var solverNames = map[search.Solver]string{
	search.Gophersat: "the SAT solver gophersat", search.DPLL: "the SAT solver DPLL",
	search.Backtrack: "backtracking", search.Naive: "the naive search",
}

func creditOf(s search.Stats) string {
	switch {
	case s.DecidedBy == "":
		return ""
	case s.DecidedBy == search.ByCounting:
		return "A counting argument decided the puzzle, without a search."
	case s.DecidedBy == search.ByPruning:
		return "Ruling out impossible values decided the puzzle, without a search."
	case s.Winner != "":
		return "Both solvers tried, and " + solverNames[s.Winner] + " answered first."
	}
	return "The search was done by " + solverNames[s.Solver] + "."
}

type query struct {
	Solver search.Solver `json:"solver"`
	// CountsAll asks to count beyond the solutions that are listed.
	CountsAll bool `json:"countsAll"`
}

// solve reports a first solution before it looks for the others.
func (j *job) solve(a query) (l listing, err error) {
	solver := cmp.Or(a.Solver, search.Auto)
	j.set("solver", string(solver))
	j.settings.FailIf(solver.IsExternal(), "the page has no solver %s", text.Quote(string(solver)))
	if j.settings.Err != nil {
		return l, j.settings.Err
	}
	q := midend.ReadQuery(j.kind, j.settings, false)
	p, err := j.open()
	if err != nil {
		return l, err
	}
	all := q.Browse(j.ctx, p, a.CountsAll, func(soFar midend.Listing) { j.progress(replyWith(j, j.listingOf(soFar))) })
	return j.listingOf(all), all.Err
}

type filling struct {
	Values kind.Values `json:"values"`
}

// draw returns the picture of a solution. It checks the values again, since they come from the page.
func (j *job) draw(a filling) (string, error) {
	p, err := j.open()
	if err != nil {
		return "", err
	}
	s, err := search.Verify(j.ctx, p, a.Values)
	if err != nil {
		return "", err
	}
	return p.Looks.Picture(s).String(), nil
}
