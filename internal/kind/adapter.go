package kind

import (
	"github.com/satpuzzle/satpuzzle/cnf"
)

// Convert changes the element type of a slice. The caller must know that the values fit.
func Convert[To, From ~int | ~uint8](from []From) []To {
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}

// RecordOf returns the record of the puzzle that a formula was made from.
func RecordOf(from cnf.Source) Record { return Record{from.Kind, from.Text, from.Options} }
