package source

import (
	"cmp"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	named "github.com/satpuzzle/satpuzzle/internal/options"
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
	return cnf.Source{Kind: Jigsaw, Text: p.String(), Options: spell(jigsawOptions(new(p.Options()), new(spellPins(p.Pins()))))}
}

// ReadJigsaw is the inverse of OfJigsaw.
func ReadJigsaw(text string, words []string) (*jigsaw.Puzzle, error) {
	var options jigsaw.Options
	var spelled []string
	if err := read(words, jigsawOptions(&options, &spelled)); err != nil {
		return nil, err
	}
	p, err := jigsaw.Parse(text, options)
	pins, pinErr := named.ReadPins(spelled, jigsaw.ParsePin)
	if err := cmp.Or(err, pinErr); err != nil {
		return nil, err
	}
	return p.WithPins(pins...)
}

func primesOptions(p *primes.Puzzle, pins *[]string) []option {
	return []option{
		{word: "size=", number: &p.Size}, {word: "reversible", on: &p.Reversible}, {word: "distinct", on: &p.Distinct},
		{word: "pin=", list: pins},
	}
}

// OfPrimes spells a prime square.
func OfPrimes(p primes.Puzzle) cnf.Source {
	if p.Size == primes.DefaultSize {
		p.Size = 0
	}
	return cnf.Source{Kind: Primes, Text: p.String(), Options: spell(primesOptions(&p, new(spellPins(p.Pins()))))}
}

// ReadPrimes is the inverse of OfPrimes.
func ReadPrimes(text string, words []string) (primes.Puzzle, error) {
	var spelled []string
	p, err := primes.Parse(text)
	if err := cmp.Or(read(words, primesOptions(&p, &spelled)), err, p.Validate()); err != nil {
		return primes.Puzzle{}, err
	}
	pins, err := named.ReadPins(spelled, primes.ParsePin)
	if err != nil {
		return primes.Puzzle{}, err
	}
	return p.WithPins(pins...)
}

func alphameticOptions(o *alphametic.Options) []option {
	return []option{{word: "base=", number: &o.Base}, {word: "leading-zeros", on: &o.LeadingZeros}, {word: "long", on: &o.Long}}
}

// OfAlphametic spells an alphametic.
func OfAlphametic(p *alphametic.Puzzle) cnf.Source {
	text := strings.ReplaceAll(p.String(), "□", "?") // Shards from all releases must agree on the text.
	return cnf.Source{Kind: Alphametic, Text: text, Options: spell(alphameticOptions(new(p.Options())))}
}

// ReadAlphametic is the inverse of OfAlphametic.
func ReadAlphametic(text string, words []string) (*alphametic.Puzzle, error) {
	options := alphametic.Options{LetterX: true} // Stored text spells times as *.
	if err := read(words, alphameticOptions(&options)); err != nil {
		return nil, err
	}
	return alphametic.Parse(text, options)
}
