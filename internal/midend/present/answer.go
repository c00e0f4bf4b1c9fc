// Package present turns results into text, JSON and SVG: answers, explanations, audits and traces.
// Both front ends use it, so they word a result alike.
package present

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Format is a way to write a result.
type Format string

// The formats.
const (
	Auto   Format = "auto"
	Plain  Format = "plain"
	Pretty Format = "pretty"
	JSON   Format = "json"
	SVG    Format = "svg"
	CSV    Format = "csv"
	DIMACS Format = "dimacs"
	Text   Format = "text"
)

const (
	// maxHeldBytes is how much text is held back and sorted, so that a listing
	// is the same from every solver. A longer one streams as it is found.
	maxHeldBytes = 4 << 20

	streamedAtOnce = 64

	maxPictures = 1000
)

// A Style says what an Answer shows.
type Style struct {
	Format    Format
	Coloured  bool
	Listing   bool // Listing is true if every solution is wanted, and not just a verdict.
	CountOnly bool
}

// An Answer collects solutions, and writes the result when it is known.
type Answer struct {
	Style
	// WriteReport writes the JSON form of the report, which it gets without solutions.
	WriteReport func(io.Writer, Report) error
	IsASCII     bool // IsASCII escapes all other characters of the solutions in JSON.

	out       io.Writer
	puzzle    *kind.Puzzle
	held      []heldSolution
	heldBytes int
	written   int
}

type heldSolution struct {
	solution kind.Solution
	text     string
}

// NewAnswer starts an answer. The puzzle may be nil if the result is an error.
func NewAnswer(out io.Writer, p *kind.Puzzle, style Style) *Answer {
	return &Answer{Style: style, WriteReport: WriteJSON[Report], out: out, puzzle: p}
}

// Add holds a solution for Finish, or writes it once the listing has grown long.
func (a *Answer) Add(s kind.Solution) error {
	text := s.Text()
	a.held, a.heldBytes = append(a.held, heldSolution{s, text}), a.heldBytes+len(text)
	switch {
	case a.Format == SVG && a.puzzle.Looks.Picture == nil:
		return a.puzzle.Kind.Lacks("picture")
	case a.Format == SVG && len(a.held) > maxPictures:
		return note.New("a picture shows at most %d solutions", maxPictures).Advise("use %v", note.Set("limit"))
	case a.written > 0 && len(a.held) < streamedAtOnce:
	case a.Format == JSON && a.heldBytes > maxHeldBytes:
		return a.writeEntries(`{"solutions":[`)
	case a.Format != SVG && a.heldBytes > maxHeldBytes:
		return a.writeHeld()
	}
	return nil
}

// AddAll calls Add for each solution.
func (a *Answer) AddAll(solutions []kind.Solution) error {
	for _, solution := range solutions {
		if err := a.Add(solution); err != nil {
			return err
		}
	}
	return nil
}

// Finish writes the result. Only JSON can express an error or an undecided search, so the other
// formats write nothing then.
func (a *Answer) Finish(report Report) error {
	slices.SortFunc(a.held, func(x, y heldSolution) int { return cmp.Compare(x.text, y.text) })
	switch {
	case a.Format == JSON:
		return a.finishJSON(report)
	case report.Status == Unknown || report.Status == Error:
		return nil
	case a.CountOnly:
		_, err := fmt.Fprintln(a.out, report.Count)
		return err
	case a.Format == SVG:
		return picture.Write(a.out, a.pictures()...)
	case report.Status == Unsolvable:
		_, err := fmt.Fprintln(a.out, a.puzzle.Kind.No)
		return err
	}
	return a.writeHeld()
}

// finishJSON splices the solutions into the report. If some have streamed, its other fields follow them.
func (a *Answer) finishJSON(report Report) error {
	if a.CountOnly {
		return a.WriteReport(a.out, report)
	}
	const opening = `"solutions":[`
	var whole strings.Builder
	report.Solutions = []Entry{}
	if err := a.WriteReport(&whole, report); err != nil {
		return err
	}
	before, after, _ := strings.Cut(whole.String(), opening+"]")
	if a.written > 0 {
		after = "," + strings.TrimSuffix(before[1:], ",") + after
	}
	if err := a.writeEntries(before + opening); err != nil {
		return err
	}
	_, err := io.WriteString(a.out, "]"+after)
	return err
}

// writeEntries writes the held solutions as JSON. If they are the first, it writes start before
// them.
func (a *Answer) writeEntries(start string) error {
	out := bufio.NewWriterSize(a.out, 64<<10) // The buffer keeps its first error for Flush.
	if a.written == 0 {
		_, _ = out.WriteString(start)
	}
	var entry bytes.Buffer
	for _, h := range a.held {
		entry.Reset()
		if a.written > 0 {
			entry.WriteByte(',')
		}
		_ = WriteJSON(&entry, Entry{h.text, a.puzzle.Looks.DigitsOf(h.solution)}) // Encoding text and integers cannot fail.
		entry.Truncate(entry.Len() - 1)                                           // This drops the line end.
		if a.IsASCII {
			_, _ = out.Write(ToASCII(entry.String()))
		} else {
			_, _ = entry.WriteTo(out)
		}
		a.written++
	}
	a.held = a.held[:0]
	return out.Flush()
}

func (a *Answer) pictures() (pictures []*picture.Picture) {
	for _, h := range a.held {
		pictures = append(pictures, a.puzzle.Looks.Picture(h.solution))
	}
	if len(pictures) == 0 {
		pictures = append(pictures, picture.Caption("No solution"))
	}
	return pictures
}

func (a *Answer) writeHeld() error {
	var b strings.Builder
	k := a.puzzle.Kind
	if a.written == 0 && k.Yes != "" {
		b.WriteString(k.Yes + "\n")
	}
	for _, h := range a.held {
		switch {
		case a.Format == Pretty && a.puzzle.Looks.Pretty != nil:
			if a.written > 0 || k.Yes != "" {
				b.WriteString("\n")
			}
			b.WriteString(a.puzzle.Looks.Pretty(h.solution, a.Coloured) + "\n")
		case a.Listing || k.Yes == "":
			if a.written > 0 {
				b.WriteString(k.Between)
			}
			b.WriteString(h.text + "\n")
		}
		a.written++
	}
	a.held = a.held[:0]
	_, err := io.WriteString(a.out, b.String())
	return err
}
