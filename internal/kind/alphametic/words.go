package alphametic

import (
	_ "embed"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/scan"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A Word is an entry of a word list.
type Word struct {
	spelling string
	length   int
	letters  []int   // distinct, numbered across the list
	weights  []int64 // by letters: what its places add up to; nil if they might overflow
	value    int     // what it means, or noValue
}

const noValue = -1

// everydayWords is the list for those who bring none. Its words suit children.
//
//go:embed everyday_words.txt
var everydayWords string

// ReadWords reads words between spaces, commas or line ends. Either all have a
// value, as in FORTY=40, or none. A word that is repeated, in any case, counts once.
func ReadWords(list string, base int) ([]Word, error) {
	lines, err := scan.Lines(list)
	if err != nil {
		return nil, err
	}
	for i := range lines {
		lines[i].Text = strings.ReplaceAll(lines[i].Text, "=", " ")
	}
	var words []Word
	values, numbers := map[string]int{}, map[rune]int{}
	for fields := scan.Fields(lines); len(fields) > 0; fields = fields[1:] {
		field := fields[0]
		word, err := readWord(field, numbers, base)
		if err == nil && len(fields) > 1 && fields[1].IsNumber() && fields[1].Line == field.Line {
			fields = fields[1:]
			word.value, err = fields[0].Number("a value")
		}
		folded := strings.Map(text.Fold, word.spelling)
		switch earlier, seen := values[folded]; {
		case err != nil:
			return nil, err
		case len(words) > 0 && (word.value == noValue) != (words[0].value == noValue):
			return nil, scan.Errorf(field.Line, "%s and %s: give every word a value, or none", text.Quote(words[0].spelling), text.Quote(field.Text))
		case seen && earlier != word.value:
			return nil, scan.Errorf(field.Line, "%s has the value %d already", text.Quote(field.Text), earlier)
		case !seen:
			values[folded], words = word.value, append(words, word)
		}
	}
	if len(words) == 0 {
		return nil, errors.New("the word list is empty")
	}
	return words, nil
}

func readWord(field scan.Field, numbers map[rune]int, base int) (Word, error) {
	p, err := alphametic.Parse(field.Text+"=0", alphametic.Options{LetterX: true})
	if err != nil || strings.ContainsFunc(field.Text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
		return Word{}, scan.Errorf(field.Line, "%s is not a word of up to 1000 letters", text.Quote(field.Text))
	}
	word := Word{spelling: strings.TrimSuffix(p.String(), "=0"), length: len(p.Conditions()[0].Left.Symbols), value: noValue}
	for _, letter := range p.Letters() {
		if _, known := numbers[text.Fold(letter)]; !known {
			numbers[text.Fold(letter)] = len(numbers)
		}
		word.letters = append(word.letters, numbers[text.Fold(letter)])
	}
	const mostWeight = 1 << 34 // leaves the sieve room for 10,000 addends
	if math.Pow(float64(base), float64(word.length)) < mostWeight {
		word.weights = make([]int64, len(word.letters))
		place := int64(1)
		for _, symbol := range slices.Backward(p.Conditions()[0].Left.Symbols) {
			word.weights[symbol.Letter] += place
			place *= int64(base)
		}
	}
	return word, nil
}
