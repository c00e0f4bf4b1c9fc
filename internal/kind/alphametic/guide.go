package alphametic

import (
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var guide = kind.Guide{
	Title: "Letter sums", Claim: "S=9", ToMake: "level=easy limit=4", ToPlay: "level=easy",
	HowToType: "Each letter stands for a digit, and ? for any digit (write □ for a lone one at the very end). Type the puzzle on one line or as it is printed, and put clues after a semicolon.",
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

func (p adapter) Summary() string {
	blanks := strings.Count(string(p.Letters()), string(alphametic.Wildcard))
	unknowns := []string{text.Count(p.Slots()-blanks, "letter"), text.Count(blanks, "blank")}
	if blanks == 0 {
		unknowns = unknowns[:1]
	} else if blanks == p.Slots() {
		unknowns = unknowns[1:]
	}
	return fmt.Sprintf("%s, with %s in base %d.", text.Shorten(p.String(), 200), text.List(unknowns, "and"), p.Base())
}
