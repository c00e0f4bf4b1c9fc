//go:build !wasm

// Package pace lets long loops notice a deadline, and share a processor, on every platform.
//
// WebAssembly has no preemption: while one goroutine computes, no timer fires and no
// other goroutine runs. There, a loop that asks Err now and then also gives way.
package pace

import "context"

// IsCooperative reports whether a goroutine runs until it gives way.
const IsCooperative = false

// Err returns the context's error.
func Err(ctx context.Context) error { return ctx.Err() }

// Drain empties a channel until it is closed.
func Drain[T any](beats <-chan T, take func(T)) {
	for beat := range beats {
		take(beat)
	}
}
