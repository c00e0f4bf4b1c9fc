package pace

import (
	"context"
	"runtime"
	"time"
)

// IsCooperative reports whether a goroutine runs until it gives way.
const IsCooperative = true

// slice is how long one computation may keep the processor.
const slice = 2 * time.Millisecond

// There is only one thread, so these need no lock.
var (
	sliceStart time.Time
	beatUntil  time.Time // the end of a slice that Drain has given to its sender
)

// Err returns the context's error, after giving way if the caller's slice is over.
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

// Drain empties an unbuffered channel until it is closed. Its sender gives way at every
// beat, so loops that call Err wait until it too has had a whole slice.
func Drain[T any](beats <-chan T, take func(T)) {
	for beat := range beats {
		take(beat)
		if sliceStart.After(beatUntil) {
			beatUntil = time.Now().Add(slice)
		}
	}
}
