// Package worksheet lays out puzzles and their key as one HTML page.
package worksheet

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

const maxPuzzles = 1000

//go:embed worksheet.html
var page string

// Options are those of a sheet.
var Options = []settings.Option{{Name: "title", Usage: "put this `TITLE` on the page (default: Alphametics, or Tiles)"}, keyOption}

var keyOption = settings.Option{
	Name: "key", Choices: []string{"after", "none", "only", "answers"},
	Usage: "choose the `MODE` of the answer key: after (it follows the puzzles), none, only (no puzzles), " +
		"or answers (no puzzles and no steps) (default: after)",
}

// A Sheet collects puzzles.
type Sheet struct {
	Title              string
	HasPuzzles, HasKey bool
	IsBrief            bool     // IsBrief is true if the key has answers but no steps.
	Rules              []string // Rules are those that all the puzzles share.
	Puzzles            []entry
	timeout            time.Duration // timeout applies to each puzzle.
}

type entry struct {
	present.Paper
	puzzle.Reasons
	Number       int
	Text, Solved string              // These are the puzzle and its solution, each on one line.
	Givens       []present.PaperLine // Givens are the conditions that need no room to work in.
	solution     kind.Values

	// Pieces and Assembled are the pictures of a puzzle to cut out. They hold users' text only in
	// escaped form.
	Pieces, Assembled template.HTML
}

// New returns an empty sheet. It records any error in the settings.
func New(s *settings.Settings) *Sheet {
	key := s.Choice(keyOption)
	return &Sheet{
		Title:      strings.TrimSpace(s.Text("title")),
		HasPuzzles: key != "only" && key != "answers", HasKey: key != "none", IsBrief: key == "answers",
		timeout: midend.ReadTimeout(s, 0),
	}
}

// CheckCount refuses too many puzzles.
func CheckCount(puzzles int) error {
	if puzzles > maxPuzzles {
		return fmt.Errorf("the input has more than the limit of %d puzzles per worksheet", maxPuzzles)
	}
	return nil
}

// AddLines reads all the lines before it explains any, so that a bad one is reported at once. It
// passes each line to heard, with its error if it has one, and stops if heard returns an error.
func (s *Sheet) AddLines(ctx context.Context, input iter.Seq2[midend.Line, error], heard func(midend.Line) error) error {
	var lines []midend.Line
	for line, err := range input {
		if err == nil && line.Err != nil {
			err = heard(line)
		} else {
			lines = append(lines, line)
		}
		if err := cmp.Or(err, CheckCount(len(lines))); err != nil {
			return err
		}
	}
	for _, line := range lines {
		if err := s.Add(ctx, line.Puzzle); err != nil {
			line.Err = fmt.Errorf("line %d: %w", line.Number, err)
		}
		if err := heard(line); err != nil {
			return err
		}
	}
	return nil
}

// Add adds an alphametic, which must have exactly one solution, or a board to cut out.
func (s *Sheet) Add(ctx context.Context, p *kind.Puzzle) error {
	ctx, cancel := midend.WithTimeout(ctx, s.timeout)
	defer cancel()
	switch {
	case p.Paper != nil:
		s.Title = cmp.Or(s.Title, "Alphametics")
		return s.addPaper(ctx, p.Paper.InOneCase())
	case p.Tiles != nil:
		s.Title, s.Rules = cmp.Or(s.Title, p.Kind.Guide.Title), p.Tiles.Rules()
		return s.addCutout(ctx, p, p.Tiles.ToCut())
	}
	return p.Kind.Lacks("worksheet")
}

var errNoSolution = note.New("the puzzle has no solution").Advise("%v says why", note.Task("explain"))

// checkNodes bounds the search for a board that is printed without a key. A board that is too hard
// to decide within this budget is still worth cutting out, so it is accepted.
const checkNodes = 10_000_000

// addCutout adds a board's tiles to the sheet, and refuses a board that is found to have no solution.
func (s *Sheet) addCutout(ctx context.Context, p *kind.Puzzle, pieces *picture.Picture) error {
	request := search.Request{Solver: search.Auto, Limit: 1}
	if !s.HasKey {
		request.Solver, request.Budget = search.Backtrack, search.Budget{Nodes: checkNodes}
	}
	found, err := search.Collect(ctx, p.UpToRotation(), request)
	isTooHard := !s.HasKey && (errors.Is(err, kind.ErrBudget) || errors.Is(err, context.DeadlineExceeded))
	if len(found) == 0 && !isTooHard {
		return cmp.Or[error](err, errNoSolution)
	}
	next := entry{Pieces: template.HTML(pieces.String())}
	if s.HasKey {
		next.Assembled = template.HTML(p.Looks.Picture(found[0]).String())
	}
	s.Puzzles = append(s.Puzzles, next)
	return nil
}

func (s *Sheet) addPaper(ctx context.Context, p *kind.Puzzle) error {
	e, err := reason.Explain(ctx, p)
	switch {
	case err != nil:
		return err
	case len(e.Solutions) == 0:
		return errNoSolution
	case len(e.Solutions) > 1:
		return note.New("the puzzle has several solutions").Advise("%v suggests clues that leave only one", note.Task("explain"))
	}
	next := entry{Paper: present.PaperOf(p), Reasons: e.Reasons, Number: len(s.Puzzles) + 1, solution: e.Solutions[0].Values()}
	next.Text, next.Solved = p.Paper.Text(), e.Solutions[0].Text()
	hasColumns := len(next.Lines) > 0
	for _, aside := range next.Asides {
		if hasColumns || aside.IsClue {
			next.Givens = append(next.Givens, aside)
		} else {
			next.Lines = append(next.Lines, aside)
		}
	}
	if s.Puzzles == nil {
		s.Rules = slices.Clone(next.Rules)
	}
	s.Rules = slices.DeleteFunc(s.Rules, func(rule string) bool { return !slices.Contains(next.Rules, rule) })
	s.Puzzles = append(s.Puzzles, next)
	return nil
}

// OwnRules are those that the top of the sheet does not state.
func (e entry) OwnRules(shared []string) []string {
	return slices.DeleteFunc(slices.Clone(e.Rules), func(rule string) bool { return slices.Contains(shared, rule) })
}

// Answer is what a slot holds in the solution.
func (e entry) Answer(slot cnf.Slot) string { return kind.Digit(e.solution[slot]) }

// Key says what each letter is.
func (e entry) Key() (pairs []string) {
	for slot, letter := range e.Letters {
		if !letter.IsBlank {
			pairs = append(pairs, letter.Name+"\u00a0=\u00a0"+e.Answer(cnf.Slot(slot)))
		}
	}
	return pairs
}

// RightToLeft returns the words of a puzzle in a right-to-left script, and otherwise nil. In the
// columns, those words stand with their first letter at the left.
func (e entry) RightToLeft() []string {
	isRightToLeft := func(r rune) bool {
		return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko)
	}
	if !strings.ContainsFunc(e.Text, isRightToLeft) {
		return nil
	}
	return strings.Fields(strings.NewReplacer("+", " + ", "-", " − ", "*", " × ", "/", " ÷ ", "=", " = ", ";", " ; ").Replace(e.Text))
}

// HasRowNumbers reports whether the steps speak of rows.
func (e entry) HasRowNumbers() bool { return present.SpeaksOfRows(e.Steps) }

// SquareSize is in millimetres, and lets the longest row fit the paper.
func (e entry) SquareSize() float64 {
	longest := 0
	for _, line := range e.Lines {
		longest = max(longest, len(line.Squares))
	}
	return min(7, float64(1650/(longest+1))/10)
}

// Write writes the page.
func (s *Sheet) Write(w io.Writer) error {
	if len(s.Puzzles) == 0 {
		return errors.New("the input has no puzzles")
	}
	t, err := template.New("worksheet").Parse(page)
	if err != nil {
		return err
	}
	return t.Execute(w, s)
}
