// Package source converts a puzzle to and from the text and options that DIMACS exports and shard
// results store. That is a stored format: changing a spelling would make existing files unreadable.
package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of puzzle.
const (
	Jigsaw     = "jigsaw"
	Primes     = "primes"
	Alphametic = "alphametic"
)

// An option ties a word, or a prefix that ends in "=", to a variable. Exactly one pointer is set.
type option struct {
	word   string
	on     *bool
	number *int // A number or letter that is 0 is not written.
	letter *rune
	list   *[]string
}

func spell(options []option) []string {
	words := []string{}
	for _, o := range options {
		switch {
		case o.on != nil && *o.on:
			words = append(words, o.word)
		case o.number != nil && *o.number != 0:
			words = append(words, o.word+strconv.Itoa(*o.number))
		case o.letter != nil && *o.letter != 0:
			words = append(words, o.word+string(*o.letter))
		case o.list != nil:
			for _, value := range *o.list {
				words = append(words, o.word+value)
			}
		}
	}
	return words
}

func read(words []string, options []option) error {
	for _, word := range words {
		if !slices.ContainsFunc(options, func(o option) bool { return o.take(word) }) {
			return fmt.Errorf("unknown puzzle option %.40q; a newer satpuzzle may know it", word)
		}
	}
	return nil
}

func (o option) take(word string) bool {
	value, matches := strings.CutPrefix(word, o.word)
	n, err := strconv.Atoi(value)
	switch {
	case matches && o.on != nil && value == "":
		*o.on = true
	case matches && o.number != nil && err == nil:
		*o.number = n
	case matches && o.letter != nil && len(value) == 1:
		*o.letter = rune(value[0])
	case matches && o.list != nil:
		*o.list = append(*o.list, value)
	default:
		return false
	}
	return true
}

// spellPins returns the pins sorted, so that shards agree in whatever order they were given the
// pins.
func spellPins[P fmt.Stringer](pins []P) (spelled []string) {
	for _, pin := range pins {
		spelled = append(spelled, pin.String())
	}
	slices.Sort(spelled)
	return spelled
}
