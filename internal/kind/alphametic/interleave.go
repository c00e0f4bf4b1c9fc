package alphametic

import "iter"

// interleave runs up to atOnce sequences, and takes one value from each in round-robin order. When
// one ends, the next takes its place.
func interleave[V any](sequences iter.Seq[iter.Seq2[V, error]], atOnce int) iter.Seq2[V, error] {
	type running struct {
		next func() (V, error, bool)
		stop func()
	}
	return func(yield func(V, error) bool) {
		var queue []running
		defer func() {
			for _, r := range queue {
				r.stop()
			}
		}()
		runUntil := func(left int) bool {
			for len(queue) > left {
				value, err, ok := queue[0].next()
				queue = append(queue[1:], queue[0])
				if !ok {
					queue = queue[:len(queue)-1]
				} else if !yield(value, err) {
					return false
				}
			}
			return true
		}
		for sequence := range sequences {
			next, stop := iter.Pull2(sequence)
			queue = append(queue, running{next, stop})
			if !runUntil(atOnce - 1) {
				return
			}
		}
		runUntil(0)
	}
}
