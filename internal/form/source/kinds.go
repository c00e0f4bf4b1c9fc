package source

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func jigsawOptions(o *jigsaw.Options) []option {
	return []option{{word: "up-to-rotation", on: &o.UpToRotation}}
}

// OfJigsaw spells a board.
func OfJigsaw(p *jigsaw.Puzzle) cnf.Source {
	return cnf.Source{Kind: Jigsaw, Text: p.String(), Options: spell(jigsawOptions(&jigsaw.Options{UpToRotation: p.UpToRotation()}))}
}

// ReadJigsaw is the inverse of OfJigsaw.
func ReadJigsaw(text string, words []string) (*jigsaw.Puzzle, error) {
	var options jigsaw.Options
	if err := read(words, jigsawOptions(&options)); err != nil {
		return nil, err
	}
	return jigsaw.Parse(text, options)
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
	return cnf.Source{Kind: Alphametic, Text: p.String(), Options: spell(alphameticOptions(new(p.Options())))}
}

// ReadAlphametic is the inverse of OfAlphametic.
func ReadAlphametic(text string, words []string) (*alphametic.Puzzle, error) {
	options := alphametic.Options{LetterX: true} // stored text spells times as *
	if err := read(words, alphameticOptions(&options)); err != nil {
		return nil, err
	}
	return alphametic.Parse(text, options)
}
