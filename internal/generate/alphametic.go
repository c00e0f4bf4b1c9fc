package generate

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Word is an entry of a word list.
type Word struct {
	spelling string
	length   int
	letters  []int // distinct, numbered across the list
}

// ReadWords reads words between spaces, commas or line ends. A word that is
// repeated, in any case, counts once.
func ReadWords(list string) ([]Word, error) {
	lines, err := text.Lines(list)
	if err != nil {
		return nil, err
	}
	var words []Word
	seen, numbers := map[string]bool{}, map[rune]int{}
	for _, field := range text.Fields(lines) {
		p, err := alphametic.Parse(field.Text+"=0", alphametic.Options{})
		if err != nil || len(p.Conditions()) != 1 || p.Conditions()[0].Left.Op != alphametic.Word ||
			strings.ContainsFunc(field.Text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
			return nil, text.Errorf(field.Line, "%s is not a word of up to 1000 letters", text.Quote(field.Text))
		}
		word := Word{spelling: strings.TrimSuffix(p.String(), "=0"), length: len(p.Conditions()[0].Left.Symbols)}
		if folded := strings.Map(text.Fold, word.spelling); !seen[folded] {
			seen[folded] = true
			for _, letter := range p.Letters() {
				if _, known := numbers[text.Fold(letter)]; !known {
					numbers[text.Fold(letter)] = len(numbers)
				}
				word.letters = append(word.letters, numbers[text.Fold(letter)])
			}
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return nil, errors.New("the word list is empty")
	}
	return words, nil
}

// Sums says what alphametics to look for.
type Sums struct {
	Words   []Word
	Addends int
	Options alphametic.Options // with the base set

	// Progress hears how many of the words have been tried as the result.
	Progress func(done int)
}

// Each passes to emit every sum of different words that has exactly one
// solution, until emit returns an error.
func (s Sums) Each(ctx context.Context, emit func(sum string) error) error {
	h := &hunt{Sums: s, emit: emit, uses: map[int]int{}}
	for i, result := range s.Words {
		s.Progress(i)
		h.result = result
		h.candidates = slices.DeleteFunc(slices.Delete(slices.Clone(s.Words), i, i+1), func(w Word) bool { return w.length > result.length })
		if err := h.with(result, func() error { return h.extend(ctx, 0) }); err != nil {
			return err
		}
	}
	return nil
}

type hunt struct {
	Sums
	emit       func(string) error
	result     Word
	candidates []Word
	chosen     []Word
	uses       map[int]int // by letter, in the result and the chosen words
}

// with calls next while the word's letters are in use, if there are digits enough.
func (h *hunt) with(word Word, next func() error) error {
	fresh := 0
	for _, letter := range word.letters {
		if h.uses[letter] == 0 {
			fresh++
		}
	}
	if len(h.uses)+fresh > h.Options.Base {
		return nil
	}
	for _, letter := range word.letters {
		h.uses[letter]++
	}
	err := next()
	for _, letter := range word.letters {
		if h.uses[letter]--; h.uses[letter] == 0 {
			delete(h.uses, letter)
		}
	}
	return err
}

func (h *hunt) extend(ctx context.Context, from int) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if len(h.chosen) == h.Addends {
		return h.test(ctx)
	}
	for i := from; i <= len(h.candidates)-(h.Addends-len(h.chosen)); i++ {
		h.chosen = append(h.chosen, h.candidates[i])
		err := h.with(h.candidates[i], func() error { return h.extend(ctx, i+1) })
		if h.chosen = h.chosen[:len(h.chosen)-1]; err != nil {
			return err
		}
	}
	return nil
}

func (h *hunt) test(ctx context.Context) error {
	addends, longest := make([]string, len(h.chosen)), 0
	for i, word := range h.chosen {
		addends[i], longest = word.spelling, max(longest, word.length)
	}
	if carries := bits.Len(uint(h.Addends - 1)); !h.Options.LeadingZeros && longest+carries < h.result.length {
		return nil
	}
	sum := strings.Join(addends, "+") + "=" + h.result.spelling
	p, err := alphametic.Parse(sum, h.Options)
	if err != nil || p.Obstacle() != "" {
		return err
	}
	var found []alphametic.Solution
	if _, err := backtrack.Alphametic(ctx, p, backtrack.Options{}, func(s alphametic.Solution) bool {
		found = append(found, s)
		return len(found) < 2
	}); err != nil || len(found) != 1 {
		return err
	}
	if err := p.Check(found[0]); err != nil {
		return fmt.Errorf("%w: %s: %w", sat.ErrFailed, sum, err)
	}
	return h.emit(sum)
}
