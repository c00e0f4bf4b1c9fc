package present

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// An Audit is the JSON form of one formula's verdict.
type Audit struct {
	Kind     string `json:"kind"`
	File     string `json:"file,omitempty"`
	Encoder  string `json:"encoder,omitempty"`
	Puzzle   string `json:"puzzle,omitempty"` // Puzzle is the text that the encoder was given.
	Status   Status `json:"status"`
	Faithful *bool  `json:"faithful"` // Faithful is null unless it is known.
	audit.Verdict
	Reason string `json:"reason,omitempty"` // Reason says why something was left undone.
	Stderr string `json:"stderr,omitempty"` // Stderr is the end of a failed encoder's standard error.
}

// The further statuses of an audit.
const (
	Faithful   Status = "faithful"
	Unfaithful Status = "unfaithful"
)

// AuditOf combines a verdict with its error, and that error in words. One finding makes a formula
// unfaithful, even if the audit ended early.
func AuditOf(kind, file string, v audit.Verdict, err error, reason string) Audit {
	a := Audit{Kind: kind, File: file, Status: Error, Verdict: v, Reason: reason}
	switch isEarly := search.IsUndecided(err); {
	case err != nil && !isEarly:
		a.Verdict = audit.Verdict{}
	case v.HasFinding():
		a.Status, a.Faithful = Unfaithful, new(false)
	case isEarly:
		a.Status = Unknown
	default:
		a.Status, a.Faithful = Faithful, new(true)
	}
	return a
}

// Row summarises the audit in one line.
func (a Audit) Row() string {
	var findings []string
	if a.Wrong != nil {
		findings = append(findings, "wrong: "+a.Wrong.Rule)
	}
	if a.Lost != nil {
		finding := "lost: " + text.Shorten(strings.ReplaceAll(a.Lost.Text, "\n", " / "), 40)
		if len(a.Lost.Clauses) > 0 {
			numbers := strings.Trim(fmt.Sprint(a.Lost.Clauses), "[]")
			finding += ", by " + text.Shorten(text.Agree(len(a.Lost.Clauses), "clause ", "clauses ")+numbers, 60)
		}
		findings = append(findings, finding)
	}
	if findings == nil {
		findings = []string{strings.TrimSuffix(string(a.Status)+": "+a.Reason, ": ")}
	}
	return text.Printable(strings.Join(findings, "; "))
}

// String shows each finding whole.
func (a Audit) String() string {
	if a.Status == Faithful {
		return "faithful: the formula's models are exactly the puzzle's solutions\n"
	}
	var lines []string
	if a.Wrong != nil {
		lines = append([]string{"wrong: this model is not a solution:"}, WhyWrong(a.Wrong)...)
	}
	if lost := a.Lost; lost != nil {
		lines = append(lines, "lost: the formula excludes this solution:")
		for line := range strings.SplitSeq(lost.Text, "\n") {
			lines = append(lines, "  "+line)
		}
		lines = append(lines, WhyLost(lost)...)
	}
	for i, line := range lines {
		lines[i] = text.Printable(line) + "\n"
	}
	return strings.Join(lines, "")
}

// WhyWrong returns a model's assignments, and the rule that they break.
func WhyWrong(wrong *audit.Wrong) []string {
	return []string{"  " + cmp.Or(wrong.Text, "(all variables in the map are false)"), "It breaks a rule: " + wrong.Rule + "."}
}

// WhyLost says what excludes a solution.
func WhyLost(lost *audit.Lost) (lines []string) {
	switch {
	case len(lost.Clauses) > 0:
		lines = append(lines, text.Agree(len(lost.Clauses),
			"This clause excludes it:", "These clauses together exclude it, and each is needed for that:"))
	case lost.Missing != "":
		lines = append(lines, "No variable stands for this solution's value at "+lost.Missing+".")
	case lost.Clauses != nil:
		lines = append(lines, "The map has too few assignments to express this solution.")
	}
	for i, number := range lost.Clauses {
		lines = append(lines, fmt.Sprintf("  %d: %s", number, lost.Words[i]))
	}
	return lines
}
