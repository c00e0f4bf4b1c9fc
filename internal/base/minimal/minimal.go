// Package minimal takes a list and a monotone test, and returns a subset that passes the test and
// from which no item can be dropped. With the test "these constraints have no solution", that is a
// minimal unsatisfiable subset. The method is deletion by divide and conquer.
package minimal

import "slices"

// Subset returns a minimal subset of the items that suffices, in their original order. It need not
// be the smallest. The whole list must suffice, and so must every superset of a list that does.
//
// Subset tries to drop a whole run of items, and halves the run if that fails, so a small subset of
// a long list takes few tests. It prefers to drop early items. An error from suffices ends it.
func Subset[T any](items []T, suffices func([]T) (bool, error)) ([]T, error) {
	var kept []T
	// reduce adds the items of run that are needed to kept. The items in later are still undecided.
	// If isKnownNeeded is true, an earlier test has shown that the run cannot be dropped whole.
	var reduce func(run, later []T, isKnownNeeded bool) error
	reduce = func(run, later []T, isKnownNeeded bool) error {
		if !isKnownNeeded {
			if enough, err := suffices(slices.Concat(kept, later)); enough || err != nil {
				return err
			}
		}
		if len(run) == 1 {
			kept = append(kept, run[0])
			return nil
		}
		before, first, second := len(kept), run[:len(run)/2], run[len(run)/2:]
		if err := reduce(first, slices.Concat(second, later), false); err != nil {
			return err
		}
		return reduce(second, later, len(kept) == before)
	}
	if len(items) == 0 {
		return nil, nil
	}
	err := reduce(items, nil, false)
	return kept, err
}
