package alphametic

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

//go:embed help.txt
var help string

var guide = kind.Guide{
	Summary: "replace letters with digits to make a sum true, as in SEND+MORE=MONEY", Help: help,
	Title: "Letter sums", AssignmentForm: "S=9", ToMake: "level=easy limit=4", ToPlay: "level=easy",
	Naive: "The naive search gives each letter in turn every digit that is free. It checks nothing until all letters are set.",
	Tuned: "Tuned backtracking starts with the letters that count most in a sum, or with the last column of a product. " +
		"It skips a digit if the two sides could no longer come out right.",
	Goal: "Each letter stands for a different digit, and no number starts with 0. Which digits make the sum right?",
	HowToType: "Type the puzzle on one line, or as it is printed. Put clues after a semicolon, as in “; D = 5”. " +
		"A ? stands for any digit. Write □ for a lone ? at the very end.",
	Examples: []kind.Example{
		{Title: "SEND + MORE = MONEY", Text: "SEND + MORE = MONEY"},
		{Title: "A short one", Text: "TO + GO = OUT"},
		{Title: "With a clue", Text: "DONALD + GERALD = ROBERT; D = 5"},
		{Title: "With a supposition", Text: "FORTY + TEN + TEN = SIXTY"},
		{Title: "Several solutions", Text: "TWO + TWO = FOUR"},
		{Title: "Clues that conflict", Text: "SEND + MORE = MONEY; S = 9; E = 4"},
		{Title: "A product", Text: "ABCDE × 4 = EDCBA"},
		{Title: "Missing digits", Text: "   ?7\n×  ??\n-----\n  ??3\n  ?4\n-----\n  ?9?"},
		{Title: "Base 5", Text: "SKY + SKI = KEY", Options: "base=5"},
	},
}

func (p adapter) summary() string {
	blanks := strings.Count(string(p.Letters()), string(alphametic.Wildcard))
	unknowns := []string{text.Count(len(p.Letters())-blanks, "letter"), text.Count(blanks, "blank")}
	if blanks == 0 {
		unknowns = unknowns[:1]
	} else if blanks == len(p.Letters()) {
		unknowns = unknowns[1:]
	}
	return fmt.Sprintf("%s, with %s in base %d.", text.Shorten(p.String(), 200), text.List(unknowns, "and"), p.Options().Base)
}

func (p adapter) ifUnsolvable() []*note.Note {
	if !isOfSingleSymbols(p.Puzzle) {
		return nil
	}
	return []*note.Note{note.New("each symbol is one digit, and different symbols are different digits; none stands for a larger number")}
}

// isOfSingleSymbols recognises riddles such as A+A+A=30, whose unknowns may be meant as any
// numbers.
func isOfSingleSymbols(p *alphametic.Puzzle) bool {
	for _, s := range p.Statements() {
		for _, word := range s.Words {
			if len(word) > 1 && slices.ContainsFunc(word, func(s alphametic.Symbol) bool { return !s.IsDigit }) {
				return false
			}
		}
	}
	return slices.ContainsFunc(p.Letters(), func(r rune) bool { return r != alphametic.Wildcard })
}
