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
	out     *bufio.Writer
	opening string // until it is written
	tab     string

	// Nodes at one depth wait, so that those that fail alike share a line.
	depth   int
	failed  []string
	failure string
	last    string // a node whose fate is not known yet
}

func newBlackboard(out *bufio.Writer, solver search.Solver, p *kind.Puzzle) *blackboard {
	const fewPlaces = 16
	b := &blackboard{out: out, opening: strings.ReplaceAll(Methods[solver], ". ", ".\n") + "\n\n", tab: "  "}
	if p.Slots > fewPlaces {
		b.tab = " "
	}
	return b
}

func (b *blackboard) line(format string, args ...any) {
	fmt.Fprint(b.out, b.opening, text.Printable(fmt.Sprintf(format, args...)), "\n")
	b.opening = ""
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
		if len(s.Position) != b.depth {
			b.writeWaiting()
		}
		b.depth, b.last = len(s.Position), s.Text
	case trace.DeadEnd:
		if s.Text != b.failure {
			b.writeFailed()
		}
		b.failed, b.failure, b.last = append(b.failed, cmp.Or(b.last, "At the start")), s.Text, ""
	case trace.Learn:
		b.line("%3d. %s.", s.Number, s.Text)
		if len(s.RuledOut) > 0 {
			b.line("     Ruled out: %s.", strings.Join(s.RuledOut, ", "))
		}
	case trace.Solution:
		b.writeWaiting()
		b.line("%s✓ Solution: %s", b.indent(), strings.ReplaceAll(s.Text, "\n", " / "))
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
	most, width := slices.Max(e.Depths), 0
	for _, name := range e.Order {
		width = max(width, text.Width(name))
	}
	for depth, nodes := range e.Depths {
		bar := strings.Repeat("█", int(math.Round(longestBar*float64(nodes)/float64(most))))
		b.line("%3d  %s  %*d %s", depth+1, text.Pad(e.Order[depth], width), len(fmt.Sprint(most)), nodes, cmp.Or(bar, "▏"))
	}
}

func (b *blackboard) Why(d trace.Derivation) {
	b.opening = ""
	b.line("Learned clause %d: %s.", d.Number, d.Text)
	if d.Suppose != "" {
		b.line("Suppose the opposite: %s.", d.Suppose)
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
