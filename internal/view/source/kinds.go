package source

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func jigsawOptions(o *jigsaw.Options, pins *[]string) []option {
	return []option{
		{word: "up-to-rotation", on: &o.UpToRotation}, {word: "no-frame", on: &o.NoFrame}, {word: "no-turn", on: &o.NoTurn},
		{word: "match=opposite", on: &o.Opposite}, {word: "border=", number: &o.BorderNumber}, {word: "border=", letter: &o.BorderLetter},
		{word: "pin=", list: pins},
	}
}

// OfJigsaw spells a board.
func OfJigsaw(p *jigsaw.Puzzle) cnf.Source {
	var pins []string
	for _, pin := range p.Pins() {
		pins = append(pins, pin.String())
	}
	slices.Sort(pins) // so that shards agree, in whatever order they were given the pins
	return cnf.Source{Kind: Jigsaw, Text: p.String(), Options: spell(jigsawOptions(new(p.Options()), &pins))}
}

// ReadJigsaw is the inverse of OfJigsaw.
func ReadJigsaw(text string, words []string) (*jigsaw.Puzzle, error) {
	var options jigsaw.Options
	var spelled []string
	if err := read(words, jigsawOptions(&options, &spelled)); err != nil {
		return nil, err
	}
	p, err := jigsaw.Parse(text, options)
	pins := make([]jigsaw.Pin, len(spelled))
	for i := 0; i < len(pins) && err == nil; i++ {
		pins[i], err = jigsaw.ParsePin(spelled[i])
	}
	if err != nil {
		return nil, err
	}
	return p.WithPins(pins...)
}

// OfPrimes spells a prime square.
func OfPrimes(p primes.Puzzle) cnf.Source {
	return cnf.Source{Kind: Primes, Text: p.String(), Options: spell(nil)}
}

// ReadPrimes is the inverse of OfPrimes.
func ReadPrimes(text string, words []string) (primes.Puzzle, error) {
	if err := read(words, nil); err != nil {
		return primes.Puzzle{}, err
	}
	return primes.Parse(text)
}

func alphameticOptions(o *alphametic.Options) []option {
	return []option{{word: "base=", number: &o.Base}, {word: "leading-zeros", on: &o.LeadingZeros}, {word: "long", on: &o.Long}}
}

// OfAlphametic spells an alphametic.
func OfAlphametic(p *alphametic.Puzzle) cnf.Source {
	text := strings.ReplaceAll(p.String(), "□", "?") // shards of all releases must agree on it
	return cnf.Source{Kind: Alphametic, Text: text, Options: spell(alphameticOptions(new(p.Options())))}
}

// ReadAlphametic is the inverse of OfAlphametic.
func ReadAlphametic(text string, words []string) (*alphametic.Puzzle, error) {
	options := alphametic.Options{LetterX: true} // stored text spells times as *
	if err := read(words, alphameticOptions(&options)); err != nil {
		return nil, err
	}
	return alphametic.Parse(text, options)
}
