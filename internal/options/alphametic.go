package options

import (
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// DigitOptions are the options that the generator of alphametics takes too.
var DigitOptions = []settings.Option{
	{
		Name: "base", Label: "Number base", Sample: "10",
		Usage: "use the number base `N`, from 2 to 36 (default: 10)",
	},
	{
		Name: "leading-zeros", Label: "Numbers may start with 0", Arity: settings.Switch,
		Usage: "allow a word to start with the digit 0",
	},
}

// AlphameticOptions are all the options of an alphametic.
var AlphameticOptions = append([]settings.Option{{
	Name: "long", Label: "One line holds a long multiplication or division", Arity: settings.Switch,
	Usage: "read A*B=P1+P2=TOTAL as a long multiplication with the partial products P1 and P2, " +
		"and A/B=Q-P1=R1-P2 as a long division",
}}, DigitOptions...)

// Alphametic has the fields of alphametic.Options.
type Alphametic struct {
	Base                        int
	LeadingZeros, Long, LetterX bool
}

// ReadAlphametic reads the values of AlphameticOptions, and records any error in the settings.
func ReadAlphametic(s *settings.Settings) Alphametic {
	return Alphametic{Base: int(s.Number("base", 10, 2, 36)), LeadingZeros: s.Has("leading-zeros"), Long: s.Has("long")}
}

// WithLines adds the options lines of a text. A field that is zero counts as not given.
func (o Alphametic) WithLines(input string) (Alphametic, error) {
	given := settings.New()
	given.SetIf(o.Base != 0, "base", strconv.Itoa(o.Base))
	given.SetIf(o.LeadingZeros, "leading-zeros")
	given.SetIf(o.Long, "long")
	applied, err := apply(input, given, AlphameticOptions, ReadAlphametic)
	if applied == nil {
		return o, err
	}
	withLines := ReadAlphametic(applied)
	withLines.LetterX = o.LetterX
	return withLines, nil
}
