package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file says which characters make up words.

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool {
	if r < unicode.MaxASCII {
		return unicode.IsLetter(r)
	}
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !isInvisible(r)
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isPictogram reports whether r starts an emoji, or is a symbol that is no operator or rule. An
// operator that is not understood must not pass for a letter, so of the mathematical symbols only
// arrows and shapes count.
func isPictogram(r rune) bool {
	const objectReplacement = '\ufffc'
	if r < utf8.RuneSelf || r == objectReplacement || !unicode.IsSymbol(r) || isStroke(r) || isSign(r) {
		return false
	}
	isShape := r >= '←' && r <= '⇿' || r >= '■' && r <= '⛿' || strings.ContainsRune("∞∅∆∇∎", r)
	return unicode.In(r, unicode.So, unicode.Sc) || isShape && unicode.Is(unicode.Sm, r)
}

// firstSymbol returns the first place of a word: a pictogram's whole grapheme, or one code point.
func firstSymbol(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if isPictogram(r) {
		grapheme, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
		return grapheme
	}
	return s[:size]
}

func symbolsOf(s string) (symbols []string) {
	symbols = make([]string, 0, len(s))
	for s != "" {
		symbol := firstSymbol(s)
		symbols, s = append(symbols, symbol), s[len(symbol):]
	}
	return symbols
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func leadingWord(s string) string {
	rest := s
	for r := firstRune(rest); rest != "" && (isLetter(r) || isDigit(r) || r == Wildcard || isPictogram(r)); r = firstRune(rest) {
		rest = rest[len(firstSymbol(rest)):]
	}
	return s[:len(s)-len(rest)]
}

// lookAlikes warns of Cyrillic letters that pass for Latin ones in a puzzle
// that has both scripts, since each is a letter of its own.
func lookAlikes(letters []rune) []string {
	const latin, cyrillic = "ABCEHKMOPTXYIJS", "АВСЕНКМОРТХУІЈЅ"
	among := func(set string) []rune {
		return slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return !strings.ContainsRune(set, text.Fold(r)) })
	}
	a, b := among(latin), among(cyrillic)
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	return []string{fmt.Sprintf(
		"the puzzle mixes look-alike Latin (%s) and Cyrillic (%s) letters, which count as different", string(a), string(b))}
}

// accentedTwins warns of letters that differ only by an accent.
func accentedTwins(letters []rune) (warnings []string) {
	first := map[rune]rune{}
	for _, letter := range letters {
		bare := text.Fold(text.Unaccented(letter))
		if twin, isKnown := first[bare]; !isKnown {
			first[bare] = letter
		} else if unicode.IsLetter(letter) {
			warnings = append(warnings, fmt.Sprintf("%c and %c were read as two different letters", twin, letter))
		}
	}
	return warnings
}

// A blankSet holds the symbols that stand for a Wildcard.
type blankSet string

const (
	questionMarks          = "?？❓❔"
	emptyBox               = "□"
	plainBlanks   blankSet = questionMarks + emptyBox
)

// blanksOf returns the symbols that are blanks in this text. Empty boxes are, except that a white
// square beside coloured ones is one more colour.
func blanksOf(lines []scan.Line, options Options) blankSet {
	switch {
	case options.LetterX:
		return plainBlanks
	case slices.ContainsFunc(lines, func(line scan.Line) bool { return strings.ContainsAny(line.Text, "🟥🟧🟨🟩🟦🟪🟫⬛") }):
		return plainBlanks + "☐"
	}
	return plainBlanks + "☐⬜"
}
