package service

import (
	"cmp"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

const mostListed = 1000

// A listing is the solutions so far. Only a complete one may say that there are none.
type listing struct {
	Count      int64      `json:"count"`
	IsComplete bool       `json:"isComplete"`
	Solutions  []solution `json:"solutions"`
	Credit     string     `json:"credit"` // what did the work
}

type solution struct {
	Text    string      `json:"text"`
	Values  kind.Values `json:"values"`
	Picture string      `json:"picture,omitempty"` // only where it is wanted at once
}

func drawn(s kind.Solution) solution { return solution{s.Text(), s.Values(), svgOf(s.Picture())} }

func listingOf(r midend.Result, found []kind.Solution) listing {
	l := listing{Count: r.Count, IsComplete: r.Complete, Solutions: []solution{}, Credit: creditOf(r.Stats)}
	for _, s := range found[:min(len(found), mostListed)] {
		l.Solutions = append(l.Solutions, solution{Text: s.Text(), Values: s.Values()})
	}
	slices.SortFunc(l.Solutions, func(a, b solution) int { return cmp.Compare(a.Text, b.Text) })
	return l
}

var solverNames = map[search.Solver]string{search.Gophersat: "the SAT solver gophersat", search.Backtrack: "backtracking", search.Naive: "the naive search"}

func creditOf(s search.Stats) string {
	switch {
	case s.DecidedBy == "":
		return ""
	case s.DecidedBy == search.ByCounting:
		return "Counting settled it, with no search."
	case s.DecidedBy == search.ByPruning:
		return "Pruning settled it while the formula was made, with no search."
	case s.Winner != "":
		return "Both solvers tried, and " + solverNames[s.Winner] + " answered first."
	}
	return "The search was done by " + solverNames[s.Solver] + "."
}

// solve reports a first solution before it looks for the others. With the setting "count", it counts past those that it lists.
func (j *job) solve() (l listing, err error) {
	_, isBuiltIn := solverNames[search.Solver(j.settings.Text("solver"))]
	j.settings.FailIf(!isBuiltIn && j.settings.Text("solver") != string(search.Race), "the page has no solver %s", text.Quote(j.settings.Text("solver")))
	if j.settings.Err != nil {
		return l, j.settings.Err
	}
	query := midend.ReadQuery(j.kind, j.settings, false)
	p, err := j.open()
	if err != nil {
		return l, err
	}
	var found []kind.Solution
	query.Limit = 1
	first := query.Solve(j.ctx, p, search.Run, func(s kind.Solution) error {
		found = append(found, s)
		return nil
	})
	if l, j.notes = listingOf(first, found), first.Notes; first.Err != nil || first.Count == 0 {
		return l, first.Err
	}
	l.Solutions[0] = drawn(found[0])
	j.progress(replyWith(j, l))
	if query.Limit, found = mostListed+1, nil; j.settings.Has("count") {
		query.Limit = 0
	}
	reported := time.Now()
	all := query.Solve(j.ctx, p, search.Run, func(s kind.Solution) error {
		if l.Count += int64(min(1, len(found))); time.Since(reported) > time.Second/2 {
			j.progress(replyWith(j, l))
			reported = time.Now()
		}
		if len(found) < mostListed {
			found = append(found, s)
		}
		return nil
	})
	if first.Stats.Winner != "" {
		all.Stats = first.Stats
	}
	return listingOf(all, found), all.Err
}

// draw checks the values again, since they come from outside.
func (j *job) draw() (string, error) {
	p, err := j.open()
	if err != nil {
		return "", err
	}
	s, err := search.Verify(j.ctx, p, j.Values)
	if err != nil {
		return "", err
	}
	return svgOf(s.Picture()), nil
}
