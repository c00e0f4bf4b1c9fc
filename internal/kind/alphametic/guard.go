package alphametic

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/scan"
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file keeps a misread from passing for a puzzle with no solution.

const (
	mostGuardedBytes = 4 << 10 // more is not typed by hand
	nodesPerReading  = 200_000
	timeForReadings  = 500 * time.Millisecond // huge numbers make nodes slow
)

func newParser(s *kind.Settings) kind.Parser {
	options := readOptions(s)
	return func(input string) (kind.Puzzle, error) {
		p, err := alphametic.Parse(input, options)
		rivals := rivalsOf(draft{input, options}, p)
		if err != nil {
			if r := firstSolvable(rivals); r != nil {
				err = r.advise(note.New("%w; but with %s it has a solution%s", err, r.how, r.spelledUnlike("")))
			}
			return nil, err
		}
		read := adapter{System: system.Of(p)}
		if rivals != nil {
			read.solvableRival = sync.OnceValue(func() *rival { return firstSolvable(rivals) })
		}
		return read, nil
	}
}

// A rival is what a text says in another reading.
type rival struct {
	reading
	*alphametic.Puzzle
}

func (r *rival) spelledUnlike(chosen string) string {
	if r.String() == chosen {
		return ""
	}
	return ", as " + text.Shorten(r.String(), 200)
}

func (r *rival) advise(n *note.Note) error {
	if r.setting != nil {
		return n.Advise(r.remedy, r.setting(r.Options()))
	}
	return n.Advise("%s", r.remedy)
}

// rivalsOf takes the puzzle as it was read, or nil.
func rivalsOf(typed draft, chosen *alphametic.Puzzle) (rivals []rival) {
	if len(typed.text) > mostGuardedBytes {
		return nil
	}
	lines, _ := scan.Lines(typed.text) // what is no text has no readings
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = line.Text
	}
	typed.text = strings.Join(rows, "\n")
	tried := []draft{typed}
	for _, r := range readings {
		for _, d := range r.drafts(typed) {
			if slices.Contains(tried, d) {
				continue
			}
			tried = append(tried, d)
			if p, err := alphametic.Parse(d.text, d.options); err == nil && (chosen == nil || !reflect.DeepEqual(p.Conditions(), chosen.Conditions()) || d.options.Base != typed.options.Base) {
				rivals = append(rivals, rival{r, p})
			}
		}
	}
	return rivals
}

// trySolving searches within the budget, and checks what it finds.
func trySolving(ctx context.Context, p *alphametic.Puzzle) (isSolved, isRefuted bool) {
	if p.Obstacle() != "" {
		return false, true
	}
	_, err := backtrack.Search(ctx, system.Of(p), kind.Scope{MaxNodes: nodesPerReading}, func(s alphametic.Solution) bool {
		isSolved = p.CheckContext(ctx, s) == nil
		return false
	})
	return isSolved, !isSolved && err == nil
}

func firstSolvable(rivals []rival) *rival {
	ctx, cancel := context.WithTimeout(context.Background(), timeForReadings)
	defer cancel()
	for _, r := range rivals {
		if isSolved, _ := trySolving(ctx, r.Puzzle); isSolved {
			return &r
		}
	}
	return nil
}

// misread is for a puzzle that has no solution.
func (p adapter) misread() error {
	if p.solvableRival == nil {
		return nil
	}
	r := p.solvableRival()
	if r == nil {
		return nil
	}
	return r.advise(note.New("read as %s it has no solution, but with %s it has one%s", text.Shorten(p.String(), 200), r.how, r.spelledUnlike(p.String())))
}

// doubt refuses a question, and a misread that shows without a long search.
func (p adapter) doubt() error {
	if statements := p.Statements(); len(statements) > 1 && isQuestion(p.Puzzle, statements[len(statements)-1]) {
		asked := strings.TrimSuffix(p.Givens()[len(statements)-1], "=?")
		return note.New("%s=? looks like a question: leave it out to get the digits, or write %[1]s-?=0 if ? is one missing digit", text.Shorten(asked, 40))
	}
	if p.solvableRival == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeForReadings/2)
	defer cancel()
	if _, isRefuted := trySolving(ctx, p.Puzzle); isRefuted {
		return p.misread()
	}
	return nil
}

// isQuestion holds for EXPR=? with no other blank.
func isQuestion(p *alphametic.Puzzle, s alphametic.Statement) bool {
	symbols, last := slices.Concat(s.Words...), len(s.Words)-1
	blank := slices.IndexFunc(symbols, func(s alphametic.Symbol) bool { return !s.IsDigit && p.Letters()[s.Letter] == alphametic.Wildcard })
	return len(s.Conditions) == 1 && blank == len(symbols)-1 && len(s.Words[last]) == 1 && s.Signs[last+1] == "" &&
		s.Conditions[0].Relation == alphametic.Equal && s.Conditions[0].Right.Op == alphametic.Word
}
