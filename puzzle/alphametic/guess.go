package alphametic

import (
	"slices"
	"strings"
)

// This file holds the places where a layout leaves the reader to guess.

// A Reading is one possible meaning of a text.
type Reading struct {
	// Puzzle is the puzzle that the text means in this reading.
	*Puzzle
	// How says how this reading differs from the first, as in "X taken as times". It is empty in
	// the first reading.
	How string
	// Remedy says how to write this reading and the first one unambiguously. It is empty in the
	// first reading.
	Remedy string
}

// A guess is something that the reader supplies or drops.
type guess int

const (
	noGuess guess = iota
	xStartsAnAddend
	xIsTimes
	numberIsListMark
	numberIsFactor
	dashIsListMark
	dashIsMinus
	lowestFirst
	highestFirst
	paddedLowestFirst
	paddedHighestFirst
)

// explain describes a guess that is not the reader's first choice.
func (g guess) explain() (how, remedy string) {
	const indent = "indent each partial product under its digit of the multiplier, without padding"
	switch g {
	case xIsTimes:
		return "the X before the last row taken as times", "write + before that row for a sum, or × for a product"
	case numberIsFactor:
		return "the number in front taken as a factor", "delete the number if it only numbers a list, or write × for times"
	case dashIsMinus:
		return "the dash in front taken as minus", "delete the dash if it is a bullet, or delete the space after it if it is a minus"
	case lowestFirst:
		return "the lowest partial product first, unpadded", indent
	case highestFirst:
		return "the highest partial product first, unpadded", indent
	case paddedLowestFirst:
		return "the lowest partial product first, and the others padded with 0", indent
	case paddedHighestFirst:
		return "the highest partial product first, padded with 0", indent
	case noGuess, xStartsAnAddend, numberIsListMark, dashIsListMark:
	}
	return "", ""
}

// A reader makes one pass over a text's layout.
type reader struct {
	Options
	wanted guess // wanted replaces the likeliest guess wherever it fits.

	// passedOver collects the guesses that fitted but were not chosen.
	passedOver []guess
	isShown    bool // isShown is true if the text shows which guess is right, as by padding with zeros.
	isLaidOut  bool // isLaidOut is true if the lines are not simply one condition each.
}

// choose picks among the guesses that fit, which are listed with the likeliest first.
func (r *reader) choose(fitting ...guess) guess {
	if slices.Contains(fitting, r.wanted) {
		return r.wanted
	}
	for _, g := range fitting[1:] {
		if !slices.Contains(r.passedOver, g) {
			r.passedOver = append(r.passedOver, g)
		}
	}
	return fitting[0]
}

// signBefore supplies the sign between two rows that have none. A schoolbook's X for times
// looks just like the first letter of an addend.
func (r *reader) signBefore(row []token) []token {
	word := row[0]
	symbols := symbolsOf(word.text)
	mayBeTimes := !r.LetterX && word.kind == wordToken && len(symbols) > 1 && strings.ContainsAny(symbols[0], "xXхХ")
	if mayBeTimes && r.choose(xStartsAnAddend, xIsTimes) == xIsTimes {
		return slices.Concat([]token{word.asTimes(), word.beside(wordToken, strings.Join(symbols[1:], ""))}, row[1:])
	}
	return slices.Concat([]token{word.beside(operatorToken, "+")}, row)
}

// dropListMark removes the number from a line of a numbered list. Before a single word or bracket,
// as in 4.(ABCD)=DCBA, the full stop may be a times sign instead.
func (r *reader) dropListMark(line []token) []token {
	number, mark, rest := line[0], line[1], line[2:]
	left := rest[:max(0, slices.IndexFunc(rest, func(t token) bool { return t.kind == relationToken }))]
	if mark.text == "." && number.text != "1" && isOneFactor(left) && r.choose(numberIsListMark, numberIsFactor) == numberIsFactor {
		return slices.Concat([]token{number, mark.asTimes()}, rest)
	}
	return rest
}

// dropListDash removes a list's dash from a puzzle of one line. The dash may be a minus instead.
func (r *reader) dropListDash(line []token) []token {
	if len(line) > 1 && line[0].text == "-" && !line[0].touches(line[1]) && r.choose(dashIsListMark, dashIsMinus) == dashIsListMark {
		return line[1:]
	}
	return line
}

// isOneFactor reports whether the tokens are a single word, possibly spaced out, or a single
// bracket.
func isOneFactor(tokens []token) bool {
	depth := 0
	for i, t := range tokens {
		switch {
		case t.kind == openToken && (i == 0 || depth > 0):
			depth++
		case t.kind == closeToken && (i == len(tokens)-1 || depth > 1):
			depth--
		case depth == 0 && (t.kind != wordToken || t.isLoneX()):
			return false
		}
	}
	return len(tokens) > 0
}
