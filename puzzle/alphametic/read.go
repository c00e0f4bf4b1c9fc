package alphametic

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	named "github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// The reader takes text as people type or print it, and gives conditions on letters. It works in stages:
//
//  1. lex.go cuts each line into tokens, and notes where each stands on the screen;
//  2. layout.go finds the form that the lines are in (columns, a long working, a grid, words
//     alone), and rewrites them as one run of tokens in the language of equations;
//  3. parse.go reads that by recursive descent, and long.go expands a working into conditions.
//
// So the rows "TO", "+GO", "---" and "OUT" become TO + GO = OUT, and then the condition
// Sum(TO, GO) = OUT. Where stage 2 has to guess (guess.go), the text is read once for each guess.

// Parse reads a puzzle such as "SEND+MORE=MONEY". Several conditions may be separated by ";", "&&",
// commas or line ends. It also reads a sum that is given as a list of words, with or without
// quotes; arithmetic in columns, including long multiplication and long division; and a grid of
// equations.
//
// Parse refuses a layout that has several meanings, which [Readings] lists. It refuses a "#" that
// could be a missing digit, and a row that could hold carry marks. It also refuses a puzzle with
// letters whose only "?" comes last, where it could be a question mark. Write "□" for a blank in
// that place.
//
// Parse applies an options line in the text, such as "# satpuzzle: base=12". An option that is
// left at zero counts as not given, and one that contradicts the line is an error.
func Parse(input string, options Options) (*Puzzle, error) {
	readings, isShown, err := readAll(input, options)
	if err != nil {
		return nil, err
	}
	if len(readings) > 1 && !isShown {
		other := readings[1]
		return nil, fmt.Errorf("the text is ambiguous: it reads as %s, but with %s as %s; %s",
			text.Shorten(readings[0].String(), 200), other.How, text.Shorten(other.String(), 200), other.Remedy)
	}
	return readings[0].Puzzle, nil
}

// Readings returns each way to read a text's layout, the likeliest first. There are several only if
// an operator is missing, if the number of a list item could be a factor, if a list bullet could be
// a minus sign, or if the partial products of a long multiplication are not indented. Readings does
// not search, so some may have no solution.
func Readings(input string, options Options) ([]Reading, error) {
	readings, _, err := readAll(input, options)
	return readings, err
}

func readAll(input string, options Options) (readings []Reading, isShown bool, err error) {
	applied, err := named.Alphametic(options).WithLines(input)
	if err != nil {
		return nil, false, err
	}
	options = Options(applied)
	options.Base = cmp.Or(options.Base, 10)
	if options.Base < 2 || options.Base > 36 {
		return nil, false, fmt.Errorf("the base must be 2 to 36, not %d", options.Base)
	}
	lines, err := puzzleLines(input, options)
	if err != nil {
		return nil, false, err
	}
	first := &reader{Options: options}
	p, err := first.read(lines)
	if err != nil {
		return nil, false, cmp.Or(foreignForm(lines, err), err)
	}
	readings = []Reading{{Puzzle: p}}
	for _, g := range first.passedOver {
		other, err := (&reader{Options: options, wanted: g}).read(lines)
		if err == nil && !slices.ContainsFunc(readings, func(r Reading) bool { return r.spelling == other.spelling }) {
			how, remedy := g.explain()
			readings = append(readings, Reading{other, how, remedy})
		}
	}
	return readings, first.isShown, nil
}

// ParseExpr reads an expression in the puzzle's letters, such as SEND+MORE, which [Puzzle.Value]
// can then evaluate. Its words may start with 0.
func (p *Puzzle) ParseExpr(input string) (Expr, error) {
	typed, err := puzzleLines(input, p.options)
	if err != nil {
		return Expr{}, err
	}
	lines, err := lexAll(typed, plainBlanks)
	if err != nil || len(lines) == 0 {
		return Expr{}, cmp.Or(err, errors.New("the expression is empty"))
	}
	if !p.options.LetterX && !slices.ContainsFunc(p.letters, isX) {
		lines = readTimes(lines)
	}
	scratch := &Puzzle{
		options: p.options, letterOf: maps.Clone(p.letterOf),
		letters: slices.Clip(p.letters), names: slices.Clip(p.names), nonzero: slices.Clone(p.nonzero),
	}
	in := &parser{cursor: newCursor(slices.Concat(lines...)), puzzle: scratch}
	e, err := in.side()
	switch {
	case err != nil:
		return Expr{}, err
	case in.peek().kind != endToken:
		return Expr{}, in.expected("one expression, without a comparison such as = or <")
	case len(in.puzzle.letters) > len(p.letters):
		return Expr{}, fmt.Errorf("%s is not a letter of the puzzle", in.puzzle.names[len(p.letters)])
	}
	return e, nil
}

// read parses the lines. It takes a capital X for times only if the text makes no sense with X as a
// letter.
func (r *reader) read(typed []scan.Line) (*Puzzle, error) {
	blanks := blanksOf(typed, r.Options)
	lines, err := lexAll(typed, blanks)
	if err != nil {
		return nil, err
	}
	fresh := *r
	p, err := r.parse(lines)
	if err == nil || r.LetterX || errors.Is(err, ErrQuestion) {
		return p, err
	}
	lines, _ = lexAll(typed, blanks) // Parsing has changed the tokens.
	if !capitalsToTimes(lines) {
		return nil, err
	}
	*r = fresh
	if again, againErr := r.parse(lines); againErr == nil || errors.Is(againErr, ErrQuestion) {
		return again, againErr
	}
	return nil, err
}

func (r *reader) parse(lines [][]token) (*Puzzle, error) {
	typed := slices.Concat(lines...)
	tokens, err := r.arrange(lines)
	if err == nil && !has(tokens, wordToken, operatorToken, relationToken) {
		return nil, errors.New("the input is empty: expected an equation such as SEND+MORE=MONEY")
	}
	p := &Puzzle{options: r.Options, letterOf: map[string]Letter{}}
	if err == nil {
		err = (&parser{cursor: newCursor(tokens), puzzle: p}).system()
	}
	if parseErr, ok := errors.AsType[*puzzle.ParseError](err); ok {
		parseErr.Cause += missingDigitAdvice(typed, parseErr)
	}
	if err != nil {
		return nil, err
	}
	p.spell(tokens)
	p.boxClosingBlanks()
	if err := p.refuseQuestion(typed); err != nil {
		return nil, err
	}
	if r.isLaidOut {
		p.lines = 1
	}
	if len(lines) > 1 || len(tokens) != len(typed) || slices.ContainsFunc(tokens, func(t token) bool { return t.isReread }) {
		p.warnings = append(p.warnings, p.reading())
	}
	p.warnings = slices.Concat(p.warnings, lookAlikes(p.letters), accentedTwins(p.letters))
	if strings.Count(p.spelling, "√")+strings.Count(p.spelling, "sqrt(") > 1 {
		p.warnings = append(p.warnings, "each square root in the puzzle must come out as a whole number")
	}
	return p, nil
}

func (p *Puzzle) reading() string {
	reading := "read as " + text.Shorten(p.spelling, 1000)
	if p.options.Long {
		reading += ", where the rows of long multiplication or division follow its equation"
	}
	return reading
}

// missingDigitAdvice returns advice for a text that may use a star or a dot for a missing digit,
// or "". That is so if a times sign lacks an operand, or if the error is at a full stop.
func missingDigitAdvice(tokens []token, err *puzzle.ParseError) string {
	for i, t := range tokens {
		isStray := i == 0 || i+1 == len(tokens) || !endsTerm(tokens[i-1]) || !startsTerm(tokens[i+1]) && tokens[i+1].text != "-"
		switch {
		case isStray && t.isStar():
			return "; for a missing digit, write ? and not *"
		case isStray && t.text == "*" && strings.ContainsAny(t.typed, "·⋅∙•"),
			t.text == "." && t.line == err.Line && t.column == err.Column:
			return "; for a missing digit, write ? and not a dot"
		}
	}
	return ""
}

// A mark is one character of a puzzle's spelling.
type mark struct {
	text   string
	letter Letter // letter is notALetter for a digit or a sign.
}

const notALetter Letter = -1

// spell sets the pattern and the spelling, with single semicolons between conditions.
func (p *Puzzle) spell(tokens []token) {
	separated, wild := true, 0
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
