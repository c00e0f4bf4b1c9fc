//go:build !wasm

// Package pace lets long loops notice a deadline, and share a processor, on every platform.
//
// WebAssembly has no preemption: while one goroutine computes, no timer fires and no other
// goroutine runs. There, a loop that calls Err now and then also yields the processor.
package pace

import "context"

// IsCooperative is true on platforms where a goroutine runs until it yields.
const IsCooperative = false

// Err returns the context's error.
func Err(ctx context.Context) error { return ctx.Err() }

// Drain empties a channel until it is closed.
func Drain[T any](beats <-chan T, take func(T)) {
	for beat := range beats {
		take(beat)
	}
}
