package present

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A blackboard writes a search as a lecturer would: a line for each step, indented by its depth.
type blackboard struct {
	out *bufio.Writer
	// opening introduces the solver. It is written before the first line, and then cleared.
	opening string
	// tab is the indentation for one level of depth.
	tab    string
	puzzle *kind.Puzzle
	// hasDrawn is true once the position at a dead end has been drawn.
	hasDrawn bool

	// Nodes at one depth are held back, so that those that fail for the same reason share a line.
	depth   int
	failed  []string
	failure string
	// last is a node whose outcome is not known yet.
	last string
}

func newBlackboard(out *bufio.Writer, solver search.Solver, p *kind.Puzzle) *blackboard {
	const fewPlaces = 16
	b := &blackboard{out: out, opening: strings.ReplaceAll(MethodOf(solver, p), ". ", ".\n") + "\n", tab: "  ", puzzle: p}
	if p.Looks.Key != nil {
		b.opening += p.Looks.Key() + "\n"
	}
	if b.opening += "\n"; p.Slots > fewPlaces {
		b.tab = " "
	}
	return b
}

const longestLine = 160

// line writes one line, and wraps it with a hanging indent if it is too long.
func (b *blackboard) line(format string, args ...any) {
	whole := text.Printable(fmt.Sprintf(format, args...))
	indent := strings.Repeat(" ", len(whole)-len(strings.TrimLeft(whole, " "))+5)
	fmt.Fprint(b.out, b.opening, text.Wrap(whole, indent, longestLine))
	b.opening = ""
}

// draw draws a position, unless it is too large for a screen.
func (b *blackboard) draw(at kind.Position) {
	const maxLines, maxWidth = 70, 230
	var sketch string
	if p := b.puzzle; p.Looks.Sketch != nil {
		sketch = p.Looks.Sketch(at)
	} else if p.Paper != nil {
		sketch = PaperOf(p).filled(at).Draw(false)
	}
	lines := strings.Split(strings.TrimRight(sketch, "\n"), "\n")
	isTooWide := func(line string) bool { return text.Width(b.indent()+line) > maxWidth }
	if sketch != "" && len(lines) <= maxLines && !slices.ContainsFunc(lines, isTooWide) {
		for _, line := range lines {
			fmt.Fprintln(b.out, b.indent()+"   ", text.Printable(line))
		}
	}
}

// indent shows the depth, up to a limit that leaves room for the line.
func (b *blackboard) indent() string {
	const deepest = 40
	return strings.Repeat(b.tab, max(0, min(b.depth, deepest)-1))
}

func (b *blackboard) writeFailed() {
	if b.failed != nil {
		b.line("%s%s  ✗ %s", b.indent(), strings.Join(b.failed, ", "), b.failure)
	}
	b.failed = nil
}

func (b *blackboard) writeWaiting() {
	b.writeFailed()
	if b.last != "" {
		b.line("%s%s", b.indent(), b.last)
	}
	b.last = ""
}

func (b *blackboard) Step(s trace.Step) error {
	switch s.Event {
	case trace.Place:
		if s.Depth != b.depth || b.last != "" {
			b.writeWaiting()
		}
		b.depth, b.last = s.Depth, s.Text
	case trace.Forced:
		if b.writeFailed(); b.last != "" {
			b.line("%s%s  → %s", b.indent(), b.last, s.Text)
		} else {
			b.line("%s", s.Text)
		}
		b.last = ""
	case trace.DeadEnd:
		return b.deadEnd(s)
	case trace.Learn:
		b.line("%3d. %s.", s.Number, s.Text)
		if len(s.RuledOut) > 0 {
			b.line("     Ruled out: %s.", trace.Few(s.RuledOut, "values"))
		}
	case trace.Solution:
		b.writeWaiting()
		b.line("%s✓ Solution: %s", b.indent(), strings.ReplaceAll(s.Text, "\n", " / "))
		b.draw(s.Position)
	case trace.Repeat:
		b.writeWaiting()
		b.line("%s✓ Another model of the same solution: %s", b.indent(), strings.ReplaceAll(s.Text, "\n", " / "))
	}
	return nil
}

// deadEnd draws the position at the first dead end. For DPLL it also explains that one.
func (b *blackboard) deadEnd(s trace.Step) error {
	failure := s.Text
	if s.Conflict > 0 {
		failure += fmt.Sprintf(" (dead end %d)", s.Conflict)
	}
	if failure != b.failure {
		b.writeFailed()
	}
	if b.last == "" && s.Depth == 0 {
		b.last = "At the start"
	}
	b.failed, b.failure, b.last = append(b.failed, b.last), failure, ""
	if !b.hasDrawn && len(s.Position) > 0 {
		b.writeFailed()
		b.draw(s.Position)
		b.hasDrawn = true
	}
	if s.Conflict != 1 {
		return nil
	}
	d, err := s.Derive()
	if err == nil {
		b.writeFailed()
		b.chain(b.indent()+"    ", d)
	}
	return err
}

func (b *blackboard) End(e TraceEnd, unseen int64) {
	const longestBar = 40
	b.writeWaiting()
	if unseen > 0 {
		b.line("... and %s.", text.Count(unseen, "more event"))
	}
	b.line("")
	if e.Wrong != nil {
		b.line("The encoder has made a mistake. This model satisfies the formula, but is not a solution:")
		for _, line := range WhyWrong(e.Wrong) {
			b.line("%s", line)
		}
	}
	b.line("%v", e)
	if e.Depths == nil {
		return
	}
	b.line("Nodes at each depth:")
	peak, width := slices.Max(e.Depths), 0
	for _, name := range e.Order {
		width = max(width, text.Width(name))
	}
	order := slices.Concat(e.Order, make([]string, len(e.Depths))) // DPLL has no fixed order.
	for depth, nodes := range e.Depths {
		bar := strings.Repeat("█", int(math.Round(longestBar*float64(nodes)/float64(peak))))
		b.line("%3d  %s  %*d %s", depth+1, text.Pad(order[depth], width), len(fmt.Sprint(peak)), nodes, cmp.Or(bar, "▏"))
	}
}

func (b *blackboard) Why(d trace.Derivation) {
	b.opening = ""
	if d.Of == trace.DeadEnd {
		b.line("Dead end %d. %s", d.Number, d.Text)
	} else {
		b.line("Learned clause %d: %s.", d.Number, d.Text)
	}
	b.chain("", d)
}

func (b *blackboard) chain(indent string, d trace.Derivation) {
	if assumptions := AssumptionsInWords(d); assumptions != "" {
		b.line("%s%s", indent, assumptions)
	}
	for _, link := range d.Links {
		b.line("%s  %s", indent, LinkInWords(link))
	}
}

// AssumptionsInWords says what a derivation starts from. The empty clause needs no such sentence.
func AssumptionsInWords(d trace.Derivation) string {
	switch {
	case d.Of == trace.DeadEnd && d.Suppose == "":
		return "These clauses lead to it, without any guess:"
	case d.Of == trace.DeadEnd:
		return "The search has guessed that " + d.Suppose + ". From there, these clauses lead to it:"
	case d.Suppose == "":
		return ""
	}
	return "Suppose the opposite: " + d.Suppose + "."
}

// LinkInWords names a clause of a derivation, and says what comes of it.
func LinkInWords(link trace.Link) string {
	source := fmt.Sprint("Clause ", link.Clause, " of the formula")
	if link.Learned > 0 {
		source = fmt.Sprint("Learned clause ", link.Learned)
	}
	switch link.So {
	case link.Text:
		return fmt.Sprintf("%s: %s.", source, link.Text)
	case "":
		return fmt.Sprintf("%s: %s. This clause is now false, which is a conflict.", source, link.Text)
	}
	return fmt.Sprintf("%s: %s. So %s.", source, link.Text, link.So)
}
