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
	out      *bufio.Writer
	opening  string // until it is written
	tab      string
	puzzle   *kind.Puzzle
	hasDrawn bool // a dead end

	// Nodes at one depth wait, so that those that fail alike share a line.
	depth   int
	failed  []string
	failure string
	last    string // a node whose fate is not known yet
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

// line goes on under its own start, if it is too long.
func (b *blackboard) line(format string, args ...any) {
	whole := text.Printable(fmt.Sprintf(format, args...))
	indent := strings.Repeat(" ", len(whole)-len(strings.TrimLeft(whole, " "))+5)
	fmt.Fprint(b.out, b.opening, text.Wrap(whole, indent, longestLine))
	b.opening = ""
}

// draw leaves out a position that no screen would hold.
func (b *blackboard) draw(at kind.Position) {
	const maxLines = 70
	var sketch string
	if p := b.puzzle; p.Looks.Sketch != nil {
		sketch = p.Looks.Sketch(at)
	} else if p.Paper != nil {
		sketch = PaperOf(p).filled(at).Draw(false)
	}
	lines := strings.Split(strings.TrimRight(sketch, "\n"), "\n")
	if sketch != "" && len(lines) <= maxLines && !slices.ContainsFunc(lines, func(line string) bool { return text.Width(b.indent()+line) > 230 }) {
		for _, line := range lines {
			fmt.Fprintln(b.out, b.indent()+"   ", text.Printable(line))
		}
	}
}

// indent gives up on showing a depth that would leave no room for the line.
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

func (b *blackboard) Step(s trace.Step) {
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
		if s.Text != b.failure {
			b.writeFailed()
		}
		if b.last == "" && s.Depth == 0 {
			b.last = "At the start"
		}
		b.failed, b.failure, b.last = append(b.failed, b.last), s.Text, ""
		if !b.hasDrawn && len(s.Position) > 0 {
			b.writeFailed()
			b.draw(s.Position)
			b.hasDrawn = true
		}
	case trace.Learn:
		b.line("%3d. %s.", s.Number, s.Text)
		if len(s.RuledOut) > 0 {
			b.line("     Ruled out: %s.", trace.Few(s.RuledOut, "values"))
		}
	case trace.Solution:
		b.writeWaiting()
		b.line("%s✓ Solution: %s", b.indent(), strings.ReplaceAll(s.Text, "\n", " / "))
		b.draw(s.Position)
	}
}

func (b *blackboard) End(e TraceEnd, unseen int64) {
	const longestBar = 40
	b.writeWaiting()
	if unseen > 0 {
		b.line("... and %s.", text.Count(unseen, "more event"))
	}
	b.line("")
	b.line("%v", e)
	if e.Depths == nil {
		return
	}
	b.line("Nodes at each depth:")
	maximum, width := slices.Max(e.Depths), 0
	for _, name := range e.Order {
		width = max(width, text.Width(name))
	}
	order := slices.Concat(e.Order, make([]string, len(e.Depths))) // DPLL has no fixed one
	for depth, nodes := range e.Depths {
		bar := strings.Repeat("█", int(math.Round(longestBar*float64(nodes)/float64(maximum))))
		b.line("%3d  %s  %*d %s", depth+1, text.Pad(order[depth], width), len(fmt.Sprint(maximum)), nodes, cmp.Or(bar, "▏"))
	}
}

func (b *blackboard) Why(d trace.Derivation) {
	b.opening = ""
	b.line("Learned clause %d: %s.", d.Number, d.Text)
	if d.Suppose != "" {
		b.line("Suppose the opposite: %s.", d.Suppose)
	}
	if d.Known != "" {
		b.line("It is settled already that %s.", d.Known)
	}
	for _, link := range d.Links {
		b.line("  %s", LinkInWords(link))
	}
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
		return fmt.Sprintf("%s: %s. That cannot be met now, which is a conflict.", source, link.Text)
	}
	return fmt.Sprintf("%s: %s. So %s.", source, link.Text, link.So)
}
