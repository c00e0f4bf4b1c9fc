package kind

import (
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

// RecordOf returns the record of what a formula's comments would hold.
func RecordOf(from cnf.Source) Record { return Record{from.Kind, from.Text, from.Options} }
