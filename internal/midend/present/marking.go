package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
)

// A Marking holds one encoder's audits, those of the smallest puzzles first.
type Marking []Audit

// String gives the smallest puzzle that shows each fault.
func (m Marking) String() string {
	counts := map[Status]int{}
	for _, a := range m {
		counts[a.Status]++
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: ", text.Printable(m[0].Encoder))
	if counts[Faithful] == len(m) {
		fmt.Fprintf(&b, "faithful on %s, which is no proof for others\n", text.Count(len(m), "puzzle"))
		return b.String()
	}
	var parts []string
	for _, status := range []Status{Unfaithful, Error, Unknown, Faithful} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprint(status, " on ", counts[status]))
		}
	}
	fmt.Fprintf(&b, "%s of %s\n", text.List(parts, "and"), text.Count(len(m), "puzzle"))
	for _, problem := range problems {
		if at := slices.IndexFunc(m, func(a Audit) bool { return problem.words(a) != "" }); at >= 0 {
			fmt.Fprintf(&b, "\n  The smallest puzzle %s:\n%s%s", problem.name, indented(m[at].Puzzle, "    "), indented(problem.words(m[at]), "  "))
		}
	}
	return b.String()
}

// Each fault words itself for an audit, or gives "" if that does not have it.
var problems = []struct {
	name  string
	words func(Audit) string
}{
	{"with a wrong model", func(a Audit) string { return Audit{Verdict: audit.Verdict{Wrong: a.Wrong}}.String() }},
	{"with a lost solution", func(a Audit) string { return Audit{Verdict: audit.Verdict{Lost: a.Lost}}.String() }},
	{"with an error", func(a Audit) string { return a.troubleIf(Error) }},
	{"that is undecided", func(a Audit) string { return a.troubleIf(Unknown) }},
}

func (a Audit) troubleIf(status Status) string {
	if a.Status != status {
		return ""
	}
	return a.Reason + "\n" + indented(a.Stderr, "  | ")
}

func indented(lines, indent string) (out string) {
	for line := range strings.Lines(lines) {
		out += indent + text.Printable(strings.TrimRight(line, "\r\n")) + "\n"
	}
	return out
}
