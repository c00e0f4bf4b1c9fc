package pace

import "context"

// Interval is how many cheap iterations of a loop may pass between two calls of Err.
const Interval = 1 << 12

// Ended reports whether the context has ended, but looks only at every Interval-th iteration of a
// loop, starting with iteration 0.
func Ended(ctx context.Context, iteration int) bool {
	return iteration%Interval == 0 && Err(ctx) != nil
}
