// Package minimal shrinks a list for as long as something still holds of it.
package minimal

import "slices"

// Subset returns some of the items, in order, that suffice and of which none can
// be dropped. All of them must suffice, and so must any list that contains one that
// does. Early items are dropped first, and in runs, so a small subset takes few tests.
func Subset[T any](items []T, suffices func([]T) (bool, error)) ([]T, error) {
	var kept []T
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
