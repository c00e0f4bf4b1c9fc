package kind

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Convert changes the type of values that are known to fit.
func Convert[To, From ~int | ~uint8](from []From) []To {
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}

// Digits converts values that may come from outside.
func Digits[D ~uint8](values Values, count int) ([]D, error) {
	if len(values) != count {
		return nil, fmt.Errorf("%d values for %d slots", len(values), count)
	}
	for _, value := range values {
		if cnf.Value(D(value)) != value {
			return nil, fmt.Errorf("%d is not a digit", value)
		}
	}
	return Convert[D](values), nil
}

// RecordOf returns the record of what a formula's comments would hold.
func RecordOf(from cnf.Source) Record { return Record{from.Kind, from.Text, from.Options} }
