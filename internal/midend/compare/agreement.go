package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// This file checks the rows of one input against each other.

// disagreement describes how the rows contradict each other, or returns "". A run that timed out
// still vouches for the solutions that it found. Programs are left out because they have been judged
// already, and the models of a user's formula have no digest.
func disagreement(rows []Row) string {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.IsProgram || r.IsWrong })
	var findings []string
	for _, a := range rows {
		if a.IsUnstable {
			findings = append(findings, fmt.Sprintf("the repeated runs of %v disagree", a.Competitor))
		}
		if !a.IsComplete {
			continue
		}
		differs := func(b Row) bool {
			return b.Count == a.Count && b.Digest != a.Digest && !a.isForeign() && !b.isForeign()
		}
		if top := slices.MaxFunc(rows, func(x, y Row) int { return cmp.Compare(x.Count, y.Count) }); top.Count > a.Count {
			finding := fmt.Sprintf("%v counted %d in total, but %v found %d", a.Competitor, a.Count, top.Competitor, top.Count)
			findings = append(findings, finding)
		} else if other := slices.IndexFunc(rows, differs); other >= 0 && findings == nil {
			findings = append(findings, fmt.Sprintf("%v and %v found different solutions", a.Competitor, rows[other].Competitor))
		}
	}
	return strings.Join(findings, "; ")
}

// dependsOnOthers reports whether the other rows of the same input can change this row's status.
func (r Row) dependsOnOthers() bool {
	return r.ClaimedStatus != "" || r.hasForeignFormula() && r.IsComplete
}

// hasVerifiedSolutions reports whether Count is backed by solutions that passed the checker.
func (r Row) hasVerifiedSolutions() bool { return r.Count > 0 && r.ClaimedStatus == "" && !r.IsWrong }

func allSettled(rows []Row) []Row {
	settled := make([]Row, len(rows))
	for i, r := range rows {
		settled[i] = r.settled(rows)
	}
	return settled
}

// settled returns the row as judged by what the other rows of its input have shown.
func (r Row) settled(others []Row) Row {
	switch {
	case !r.dependsOnOthers():
		return r
	case r.hasForeignFormula():
		return r.settledFormula(others)
	}
	return r.settledProgram(others)
}

// settledFormula marks a user's formula as wrong if it has lost a solution that another row has verified.
func (r Row) settledFormula(others []Row) Row {
	for _, other := range others {
		// The models of another user's formula prove that a solution exists, but two of them may be the same solution.
		if !other.hasVerifiedSolutions() || other.Count <= r.Count || other.hasForeignFormula() && r.Count > 0 {
			continue
		}
		has := "no model"
		if r.Count > 0 {
			has = "only " + text.Count(r.Count, "solution")
		}
		r.Status, r.IsWrong, r.DecidedBy = present.Wrong, true, ""
		r.Reason = fmt.Sprintf("its formula has %s, but %v found %s", has, other.Competitor, text.Count(other.Count, "solution"))
		break
	}
	return r
}

// settledProgram confirms or refutes what a program said, where the judge's own search ran out of time.
func (r Row) settledProgram(others []Row) Row {
	answer := "there is a solution"
	if r.IsComplete {
		answer = "there is no solution"
	}
	if r.IsComplete && r.Count > 0 {
		answer = "its list of " + text.Count(r.Count, "solution") + " is complete"
	}
	r.Status, r.Reason = present.Unknown, "it says that "+answer+", which no other solver could confirm or refute in time"
	for _, other := range others {
		switch isExhaustive := other.IsComplete && !other.isForeign(); {
		case other.ClaimedStatus != "" || other.IsWrong:
		case r.IsComplete && other.Count > r.Count, isExhaustive && other.Count < r.Count:
			r.Status, r.IsWrong = present.Wrong, true
			r.Reason = fmt.Sprintf("it says that %s, but %v found %s", answer, other.Competitor, text.Count(other.Count, "solution"))
			return r
		case isExhaustive || !r.IsComplete && other.Count > 0:
			r.Status, r.Reason = r.ClaimedStatus, ""
		}
	}
	return r
}
