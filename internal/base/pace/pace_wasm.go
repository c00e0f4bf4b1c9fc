package pace

import (
	"context"
	"runtime"
	"time"
)

// IsCooperative is true on platforms where a goroutine runs until it yields.
const IsCooperative = true

// slice is how long one computation may keep the processor.
const slice = 2 * time.Millisecond

// There is only one thread, so these need no lock.
var (
	sliceStart time.Time
	beatUntil  time.Time // beatUntil is the end of a slice that Drain has given to its sender.
)

// Err returns the context's error. It first yields the processor if the caller's slice is over.
func Err(ctx context.Context) error {
	if time.Since(sliceStart) >= slice {
		runtime.Gosched()
		for time.Now().Before(beatUntil) {
			runtime.Gosched()
		}
		sliceStart = time.Now()
	}
	return ctx.Err()
}

// Drain empties an unbuffered channel until it is closed. The sender yields at every message, so
// loops that call Err wait until it too has had a whole slice.
func Drain[T any](beats <-chan T, take func(T)) {
	for beat := range beats {
		take(beat)
		if sliceStart.After(beatUntil) {
			beatUntil = time.Now().Add(slice)
		}
	}
}
