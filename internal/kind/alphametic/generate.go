package alphametic

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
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
	b := &sumBuilder{Sums: s, emit: emit, uses: map[int]int{}}
	for i, result := range s.Words {
		s.Progress(i)
		b.result = result
		b.candidates = slices.DeleteFunc(slices.Delete(slices.Clone(s.Words), i, i+1), func(w Word) bool { return w.length > result.length })
		if err := b.with(result, func() error { return b.extend(ctx, 0) }); err != nil {
			return err
		}
	}
	return nil
}

type sumBuilder struct {
	Sums
	emit       func(string) error
	result     Word
	candidates []Word
	chosen     []Word
	uses       map[int]int // by letter, in the result and the chosen words
}

// with calls next while the word's letters are in use, if there are digits enough.
func (b *sumBuilder) with(word Word, next func() error) error {
	fresh := 0
	for _, letter := range word.letters {
		if b.uses[letter] == 0 {
			fresh++
		}
	}
	if len(b.uses)+fresh > b.Options.Base {
		return nil
	}
	for _, letter := range word.letters {
		b.uses[letter]++
	}
	err := next()
	for _, letter := range word.letters {
		if b.uses[letter]--; b.uses[letter] == 0 {
			delete(b.uses, letter)
		}
	}
	return err
}

func (b *sumBuilder) extend(ctx context.Context, from int) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if len(b.chosen) == b.Addends {
		return b.test(ctx)
	}
	for i := from; i <= len(b.candidates)-(b.Addends-len(b.chosen)); i++ {
		b.chosen = append(b.chosen, b.candidates[i])
		err := b.with(b.candidates[i], func() error { return b.extend(ctx, i+1) })
		if b.chosen = b.chosen[:len(b.chosen)-1]; err != nil {
			return err
		}
	}
	return nil
}

func (b *sumBuilder) test(ctx context.Context) error {
	addends, longest := make([]string, len(b.chosen)), 0
	for i, word := range b.chosen {
		addends[i], longest = word.spelling, max(longest, word.length)
	}
	if carries := bits.Len(uint(b.Addends - 1)); !b.Options.LeadingZeros && longest+carries < b.result.length {
		return nil
	}
	sum := strings.Join(addends, "+") + "=" + b.result.spelling
	p, err := alphametic.Parse(sum, b.Options)
	if err != nil || p.Obstacle() != "" {
		return err
	}
	var found []alphametic.Solution
	if _, err := backtrack.Search(ctx, p, kind.Scope{}, func(s alphametic.Solution) bool {
		found = append(found, s)
		return len(found) < 2
	}); err != nil || len(found) != 1 {
		return err
	}
	if err := p.Check(found[0]); err != nil {
		return fmt.Errorf("%w: %s: %w", kind.ErrWrong, sum, err)
	}
	return b.emit(sum)
}
