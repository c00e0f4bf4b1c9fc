package audit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Map says which assignments some variables of a formula stand for.
type Map struct {
	places []string // places names the letters or cells that get values.
	// isOfSlots is true if the places are an export's slots rather than the puzzle's own places, as
	// the seams of a board differ from its cells.
	isOfSlots bool
	choices   []choice             // choices has one element for each assignment that has a variable.
	summaries []summary            // summaries are left out of the choices, which they only repeat.
	name      func(cnf.Lit) string // name returns a variable's name, or "".
}

// A choice is an assignment, which holds if any of its variables does. It has several variables
// where rotations of a piece look the same.
type choice struct {
	kind.Assignment
	lits []cnf.Lit
}

// A summary is a variable such as 4@r1c2 in a map that also has variables for its rotations, such as 4@r1c2+90.
type summary struct {
	lit       cnf.Lit
	rotations []cnf.Lit
}

func slotNames(p *kind.Puzzle) []string { return kind.DigitPositions{Puzzle: p}.Places() }

func isSameName(a, b string) bool { return text.Identity(a) == text.Identity(b) }

// MapOfExport makes a map from the facts of one of our own formulas. The puzzle that the formula
// was exported for must have the same slots as p.
func MapOfExport(p *kind.Puzzle, f *cnf.Formula, exported *kind.Puzzle) (*Map, error) {
	if exported.Kind.Name != p.Kind.Name {
		return nil, fmt.Errorf("the formula was exported for another puzzle, of the kind %s", exported.Kind.Name)
	}
	slots := slotNames(p)
	m := &Map{places: slots, isOfSlots: !slices.Equal(slots, p.Positions().Places())}
	if !slices.EqualFunc(slotNames(exported), m.places, isSameName) {
		return nil, fmt.Errorf("the formula was exported for another puzzle: %s", strings.TrimSuffix(exported.Words.Summary(), "."))
	}
	for _, fact := range f.Facts {
		assignment := kind.Assignment{Place: kind.Place(fact.Slot), Content: kind.Content{Value: fact.Value}}
		m.choices = append(m.choices, choice{assignment, []cnf.Lit{fact.Var.Lit()}})
	}
	m.name = func(v cnf.Lit) string {
		if f.Name == nil {
			return fmt.Sprint("variable ", v)
		}
		return f.Name(v.Var())
	}
	return m, nil
}

// A MapReader builds a Map from lines such as "7 S=9": a variable, and its assignment.
type MapReader struct {
	positions kind.Positions
	sample    string
	variables int

	m           Map
	index       map[kind.Assignment]int // index finds an assignment among the map's choices.
	byVariable  map[cnf.Lit]entry
	byText      map[string]entry
	auxiliaries map[cnf.Lit]string // auxiliaries holds the names of auxiliary variables.
}

// An entry is one line of a map, kept to report a later line that contradicts it.
type entry struct {
	kind.Assignment
	text     string
	variable cnf.Lit
	line     int
}

// NewMapReader returns a reader for a formula with the given number of variables.
func NewMapReader(p *kind.Puzzle, variables int) *MapReader {
	positions := p.Positions()
	return &MapReader{
		positions: positions, sample: p.Kind.Guide.AssignmentForm, variables: variables, m: Map{places: positions.Places()},
		index: map[kind.Assignment]int{}, byVariable: map[cnf.Lit]entry{}, byText: map[string]entry{}, auxiliaries: map[cnf.Lit]string{},
	}
}

// Read takes a map's own file. A line may be a comment, as a formula would have it.
func (r *MapReader) Read(file io.Reader) error {
	for line, err := range scan.Each(file) {
		if err != nil {
			return err
		}
		words := wordsOf(line)
		isComment := len(words) > 0 && words[0] == "c"
		if isComment {
			r.Name(strings.TrimSpace(line.Text)[1:])
			words = words[1:]
		}
		if err := r.add(line.Number, words); errors.Is(err, kind.ErrNoAssignment) && !isComment && len(words) > 0 {
			return scan.Errorf(line.Number, "expected a variable and an assignment, as in \"7 %s\", not %s",
				r.sample, text.Quote(line.Text))
		} else if err != nil && !errors.Is(err, kind.ErrNoAssignment) {
			return err
		}
	}
	return nil
}

// MayNameAVariable is a quick test of a comment, so that the others need not be kept.
func MayNameAVariable(comment []byte) bool {
	start := bytes.TrimLeft(comment, " \t,;\"-")
	return len(start) > 0 && start[0] >= '0' && start[0] <= '9' || bytes.HasPrefix(start, []byte("var"))
}

var naming = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:var(?:iable|name)?\s+)?(\d{1,9})(?:\s*[:=]\s*|\s+)(\S.*?)\s*$`)
})

// Name takes a comment that may name an auxiliary variable, as "81 carry1", "81: carry 1" and "var 81 = carry1" do.
func (r *MapReader) Name(comment string) {
	parts := naming().FindStringSubmatch(comment)
	// A comment such as "80 variables" is a count, and not a name.
	if parts == nil || strings.HasPrefix(parts[2], "var") || strings.HasPrefix(parts[2], "clause") {
		return
	}
	variable, _ := strconv.Atoi(parts[1]) // Nine digits always fit.
	r.auxiliaries[cnf.Lit(variable)] = text.Shorten(parts[2], 80)
}

// Comment takes what follows the "c" of a formula's line, and ignores it unless it is shaped like a line of a map.
func (r *MapReader) Comment(line scan.Line) error {
	if err := r.add(line.Number, wordsOf(line)); !errors.Is(err, kind.ErrNoAssignment) {
		return err
	}
	return nil
}

func wordsOf(line scan.Line) (words []string) {
	for _, field := range line.Fields() {
		words = append(words, field.Text)
	}
	return words
}

func (r *MapReader) add(line int, words []string) error {
	if len(words) < 2 || strings.Trim(strings.TrimPrefix(words[0], "-"), "0123456789") != "" {
		return kind.ErrNoAssignment
	}
	e := entry{text: strings.NewReplacer(" = ", "=", " =", "=", "= ", "=").Replace(strings.Join(words[1:], " ")), line: line}
	variable, numberErr := strconv.Atoi(words[0])
	var err error
	e.Assignment, err = r.positions.ReadAssignment(e.text)
	switch {
	case errors.Is(err, kind.ErrNoAssignment):
		return err
	case err != nil:
		return scan.Errorf(line, "%s: %v", text.Quote(e.text), err)
	case numberErr != nil || variable < 1 || variable > r.variables:
		return scan.Errorf(line, "the formula's variables are 1 to %d, so there is no variable %s", r.variables, text.Shorten(words[0], 20))
	}
	e.variable = cnf.Lit(variable)
	folded := text.Identity(e.text)
	if earlier, ok := r.byText[folded]; ok && earlier.variable != e.variable {
		return scan.Errorf(line, "%s already has the variable %d, from line %d", text.Quote(e.text), earlier.variable, earlier.line)
	}
	if earlier, ok := r.byVariable[e.variable]; ok && earlier.Assignment != e.Assignment {
		return scan.Errorf(line, "variable %d already stands for %s, from line %d", variable, text.Quote(earlier.text), earlier.line)
	} else if ok {
		return nil
	}
	r.byText[folded], r.byVariable[e.variable] = e, e
	if _, ok := r.index[e.Assignment]; !ok {
		r.index[e.Assignment], r.m.choices = len(r.m.choices), append(r.m.choices, choice{Assignment: e.Assignment})
	}
	c := &r.m.choices[r.index[e.Assignment]]
	c.lits = append(c.lits, e.variable)
	return nil
}

// Map returns what has been read, or nil if there were no assignments.
func (r *MapReader) Map() *Map {
	if r.m.choices == nil {
		return nil
	}
	m := r.m
	m.name, m.choices = func(v cnf.Lit) string { return cmp.Or(r.byVariable[v].text, r.auxiliaries[v]) }, nil
	for _, c := range r.m.choices {
		var rotations []cnf.Lit
		for rotated := c.Assignment; c.Rotation == kind.AnyRotation && rotated.Rotation < 3; {
			rotated.Rotation++
			if i, ok := r.index[rotated]; ok {
				rotations = append(rotations, r.m.choices[i].lits...)
			}
		}
		if rotations == nil {
			m.choices = append(m.choices, c)
		} else {
			m.summaries = append(m.summaries, summary{c.lits[0], rotations})
		}
	}
	return &m
}
