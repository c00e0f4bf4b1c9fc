// Package present writes a puzzle's answer in each output format.
package present

import (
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
	// mostHeldBytes is how much text is held back and sorted, so that a listing
	// is the same from every solver. A longer one streams as it is found.
	mostHeldBytes = 4 << 20

	mostPictures = 1000
)

// A Style says what an Answer shows.
type Style struct {
	Format    Format
	Coloured  bool
	Listing   bool // every solution is wanted, not just a verdict
	CountOnly bool
}

// An Answer collects solutions, and writes the result when it is known.
type Answer struct {
	Style
	WriteReport func(io.Writer, Report) error // for the format JSON

	out       io.Writer
	puzzle    kind.Puzzle
	held      []heldSolution
	heldBytes int
	written   int
}

type heldSolution struct {
	solution kind.Solution
	text     string
}

// NewAnswer starts an answer. The puzzle may be nil if the result is an error.
func NewAnswer(out io.Writer, p kind.Puzzle, style Style) *Answer {
	return &Answer{Style: style, WriteReport: WriteJSON[Report], out: out, puzzle: p}
}

// Add takes a solution.
func (a *Answer) Add(s kind.Solution) error {
	text := s.Text()
	a.held, a.heldBytes = append(a.held, heldSolution{s, text}), a.heldBytes+len(text)
	switch {
	case a.Format == SVG && len(a.held) > mostPictures:
		return note.New("a picture shows at most %d solutions", mostPictures).Advise("use %v", note.Set("limit"))
	case a.Format != JSON && a.Format != SVG && a.heldBytes > mostHeldBytes:
		return a.writeHeld()
	}
	return nil
}

// AddAll takes several solutions.
func (a *Answer) AddAll(solutions []kind.Solution) error {
	for _, solution := range solutions {
		if err := a.Add(solution); err != nil {
			return err
		}
	}
	return nil
}

// Finish writes the result. Only JSON can say that there is none, so the other
// formats stay silent then.
func (a *Answer) Finish(report Report) error {
	slices.SortFunc(a.held, func(x, y heldSolution) int { return cmp.Compare(x.text, y.text) })
	switch {
	case a.Format == JSON:
		return a.WriteReport(a.out, a.withSolutions(report))
	case report.Status == Unknown || report.Status == Error:
		return nil
	case a.CountOnly:
		_, err := fmt.Fprintln(a.out, report.Count)
		return err
	case a.Format == SVG:
		return picture.Write(a.out, a.pictures()...)
	case report.Status == Unsolvable:
		_, err := fmt.Fprintln(a.out, a.puzzle.Kind().No)
		return err
	}
	return a.writeHeld()
}

func (a *Answer) withSolutions(report Report) Report {
	if !a.CountOnly {
		report.Solutions = make([]Entry, len(a.held))
		for i, h := range a.held {
			report.Solutions[i] = Entry{h.text, h.solution.Digits()}
		}
	}
	return report
}

func (a *Answer) pictures() (pictures []*picture.Picture) {
	for _, h := range a.held {
		pictures = append(pictures, h.solution.Picture())
	}
	if len(pictures) == 0 {
		pictures = append(pictures, picture.Caption("No solution"))
	}
	return pictures
}

func (a *Answer) writeHeld() error {
	var b strings.Builder
	k := a.puzzle.Kind()
	if a.written == 0 && k.Yes != "" {
		b.WriteString(k.Yes + "\n")
	}
	for _, h := range a.held {
		switch {
		case a.Format == Pretty:
			if a.written > 0 || k.Yes != "" {
				b.WriteString("\n")
			}
			b.WriteString(h.solution.Pretty(a.Coloured) + "\n")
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
