package alphametic

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// Parse reads a puzzle: conditions joined by ";", "&&", commas or line ends; a
// sum given as bare words or as a quoted word list; or arithmetic in columns,
// long multiplication and long division included; or a grid of equations.
func Parse(input string, options Options) (*Puzzle, error) {
	if options.Base = cmp.Or(options.Base, 10); options.Base < 2 || options.Base > 36 {
		return nil, fmt.Errorf("the base must be 2 to 36, not %d", options.Base)
	}
	p, err := (&Puzzle{options: options, letterOf: map[string]Letter{}}).with(input, options.LetterX)
	if err != nil {
		return nil, err
	}
	p.warnings = append(p.warnings, lookAlikes(p.letters)...)
	if strings.Count(p.spelling, "√")+strings.Count(p.spelling, "sqrt(") > 1 {
		p.warnings = append(p.warnings, "each square root must be a whole number")
	}
	return p, nil
}

// And returns a puzzle that has further conditions, as if they followed a ";".
func (p *Puzzle) And(conditions string) (*Puzzle, error) {
	more, err := p.with(conditions, p.xIsALetter())
	if err != nil {
		return nil, err
	}
	more.lines, more.warnings = p.lines, p.warnings
	return more, nil
}

// ParseExpr reads an expression of the puzzle's letters, for Value. Its words may start with 0.
func (p *Puzzle) ParseExpr(input string) (Expr, error) {
	lines, err := lexAll(input)
	if err != nil || len(lines) == 0 {
		return Expr{}, cmp.Or(err, errors.New("the expression is empty"))
	}
	if !p.xIsALetter() {
		lines = readTimes(lines)
	}
	in := &parser{cursor: newCursor(slices.Concat(lines...)), puzzle: p.extensible()}
	e, err := in.side()
	switch {
	case err != nil:
		return Expr{}, err
	case in.peek().kind != endToken:
		return Expr{}, in.expected("one expression, without a relation")
	case len(in.puzzle.letters) > len(p.letters):
		return Expr{}, fmt.Errorf("%s is not a letter of the puzzle", in.puzzle.names[len(p.letters)])
	}
	return e, nil
}

func (p *Puzzle) xIsALetter() bool { return p.options.LetterX || slices.ContainsFunc(p.letters, isX) }

// extensible returns a copy that reading can add to.
func (p *Puzzle) extensible() *Puzzle {
	more := *p
	more.conditions, more.statements = slices.Clip(p.conditions), slices.Clip(p.statements)
	more.letters, more.names, more.pattern = slices.Clip(p.letters), slices.Clip(p.names), slices.Clip(p.pattern)
	more.letterOf, more.nonzero, more.warnings = maps.Clone(p.letterOf), slices.Clone(p.nonzero), nil
	return &more
}

// with returns a copy that has the conditions in a text too. A capital X is times
// only where it makes no sense as a letter.
func (p *Puzzle) with(input string, xIsALetter bool) (*Puzzle, error) {
	lines, err := lexAll(input)
	if err != nil {
		return nil, err
	}
	more := p.extensible()
	if err = more.read(lines, xIsALetter); err != nil && !xIsALetter {
		lines, _ = lexAll(input) // reading has changed them
		if again := p.extensible(); capitalsToTimes(lines) && again.read(lines, false) == nil {
			return again, nil
		}
	}
	return more, err
}

func (p *Puzzle) read(lines [][]token, xIsALetter bool) error {
	typed, options := slices.Concat(lines...), p.options
	options.LetterX = xIsALetter
	tokens, err := arrange(lines, &options)
	if err == nil && !has(tokens, wordToken, operatorToken, relationToken) {
		return errors.New("the input is empty: expected an equation such as SEND+MORE=MONEY")
	}
	known := len(p.letters)
	if p.options.Long = options.Long; err == nil {
		err = (&parser{cursor: newCursor(tokens), puzzle: p}).system()
	}
	if fault, ok := errors.AsType[*puzzle.ParseError](err); ok && hasStrayStar(typed) {
		fault.Cause += "; for a missing digit, write ? and not *"
	}
	if err != nil {
		return err
	}
	p.extendPattern(tokens, known)
	if len(lines) > 1 || len(tokens) != len(typed) || slices.ContainsFunc(tokens, func(t token) bool { return t.isReread }) {
		p.warnings = append(p.warnings, p.reading())
	}
	return nil
}

func (p *Puzzle) reading() string {
	reading := "read as " + text.Shorten(p.spelling, 1000)
	if p.options.Long {
		reading += ", where the rows of long multiplication or division follow its equation"
	}
	return reading
}

// hasStrayStar reports whether some * cannot be an operator.
func hasStrayStar(tokens []token) bool {
	for i, t := range tokens {
		if t.isStar() && (i == 0 || i+1 == len(tokens) || !endsTerm(tokens[i-1]) || !startsTerm(tokens[i+1]) && tokens[i+1].text != "-") {
			return true
		}
	}
	return false
}

// A mark is one character of a puzzle's spelling.
type mark struct {
	text   string
	letter Letter // or notALetter
}

const notALetter Letter = -1

// extendPattern spells the tokens, with single semicolons between conditions.
// Their wildcards are the letters from the given one on, in order.
func (p *Puzzle) extendPattern(tokens []token, wild int) {
	separated := true
	for _, t := range tokens {
		if t.kind == separatorToken {
			separated = true
			continue
		}
		if separated && len(p.pattern) > 0 {
			p.pattern = append(p.pattern, mark{";", notALetter})
		}
		separated = false
		for _, symbol := range symbolsOf(t.text) {
			m := mark{symbol, notALetter}
			if r := firstRune(symbol); r == Wildcard {
				wild += slices.Index(p.letters[wild:], Wildcard) + 1
				m.letter = Letter(wild - 1)
			} else if t.kind == wordToken && !isDigit(r) {
				m.letter = p.letterOf[text.Identity(symbol)]
			}
			p.pattern = append(p.pattern, m)
		}
	}
	var spelling strings.Builder
	for _, m := range p.pattern {
		spelling.WriteString(m.text)
	}
	p.spelling = spelling.String()
}
