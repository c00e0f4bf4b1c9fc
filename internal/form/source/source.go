// Package source spells the kinds and options that stored files record beside a
// puzzle's text. Changing a spelling would lock out files that exist.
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

// Options holds the options of all kinds that a puzzle's text does not.
type Options struct {
	UpToRotation bool
	Base         int // 0 for the default
	LeadingZeros bool
}

const (
	upToRotation = "up-to-rotation"
	leadingZeros = "leading-zeros"
	basePrefix   = "base="
)

// Words spells the options that are set.
func (o Options) Words() []string {
	words := []string{}
	if o.UpToRotation {
		words = append(words, upToRotation)
	}
	if o.Base != 0 {
		words = append(words, basePrefix+strconv.Itoa(o.Base))
	}
	if o.LeadingZeros {
		words = append(words, leadingZeros)
	}
	return words
}

// ParseOptions is the inverse of Words.
func ParseOptions(words []string) (Options, error) {
	o := Options{UpToRotation: slices.Contains(words, upToRotation), LeadingZeros: slices.Contains(words, leadingZeros)}
	for _, word := range words {
		digits, isBase := strings.CutPrefix(word, basePrefix)
		if base, err := strconv.Atoi(digits); isBase && err == nil {
			o.Base = base
		} else if word != upToRotation && word != leadingZeros {
			return o, fmt.Errorf("unknown puzzle option %.40q", word)
		}
	}
	return o, nil
}
