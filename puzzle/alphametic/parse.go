package alphametic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

const (
	maxWords      = 10_000
	maxTokens     = 100_000
	maxWordLength = 1_000
	maxWildcards  = 500
	maxNesting    = 100
	maxExponent   = 1_000
	maxDigits     = 20_000 // maxDigits applies to every value, and so bounds the cost of exact arithmetic.
)

// A parser reads this grammar by recursive descent:
//
//	system  = chain {";" chain}
//	chain   = sum relation sum {relation sum} | function "(" sum ")"
//	sum     = product {("+" | "-") product}
//	product = factor {("*" | "/" | "%") factor}
//	factor  = {"-"} atom ["^" number]
//	atom    = word | "(" sum ")" | "√" atom
type parser struct {
	*cursor
	puzzle                    *Puzzle
	words, wildcards, nesting int
	written                   Statement // written is the statement that is being read.
	blanks                    []blank
}

func (p *parser) system() error {
	for startLine := 0; ; {
		for p.takeKind(separatorToken) {
			continue
		}
		if p.peek().kind == endToken {
			p.numberBlanks()
			return nil
		}
		if p.peek().line != startLine {
			startLine = p.peek().line
			p.puzzle.lines++
		}
		if err := p.statement(); err != nil {
			return err
		}
	}
}

// A blank is a wildcard, and the place of its word.
type blank struct {
	letter       Letter
	line, column int
}

// numberBlanks names the blanks in the order of the text, since a layout may have reordered the
// words.
func (p *parser) numberBlanks() {
	earlier := strings.Count(string(p.puzzle.letters), string(Wildcard)) - len(p.blanks)
	slices.SortStableFunc(p.blanks, func(a, b blank) int { return cmp.Or(a.line-b.line, a.column-b.column) })
	for i, b := range p.blanks {
		p.puzzle.names[b.letter] = "?" + strconv.Itoa(earlier+i+1)
	}
}

func (p *parser) statement() error {
	start, known := p.at, len(p.puzzle.conditions)
	p.written = Statement{Signs: []string{""}}
	if err := p.chain(); err != nil {
		return err
	}
	s := p.written
	for i, t := range p.tokens[start:p.at] {
		if t.kind == wordToken && (i == 0 || p.tokens[start+i-1].text != "^") {
			s.Signs = append(s.Signs, "")
		} else {
			s.Signs[len(s.Signs)-1] += t.text
		}
	}
	s.Conditions = slices.Clip(p.puzzle.conditions[known:])
	p.puzzle.statements = append(p.puzzle.statements, s)
	return nil
}

func (p *parser) chain() error {
	if name := p.peek(); p.takeKind(functionToken) {
		return p.function(name)
	}
	if p.puzzle.options.Long {
		if found, err := p.longChain(); found {
			p.written.Long = true
			return err
		}
	}
	left, err := p.side()
	if err != nil {
		return err
	}
	related := false
	for relation := p.peek(); p.takeKind(relationToken); relation = p.peek() {
		right, err := p.side()
		if err != nil {
			return err
		}
		p.require(left, Relation(relation.text), right)
		left, related = right, true
	}
	switch next := p.peek(); {
	case next.kind != separatorToken && next.kind != endToken:
		return p.expected("an operator")
	case !related:
		return p.expected(`"=" and a result`)
	}
	return nil
}

func (p *parser) expected(what string) error {
	return p.peek().errorf("expected %s%s, not %v", what, p.afterLineEnd(), p.peek())
}

func (p *parser) side() (Expr, error) {
	start := p.peek()
	e, err := p.sum()
	if err == nil && sizeOf(e).tooLarge() {
		err = start.errorf("this expression is too large: the limit is %d digits per value", maxDigits)
	}
	return e, err
}

func (p *parser) sum() (Expr, error) {
	first, err := p.product()
	if err != nil {
		return first, err
	}
	return p.series(first, Sum, "+", Negation, "-", p.product)
}

func (p *parser) product() (Expr, error) {
	e, err := p.factor()
	for err == nil {
		e, err = p.series(e, Product, "*", Reciprocal, "/", p.factor)
		if err != nil || !p.take("%") {
			break
		}
		e = Expr{Op: Remainder, Args: []Expr{e, {}}}
		e.Args[1], err = p.factor()
	}
	return e, err
}

// series reads further operands, joined by an operation's sign or that of its inverse.
func (p *parser) series(first Expr, op Op, sign string, inverse Op, inverseSign string, operand func() (Expr, error)) (Expr, error) {
	if next := p.peek().text; next != sign && next != inverseSign {
		return first, nil
	}
	args := []Expr{first}
	for {
		inverted := p.take(inverseSign)
		if !inverted && !p.take(sign) {
			return Expr{Op: op, Args: args}, nil
		}
		arg, err := operand()
		if err != nil {
			return Expr{}, err
		}
		if inverted {
			arg = Expr{Op: inverse, Args: []Expr{arg}}
		}
		args = append(args, arg)
	}
}

func (p *parser) factor() (Expr, error) {
	outside := p.nesting
	defer func() { p.nesting = outside }()
	for sign := p.peek(); p.take("-"); sign = p.peek() {
		if err := p.nest(sign); err != nil {
			return Expr{}, err
		}
	}
	negated := (p.nesting-outside)%2 == 1
	e, err := p.atom()
	if err == nil && p.take("^") {
		e, err = p.power(e)
	}
	if negated {
		e = Expr{Op: Negation, Args: []Expr{e}}
	}
	return e, err
}

// nest enters one more level of nesting, which factor leaves when it returns.
func (p *parser) nest(t token) error {
	p.nesting++
	if p.nesting > maxNesting {
		return t.errorf("parentheses and signs are nested deeper than the limit of %d levels", maxNesting)
	}
	return nil
}

func (p *parser) power(base Expr) (Expr, error) {
	t := p.peek()
	if !t.isNumber() {
		return Expr{}, t.errorf("an exponent must be a constant whole number in decimal, not %v", t)
	}
	p.takeKind(wordToken)
	exponent, err := strconv.Atoi(t.text)
	e := Expr{Op: Power, Args: []Expr{base}, Exponent: exponent}
	switch {
	case err != nil || exponent > maxExponent:
		return Expr{}, t.errorf("this power is too large: the limit for an exponent is %d", maxExponent)
	case sizeOf(e).tooLarge():
		return Expr{}, t.errorf("this power is too large: the limit is %d digits per value", maxDigits)
	case p.peek().text == "^":
		return Expr{}, p.peek().errorf("a power of a power needs parentheses, as in (A^2)^3")
	}
	return e, nil
}

func (p *parser) atom() (Expr, error) {
	t := p.peek()
	if p.takeKind(wordToken) {
		return p.word(t)
	}
	if !p.takeKind(openToken) && !p.takeKind(rootToken) {
		return Expr{}, p.expected("a word")
	}
	if err := p.nest(t); err != nil {
		return Expr{}, err
	}
	if t.kind == rootToken {
		radicand, err := p.atom()
		return Expr{Op: Root, Args: []Expr{radicand}}, err
	}
	e, err := p.sum()
	if err == nil && !p.takeKind(closeToken) {
		err = p.expected(`an operator or ")"`)
	}
	return e, err
}

func (p *parser) word(t token) (Expr, error) {
	typed := symbolsOf(t.text)
	p.words++
	if p.words > maxWords {
		return Expr{}, t.errorf("the puzzle has more than the limit of %d words", maxWords)
	}
	if len(typed) > maxWordLength {
		return Expr{}, t.errorf("a word of %d letters is longer than the limit of %d", len(typed), maxWordLength)
	}
	symbols := make([]Symbol, len(typed))
	for i, symbol := range typed {
		r := firstRune(symbol)
		switch base := p.puzzle.options.Base; {
		case r == Wildcard && p.wildcards == maxWildcards:
			return Expr{}, t.errorf("the puzzle has more than the limit of %d missing digits", maxWildcards)
		case r == Wildcard:
			p.wildcards++
			p.blanks = append(p.blanks, blank{Letter(len(p.puzzle.letters)), t.line, t.column})
			fallthrough
		case !isDigit(r):
			symbols[i].Letter = p.puzzle.letter(symbol)
		case int(r-'0') < base:
			symbols[i] = Symbol{IsDigit: true, Digit: Digit(r - '0')}
		default:
			t.column += i
			return Expr{}, t.errorf("the digit %c does not exist in base %d", r, base)
		}
	}
	if len(symbols) > 1 && !symbols[0].IsDigit && !p.puzzle.options.LeadingZeros {
		p.puzzle.nonzero[symbols[0].Letter] = true
	}
	p.written.Words, p.written.Spellings = append(p.written.Words, symbols), append(p.written.Spellings, typed)
	return Expr{Op: Word, Symbols: symbols}, nil
}

// letter returns the index of a symbol, and adds it if it is new. Every wildcard is new.
func (p *Puzzle) letter(symbol string) Letter {
	l, known := p.letterOf[text.Identity(symbol)]
	if r := firstRune(symbol); !known || r == Wildcard {
		l = Letter(len(p.letters))
		p.letterOf[text.Identity(symbol)] = l
		p.letters, p.names, p.nonzero = append(p.letters, r), append(p.names, symbol), append(p.nonzero, false)
	}
	return l
}
