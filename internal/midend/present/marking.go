package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
)

// This file words how a user's encoder or program did on a list of puzzles.

// A Mark is the JSON form of the verdict on one run of a user's program.
type Mark struct {
	Kind    string  `json:"kind"`
	Program string  `json:"program"` // Program is the command line.
	Puzzle  string  `json:"puzzle"`  // Puzzle is the text that the program read.
	Status  Status  `json:"status"`  // Status is Accepted, Wrong, Error or Unknown.
	Seconds float64 `json:"seconds"` // Seconds is the program's wall time.

	// The other fields are empty if the answer was accepted.
	Reason string `json:"reason,omitempty"` // Reason says what went wrong.
	Answer string `json:"answer,omitempty"` // Answer is the start of the program's output.
	Stderr string `json:"stderr,omitempty"` // Stderr is the end of its standard error.
}

// Accepted is the status of a program's right answer.
const Accepted Status = "accepted"

// ProgramSummary counts a program's marks, and shows the smallest puzzle for each way in which it
// failed. The marks are those of the smallest puzzles first, and may stop short of the last puzzle.
func ProgramSummary(marks []Mark, puzzles int) string {
	counts := countBy(marks, func(m Mark) Status { return m.Status })
	summary := fmt.Sprintf("%s: passed %d of %s", text.Printable(marks[0].Program), counts[Accepted], text.Count(puzzles, "puzzle"))
	if failures := tally(counts, puzzles-len(marks), Wrong, Error, Unknown); failures != "" {
		summary += "; " + failures
	}
	summary += "\n"
	for _, failure := range []struct {
		status  Status
		heading string
	}{{Wrong, "with a wrong answer"}, {Error, withError}, {Unknown, undecided}} {
		if at := slices.IndexFunc(marks, func(m Mark) bool { return m.Status == failure.status }); at >= 0 {
			summary += example(failure.heading, marks[at].Puzzle, marks[at].details())
		}
	}
	return summary
}

// details shows the start of the answer, and what is wrong with it.
func (m Mark) details() (details string) {
	const maxLines, maxColumns = 20, 200
	if answer := strings.TrimRight(m.Answer, "\r\n"); strings.TrimSpace(answer) != "" {
		lines := strings.SplitN(answer, "\n", maxLines+1)
		if len(lines) > maxLines {
			lines[maxLines] = "…"
		}
		details = "Its answer:\n"
		for _, line := range lines {
			details += "  " + text.Shorten(line, maxColumns) + "\n"
		}
	}
	return details + string(m.Status) + ": " + withStderr(m.Reason, m.Stderr)
}

// EncoderSummary is like ProgramSummary, for the audits of an encoder's formulas.
func EncoderSummary(audits []Audit, puzzles int) string {
	counts, summary := countBy(audits, func(a Audit) Status { return a.Status }), text.Printable(audits[0].Encoder)+": "
	if counts[Faithful] == puzzles {
		return summary + "faithful on " + text.Count(puzzles, "puzzle") + ", which does not prove it correct on other puzzles\n"
	}
	summary += tally(counts, puzzles-len(audits), Unfaithful, Error, Unknown, Faithful) + " of " + text.Count(puzzles, "puzzle") + "\n"
	for _, failure := range encoderFailures {
		if at := slices.IndexFunc(audits, func(a Audit) bool { return failure.details(a) != "" }); at >= 0 {
			summary += example(failure.heading, audits[at].Puzzle, failure.details(audits[at]))
		}
	}
	return summary
}

const withError, undecided = "with an error", "that is undecided"

// encoderFailures lists the ways in which an encoder can fail. The details are "" for an audit that
// did not fail in that way.
var encoderFailures = []struct {
	heading string
	details func(Audit) string
}{
	{"with a wrong model", func(a Audit) string { return Audit{Verdict: audit.Verdict{Wrong: a.Wrong}}.String() }},
	{"with a lost solution", func(a Audit) string { return Audit{Verdict: audit.Verdict{Lost: a.Lost}}.String() }},
	{withError, func(a Audit) string { return a.reasonIf(Error) }},
	{undecided, func(a Audit) string { return a.reasonIf(Unknown) }},
}

func (a Audit) reasonIf(status Status) string {
	if a.Status != status {
		return ""
	}
	return withStderr(a.Reason, a.Stderr)
}

func countBy[Row any](rows []Row, statusOf func(Row) Status) map[Status]int {
	counts := map[Status]int{}
	for _, row := range rows {
		counts[statusOf(row)]++
	}
	return counts
}

// tally lists those of the statuses that occur, as in "wrong on 2 and error on 1".
func tally(counts map[Status]int, untried int, statuses ...Status) string {
	var parts []string
	for _, status := range statuses {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprint(status, " on ", counts[status]))
		}
	}
	if untried > 0 {
		parts = append(parts, fmt.Sprint("not tried on ", untried))
	}
	return text.List(parts, "and")
}

func example(heading, puzzle, details string) string {
	return fmt.Sprintf("\n  The smallest puzzle %s:\n%s%s", heading, indented(puzzle, "    "), indented(details, "  "))
}

func withStderr(reason, stderr string) string { return reason + "\n" + indented(stderr, "  | ") }

// indented also makes the lines safe for a terminal, since a user's command may have written them.
func indented(lines, indent string) (out string) {
	for line := range strings.Lines(lines) {
		out += indent + text.Printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")) + "\n"
	}
	return out
}
