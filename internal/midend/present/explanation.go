package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Reasoning is an explanation with its verdict, ready to be written as JSON or in words.
type Reasoning struct {
	Kind      string  `json:"kind"`
	Status    Status  `json:"status"`
	Unique    *bool   `json:"unique,omitempty"`
	Solutions []Entry `json:"solutions,omitempty"`
	puzzle.Reasons
	Solver search.Solver `json:"solver,omitempty"` // Solver decided the puzzle, unless counting or pruning did.
	Line   int           `json:"line,omitempty"`   // Line is set in a batch.

	Notes     []*note.Note    `json:"-"`
	Found     []kind.Solution `json:"-"`
	Repaired  []kind.Suspect  `json:"-"`
	puzzle    *kind.Puzzle
	howToGive string
}

// ReasoningOf prepares a finished explanation for output.
func ReasoningOf(p *kind.Puzzle, e reason.Explanation, w note.Wording) Reasoning {
	r := Reasoning{Kind: p.Kind.Name, Status: Unsolvable, Reasons: e.Reasons, Found: e.Solutions, Repaired: e.Repaired, puzzle: p}
	if !e.Stats.DecidedBy.IsBeforeSearch() {
		r.Solver = cmp.Or(e.Stats.Winner, e.Stats.Solver)
	}
	for _, s := range e.Solutions {
		r.Status, r.Unique, r.Solutions = Solved, new(len(e.Solutions) == 1), append(r.Solutions, Entry{s.Text(), p.Looks.DigitsOf(s)})
	}
	if p.Givens.HowToGive != nil {
		r.howToGive = w.Word(p.Givens.HowToGive)
	}
	if e.NeedsSearch {
		r.Reason = w.Word(note.New("%s", r.Reason).Advise("%v records that search as a proof", note.Task("prove")))
	}
	return r
}

// Unstage drops from steps what only a screen or a sheet needs.
func Unstage(steps []puzzle.Step) {
	for i := range steps {
		steps[i].Stage = puzzle.Stage{}
		Unstage(steps[i].Steps)
	}
}

// String is the explanation in words.
func (r Reasoning) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, r.Verdict()+[]string{".", ":", ". Here are two:"}[len(r.Shown())])
	for _, s := range r.Shown() {
		fmt.Fprintf(&b, "\n  %s\n", strings.ReplaceAll(s.Text(), "\n", "\n  "))
	}
	if r.Reason != "" {
		fmt.Fprintf(&b, "\nNote: %s.\n", r.Reason)
	}
	if len(r.Steps) > 0 {
		fmt.Fprintf(&b, "\n%s\n%s\n\n", PaperOf(r.puzzle).Draw(SpeaksOfRows(r.Steps)), r.Legend)
	}
	writeSteps(&b, r.Steps, "", new(0))
	if r.Level != "" {
		fmt.Fprintf(&b, "\nLevel: %s.\n", r.Level)
	}
	if r.Shared != nil && len(r.Shared) == 0 && !r.UniqueUpToRotation {
		b.WriteString("\nThe solutions have nothing in common.\n")
	}
	for _, f := range r.Findings() {
		fmt.Fprintf(&b, "\n%s:\n  %s\n", f.Heading, strings.Join(f.Items, "\n  "))
	}
	if heading := r.RepairsHeading(); heading != "" {
		fmt.Fprintf(&b, "\n%s\n", heading)
		for _, repair := range r.Repairs[:min(len(r.Repairs), RepairsShown)] {
			fmt.Fprintf(&b, "  %s\n", RepairInWords(repair))
		}
	}
	return b.String()
}

// Shown returns the solutions to print. A rotation of the only solution is not shown as another.
func (r Reasoning) Shown() []kind.Solution {
	if r.UniqueUpToRotation {
		return r.Found[:1]
	}
	return r.Found
}

// Verdict says how many solutions there are, in a sentence without its full stop.
func (r Reasoning) Verdict() string {
	if r.UniqueUpToRotation {
		return "There is exactly one solution, apart from turns of the whole board"
	}
	return []string{"There is no solution", "There is exactly one solution", "There are several solutions"}[len(r.Solutions)]
}

// RepairsShown is how many repairs a person is given to read.
const RepairsShown = 500

// RepairsHeading introduces the repairs. It returns "" unless they were looked for.
func (r Reasoning) RepairsHeading() string {
	if r.RepairsComplete == nil {
		return ""
	}
	found := len(r.Repairs)
	heading := fmt.Sprintf("%s to a single edge %s the board a solution", text.Count(found, "change"), text.Agree(found, "gives", "give"))
	switch {
	case found == 0 && *r.RepairsComplete:
		return "No change to a single edge gives the board a solution."
	case found == 0:
		return "Time ran out before finding a change to a single edge that gives the board a solution."
	case !*r.RepairsComplete:
		heading += ", and there may be more, since time ran out"
	}
	if found > RepairsShown {
		return fmt.Sprintf("%s. Here are the first %d; the JSON has them all:", heading, RepairsShown)
	}
	return heading + ":"
}

// RepairInWords says what to change, and what that leaves.
func RepairInWords(r puzzle.Repair) string {
	left := fmt.Sprint(r.Assemblies, text.Agree(int(r.Assemblies), " assembly", " assemblies"))
	if r.IsAtLeast {
		left = "at least " + left
	}
	return fmt.Sprintf("piece %d, %s edge: %s should be %s (%s)", r.Piece, r.Edge, r.From, r.To, left)
}

// A Finding is some givens or features, and what is true of them.
type Finding struct {
	Heading string   `json:"heading"`
	Items   []string `json:"items"`
}

// Findings returns the findings that have items.
func (r Reasoning) Findings() []Finding {
	shared, clues := "All the solutions share", "These clues leave only the first solution"
	if r.UniqueUpToRotation {
		shared, clues = "All turns of the board share", "These clues keep the board from turning"
	}
	return slices.DeleteFunc([]Finding{
		{"Together these allow no solution, and each is needed for that", r.Conflict},
		{"The solution stays unique if any one of these is dropped", r.Unneeded},
		{shared, r.Shared},
		{clues + " (" + r.howToGive + ")", r.Clues},
	}, func(f Finding) bool { return len(f.Items) == 0 })
}

func writeSteps(b *strings.Builder, steps []puzzle.Step, indent string, number *int) {
	for _, s := range steps {
		*number++
		fmt.Fprintf(b, "%2d. %s%s\n", *number, indent, s.Opening)
		writeSteps(b, s.Steps, indent+"    ", number)
		if s.Closing != "" {
			fmt.Fprintf(b, "    %s%s\n", indent, s.Closing)
		}
	}
}
