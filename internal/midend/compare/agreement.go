package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// This file holds the rows of one input against each other.

// disagreement describes how they contradict each other, or returns "". A run that timed out still
// vouches for the solutions it found. Programs have been judged, and the models of an encoder have no digest.
func disagreement(rows []Row) string {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.IsProgram || r.IsWrong })
	var findings []string
	for _, a := range rows {
		if a.IsUnstable {
			findings = append(findings, fmt.Sprintf("the repeats of %v disagree", a.Entrant))
		}
		if !a.IsComplete {
			continue
		}
		differs := func(b Row) bool { return b.Count == a.Count && b.Digest != a.Digest && !a.IsEncoder && !b.IsEncoder }
		if most := slices.MaxFunc(rows, func(x, y Row) int { return cmp.Compare(x.Count, y.Count) }); most.Count > a.Count {
			findings = append(findings, fmt.Sprintf("%v counts %d in all, but %v found %d", a.Entrant, a.Count, most.Entrant, most.Count))
		} else if other := slices.IndexFunc(rows, differs); other >= 0 && findings == nil {
			findings = append(findings, fmt.Sprintf("%v and %v found different solutions", a.Entrant, rows[other].Entrant))
		}
	}
	return strings.Join(findings, "; ")
}

// settled rules on a program's claim by what the others have shown.
func (r Row) settled(others []Row) Row {
	if r.Claims == "" {
		return r
	}
	claim := "there is a solution"
	if r.IsComplete {
		claim = "there is no solution"
	}
	if r.IsComplete && r.Count > 0 {
		claim = "its list of " + text.Count(r.Count, "solution") + " is whole"
	}
	r.Status, r.Reason = present.Unknown, "it says that "+claim+", which nothing here could confirm or refute in time"
	for _, other := range others {
		switch isExhaustive := other.IsComplete && other.Command() == ""; {
		case other.Claims != "" || other.IsWrong:
		case r.IsComplete && other.Count > r.Count, isExhaustive && other.Count < r.Count:
			r.Status, r.IsWrong = present.Wrong, true
			r.Reason = fmt.Sprintf("it says that %s, but %v found %s", claim, other.Entrant, text.Count(other.Count, "solution"))
			return r
		case isExhaustive || !r.IsComplete && other.Count > 0:
			r.Status, r.Reason = r.Claims, ""
		}
	}
	return r
}
