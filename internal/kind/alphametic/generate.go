package alphametic

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Sums says what alphametics to look for.
type Sums struct {
	Words   []Word
	Addends Range
	Level   string             // Level is that of the sums to keep, or "" for any.
	Shuffle *random.Source     // Shuffle is nil to try the words in their order.
	Repeats bool               // Repeats lets an addend occur several times.
	Options alphametic.Options // Options must have its base set.

	// Progress is told how much of the work is done.
	Progress func(done, total int)
}

// A Range is the numbers from Min to Max.
type Range struct{ Min, Max int }

// Each passes to emit every sum that has exactly one solution, the fewest addends
// first, until emit returns an error. Where words have values, they must add up too.
func (s Sums) Each(ctx context.Context, emit func(*alphametic.Puzzle) error) error {
	s.Options.LetterX = true
	b := sumBuilder{Sums: s}
	for _, word := range s.Words {
		b.uses = append(b.uses, make([]int, max(0, slices.Max(word.letters)+1-len(b.uses)))...)
	}
	b.termOf = make([]int, len(b.uses))
	if s.Options.Base <= backtrack.SieveBase {
		b.sieve = backtrack.NewSieve(s.Options.Base)
	}
	for b.addends = s.Addends.Min; b.addends <= s.Addends.Max; b.addends++ {
		results, atOnce := slices.Clone(s.Words), 1
		if s.Shuffle != nil {
			random.Shuffle(*s.Shuffle, results)
			atOnce = resultsAtOnce
		}
		before := (b.addends - s.Addends.Min) * len(results)
		searches := func(yield func(iter.Seq2[*alphametic.Puzzle, error]) bool) {
			for i := 0; i < len(results) && yield(b.sumsOf(ctx, results, i)); i++ {
				s.Progress(before+max(0, i+1-atOnce), (s.Addends.Max-s.Addends.Min+1)*len(results))
			}
		}
		for sum, err := range interleave(searches, atOnce) {
			if err == nil && sum != nil {
				err = emit(sum)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// A shuffled search interleaves the searches for many result words, so that its first sums differ.
// Each gets a time slice of testsPerSlice tests, and after a success it sits out slicesOfRest
// slices.
const resultsAtOnce, testsPerSlice, slicesOfRest = 64, 200, 50

// sumsOf yields the sums whose total is words[result]. It yields nil at the end of each time slice.
func (b sumBuilder) sumsOf(ctx context.Context, words []Word, result int) iter.Seq2[*alphametic.Puzzle, error] {
	return func(yield func(*alphametic.Puzzle, error) bool) {
		b.result, b.uses, b.yield = words[result], slices.Clone(b.uses), yield
		b.candidates = slices.DeleteFunc(slices.Delete(slices.Clone(words), result, result+1), func(w Word) bool {
			return w.length > b.result.length && !b.Options.LeadingZeros
		})
		if b.Shuffle != nil {
			random.Shuffle(*b.Shuffle, b.candidates)
		}
		b.use(b.result, 1)
		if err := b.extend(ctx, 0, b.result.value); err != nil && !errors.Is(err, errEnoughSums) {
			yield(nil, err)
		}
	}
}

var errEnoughSums = errors.New("no more sums are wanted")

// A sumBuilder chooses the addends for one result word by backtracking.
type sumBuilder struct {
	Sums
	yield      func(*alphametic.Puzzle, error) bool
	tests      int
	addends    int
	result     Word
	candidates []Word
	chosen     []Word
	uses       []int // uses counts, for each letter, the words in the sum that have it.
	letters    int   // letters is the number of different letters in the sum.

	sieve  *backtrack.Sieve // sieve is nil if the base is too large for it.
	terms  []backtrack.Term
	termOf []int // termOf is each letter's index in terms, from 1. It is all 0 outside of sift.
}

// use adds a word's letters to the counts if change is 1, and removes them if it is -1.
func (b *sumBuilder) use(word Word, change int) {
	for _, letter := range word.letters {
		b.letters -= min(b.uses[letter], 1)
		b.uses[letter] += change
		b.letters += min(b.uses[letter], 1)
	}
}

// extend completes the sum with candidates from the given index on. If words have values, the new
// ones must add up to left.
func (b *sumBuilder) extend(ctx context.Context, from, left int) error {
	hasValues, missing := b.result.value != noValue, b.addends-len(b.chosen)
	switch {
	case pace.Err(ctx) != nil:
		return ctx.Err()
	case b.letters > b.Options.Base || hasValues && (left < 0 || missing == 0 && left > 0):
		return nil
	case missing == 0:
		sum, err := b.test(ctx)
		b.tests++
		if err != nil || sum == nil && b.tests%testsPerSlice != 0 {
			return err
		}
		return b.endSlice(sum)
	}
	end, step := len(b.candidates)-missing+1, 1
	if b.Repeats {
		end, step = len(b.candidates), 0
	}
	for i := from; i < end; i++ {
		word := b.candidates[i]
		b.chosen = append(b.chosen, word)
		b.use(word, 1)
		if err := b.extend(ctx, i+step, left-word.value); err != nil {
			return err
		}
		b.use(word, -1)
		b.chosen = b.chosen[:len(b.chosen)-1]
	}
	return nil
}

// endSlice passes on a sum, if there is one, and then lets other results catch up.
func (b *sumBuilder) endSlice(sum *alphametic.Puzzle) error {
	goesOn := b.yield(sum, nil)
	for i := 0; goesOn && sum != nil && b.Shuffle != nil && i < slicesOfRest; i++ {
		goesOn = b.yield(nil, nil)
	}
	if !goesOn {
		return errEnoughSums
	}
	return nil
}

// sift returns the sum's only solution, or nil, without spelling and parsing it.
func (b *sumBuilder) sift() alphametic.Solution {
	b.terms = b.terms[:0]
	for _, word := range b.chosen {
		b.addTerms(word, 1)
	}
	b.addTerms(b.result, -1)
	for _, word := range append(b.chosen, b.result) {
		for _, letter := range word.letters {
			b.termOf[letter] = 0
		}
	}
	return b.sieve.OnlySolution(b.terms)
}

func (b *sumBuilder) addTerms(word Word, sign int64) {
	for i, letter := range word.letters {
		if b.termOf[letter] == 0 {
			b.terms = append(b.terms, backtrack.Term{Letter: alphametic.Letter(len(b.terms))})
			b.termOf[letter] = len(b.terms)
		}
		term := &b.terms[b.termOf[letter]-1]
		term.Weight += sign * word.weights[i]
		term.Nonzero = term.Nonzero || i == 0 && word.length > 1 && !b.Options.LeadingZeros
	}
}

// test returns the chosen sum if it has exactly one solution and the right level, and otherwise
// nil.
func (b *sumBuilder) test(ctx context.Context) (*alphametic.Puzzle, error) {
	longest := slices.MaxFunc(b.chosen, func(x, y Word) int { return x.length - y.length }).length
	if carries := bits.Len(uint(b.addends - 1)); !b.Options.LeadingZeros && longest+carries < b.result.length {
		return nil, nil
	}
	var only alphametic.Solution
	if b.sieve != nil && b.result.weights != nil && !slices.ContainsFunc(b.chosen, func(w Word) bool { return w.weights == nil }) {
		only = b.sift()
		if only == nil {
			return nil, nil
		}
	}
	addends := make([]string, len(b.chosen))
	for i, word := range b.chosen {
		addends[i] = word.spelling
	}
	p, err := alphametic.Parse(strings.Join(addends, "+")+"="+b.result.spelling, b.Options)
	if err != nil || p.Obstacle() != "" {
		return nil, err
	}
	if only == nil {
		only, err = onlySolution(ctx, p)
		if only == nil {
			return nil, err
		}
	}
	if err := p.Check(only); err != nil {
		return nil, fmt.Errorf("%w: %v: %w", kind.ErrWrong, p, err)
	}
	if b.Level != "" {
		if tutor, _ := lessons.New(p, working(p)); tutor == nil || !tutor.HasLevel(ctx, only, b.Level) {
			return nil, ctx.Err()
		}
	}
	return p, nil
}

// onlySolution returns the puzzle's solution if it has exactly one, and otherwise nil.
func onlySolution(ctx context.Context, p *alphametic.Puzzle) (alphametic.Solution, error) {
	var found []alphametic.Solution
	_, err := backtrack.Search(ctx, equations.Of(p), kind.Scope{}, func(s alphametic.Solution) bool {
		found = append(found, s)
		return len(found) < 2
	})
	if err != nil || len(found) != 1 {
		return nil, err
	}
	return found[0], nil
}

// patternOf is the same for two sums if one is the other with its letters renamed, or its addends in another order.
func patternOf(sum *alphametic.Puzzle) string {
	words, places := sum.Statements()[0].Words, make([][]string, len(sum.Letters()))
	for w, word := range words {
		for i, symbol := range word {
			places[symbol.Letter] = append(places[symbol.Letter], fmt.Sprint(len(word)-i, i == 0, w == len(words)-1))
		}
	}
	letters := make([]string, len(places))
	for l := range places {
		letters[l] = fmt.Sprint(slices.Sorted(slices.Values(places[l])))
	}
	return fmt.Sprint(slices.Sorted(slices.Values(letters)))
}
