package alphametic

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A Word is an entry of a word list.
type Word struct {
	spelling string
	length   int
	letters  []int   // letters holds the different letters, numbered across the whole list.
	weights  []int64 // weights holds the sum of each letter's place values, or nil if that might overflow.
	value    int     // value is the number that the word means, or noValue.
}

const noValue = -1

// everydayWords is the default word list. Its words suit children.
//
//go:embed everyday_words.txt
var everydayWords string

// A List holds the words of a word list, and the entries that were skipped because they are not
// words.
type List struct {
	Words   []Word
	Skipped []string
}

// ReadWords reads words between spaces, commas or line ends, with or without the marks of a
// list. Either all have a value, as in FORTY=40, or none. A word that is repeated, in any case, counts once.
func ReadWords(typed string, base int) (list List, _ error) {
	lines, err := scan.Lines(typed)
	if err != nil {
		return list, err
	}
	for i := range lines {
		lines[i].Text = strings.ReplaceAll(lines[i].Text, "=", " ")
	}
	values, numbers := map[string]int{}, map[rune]int{}
	for fields := scan.Fields(lines); len(fields) > 0; fields = fields[1:] {
		field := fields[0]
		spelling := withoutListMark(field.Text)
		if spelling == "" {
			continue
		}
		word, isWord := readWord(spelling, numbers, base)
		if len(fields) > 1 && fields[1].IsNumber() && fields[1].Line == field.Line {
			fields = fields[1:]
			word.value, err = fields[0].Number("a value")
		}
		folded := strings.Map(text.Fold, word.spelling)
		switch earlier, seen := values[folded]; {
		case !isWord:
			list.Skipped, err = append(list.Skipped, spelling), nil
		case err != nil:
			return list, err
		case len(list.Words) > 0 && (word.value == noValue) != (list.Words[0].value == noValue):
			return list, scan.Errorf(field.Line,
				"%s and %s: one has a value and the other does not; give a value to every word, or to none",
				text.Quote(list.Words[0].spelling), text.Quote(spelling))
		case seen && earlier != word.value:
			return list, scan.Errorf(field.Line, "%s already has the value %d", text.Quote(spelling), earlier)
		case !seen:
			values[folded], list.Words = word.value, append(list.Words, word)
		}
	}
	switch {
	case list.Words == nil && list.Skipped != nil:
		return list, fmt.Errorf("the list has no word that can be used: %w", list.Remark())
	case list.Words == nil:
		return list, errors.New("the word list is empty")
	}
	return list, nil
}

// Remark says what was skipped.
func (l List) Remark() *note.Note {
	return note.New("skipped %s, such as %s; a word must consist of letters only, at most 1000 of them",
		text.Count(len(l.Skipped), "word"), text.Quote(l.Skipped[0]))
}

// withoutListMark drops a bullet, a box to tick, or a number as in "1." and "(2)".
func withoutListMark(entry string) string {
	if afterNumber := strings.TrimLeft(strings.TrimPrefix(entry, "("), "0123456789"); afterNumber != entry {
		if afterNumber != "" && !strings.ContainsAny(afterNumber[:1], ".):") {
			return entry
		}
		entry = strings.TrimLeft(afterNumber, ".):")
	}
	return strings.TrimLeft(entry, "-–—*+•◦▪●○‣·>[]☐")
}

func readWord(spelling string, numbers map[rune]int, base int) (_ Word, isWord bool) {
	if strings.ContainsFunc(spelling, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
		return Word{}, false
	}
	p, err := alphametic.Parse(spelling+"=0", alphametic.Options{LetterX: true})
	if err != nil {
		return Word{}, false
	}
	word := Word{spelling: strings.TrimSuffix(p.String(), "=0"), length: len(p.Conditions()[0].Left.Symbols), value: noValue}
	for _, letter := range p.Letters() {
		if _, known := numbers[text.Fold(letter)]; !known {
			numbers[text.Fold(letter)] = len(numbers)
		}
		word.letters = append(word.letters, numbers[text.Fold(letter)])
	}
	const maxWeight = 1 << 34 // This leaves the sieve room for 10,000 addends.
	if math.Pow(float64(base), float64(word.length)) < maxWeight {
		word.weights = make([]int64, len(word.letters))
		place := int64(1)
		for _, symbol := range slices.Backward(p.Conditions()[0].Left.Symbols) {
			word.weights[symbol.Letter] += place
			place *= int64(base)
		}
	}
	return word, true
}
