package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Reasoning is the JSON form of an explanation.
type Reasoning struct {
	Kind      string      `json:"kind"`
	Status    Status      `json:"status"`
	Unique    *bool       `json:"unique,omitempty"`
	AreTurns  bool        `json:"unique_up_to_rotation,omitempty"`
	Solutions []Entry     `json:"solutions,omitempty"`
	Level     kind.Level  `json:"level,omitempty"`
	Steps     []kind.Step `json:"steps,omitempty"`
	Conflict  []string    `json:"conflict,omitempty"`
	Unneeded  []string    `json:"unneeded,omitempty"`
	Shared    []string    `json:"shared,omitzero"`
	Clues     []string    `json:"clues,omitempty"`
	Reason    string      `json:"reason,omitempty"`
	Line      int         `json:"line,omitempty"` // in a batch

	Legend    string          `json:"-"`
	Found     []kind.Solution `json:"-"`
	howToGive string
}

// ReasoningOf takes a finished explanation.
func ReasoningOf(p kind.Puzzle, e reason.Explanation, w note.Wording) Reasoning {
	r := Reasoning{
		Kind: p.Kind().Name, Status: Unsolvable, Level: e.Level, Steps: e.Steps, Legend: e.Legend, Found: e.Solutions, AreTurns: e.AreTurns,
		Conflict: e.Conflict, Unneeded: e.Unneeded, Shared: e.Shared, Clues: e.Clues, Reason: e.Reason,
	}
	for _, s := range e.Solutions {
		r.Status, r.Unique, r.Solutions = Solved, new(len(e.Solutions) == 1), append(r.Solutions, Entry{s.Text(), s.Digits()})
	}
	if c, ok := p.(kind.Conditional); ok {
		r.howToGive = w.Word(c.HowToGive())
	}
	if e.NeedsSearch {
		r.Reason = w.Word(note.New("%s", r.Reason).Advise("%v writes that search down", note.Task("prove")))
	}
	return r
}

// String is the explanation in words.
func (r Reasoning) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, r.Verdict()+[]string{".", ":", ". Here are two:"}[len(r.Solutions)])
	for _, s := range r.Solutions {
		fmt.Fprintf(&b, "\n  %s\n", strings.ReplaceAll(s.Text, "\n", "\n  "))
	}
	if r.Reason != "" {
		fmt.Fprintf(&b, "\nNote: %s.\n", r.Reason)
	}
	if len(r.Steps) > 0 {
		fmt.Fprintf(&b, "\n%s\n\n", r.Legend)
	}
	writeSteps(&b, r.Steps, "", new(0))
	if r.Level != "" {
		fmt.Fprintf(&b, "\n%s\n", r.Difficulty())
	}
	if r.Shared != nil && len(r.Shared) == 0 {
		b.WriteString("\nNothing is the same in all of them.\n")
	}
	for _, f := range r.Findings() {
		fmt.Fprintf(&b, "\n%s:\n  %s\n", f.Heading, strings.Join(f.Items, "\n  "))
	}
	return b.String()
}

// Verdict is a sentence without its full stop.
func (r Reasoning) Verdict() string {
	if r.AreTurns {
		return "There is exactly one solution, but for turns of the whole board"
	}
	return []string{"There is no solution", "There is exactly one solution", "There are several solutions"}[len(r.Solutions)]
}

// Difficulty words the level and the grade, if there are any.
func (r Reasoning) Difficulty() (words string) {
	if r.Level != "" {
		words = fmt.Sprintf("Level: %s.", r.Level)
	}
	return words
}

// A Finding is some givens or features, and what is true of them.
type Finding struct {
	Heading string   `json:"heading"`
	Items   []string `json:"items"`
}

// Findings leaves out those that have no items.
func (r Reasoning) Findings() []Finding {
	return slices.DeleteFunc([]Finding{
		{"These already leave none, and none of them can be dropped", r.Conflict},
		{"It would still be the only one without any one of these", r.Unneeded},
		{"All of them share", r.Shared},
		{"These clues leave just the first (" + r.howToGive + ")", r.Clues},
	}, func(f Finding) bool { return len(f.Items) == 0 })
}

func writeSteps(b *strings.Builder, steps []kind.Step, indent string, number *int) {
	for _, s := range steps {
		*number++
		fmt.Fprintf(b, "%2d. %s%s\n", *number, indent, s.Opening)
		if writeSteps(b, s.Steps, indent+"    ", number); s.Closing != "" {
			fmt.Fprintf(b, "    %s%s\n", indent, s.Closing)
		}
	}
}
