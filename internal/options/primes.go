package options

import (
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// SquareOptions are the options that the generator of prime squares takes too.
var SquareOptions = []settings.Option{
	{
		Name: "size", Label: "Side of the square", Sample: "5", IsCommon: true,
		Usage: "give the square `N` rows and N columns, from 2 to 7 (default: 5)",
	},
	{
		Name: "reversible", Label: "Lines are prime backwards too", Arity: settings.Switch,
		Usage: "require every row, column and diagonal to be prime backwards too",
	},
	{
		Name: "distinct", Label: "No two lines are the same", Arity: settings.Switch,
		Usage: "use each prime only once; with --reversible, a prime and its reverse count as the same, " +
			"and palindromes are not allowed",
	},
}

// PrimesOptions are all the options of a prime square.
var PrimesOptions = append([]settings.Option{{
	Name: "pin", Label: "Given digits", Sample: "r3c3=3 r1c2=1 …", Arity: settings.Repeated,
	Usage: "fix the digit of a cell: the `PIN` r2c3=5 puts 5 in row 2, column 3",
}}, SquareOptions...)

// Primes holds the options of a prime square, with its pins as they were typed.
type Primes struct {
	Size                 int // Size is 0 if it is not given.
	Reversible, Distinct bool
	Pins                 []string
}

// ReadPrimes reads the values of PrimesOptions, and records any error in the settings.
func ReadPrimes(s *settings.Settings, minSize, maxSize int) Primes {
	o := Primes{Reversible: s.Has("reversible"), Distinct: s.Has("distinct"), Pins: s.Values["pin"]}
	if !s.Has("size") {
		return o
	}
	rows, cols, hasBoth := cutSize(s.Text("size"))
	if side, err := strconv.Atoi(rows); err != nil || hasBoth && cols != rows || side < minSize || side > maxSize {
		s.Fail(note.New("%v takes the side of the square, from %d to %d, not %s",
			note.Set("size"), minSize, maxSize, text.Quote(s.Text("size"))))
	} else {
		o.Size = side
	}
	return o
}

// PrimesFromLines returns what the options lines of a text say.
func PrimesFromLines(input string, minSize, maxSize int) (Primes, error) {
	read := func(s *settings.Settings) Primes { return ReadPrimes(s, minSize, maxSize) }
	applied, err := apply(input, settings.New(), PrimesOptions, read)
	if applied == nil {
		return Primes{}, err
	}
	return read(applied), nil
}
