// Package ordered runs work in parallel and keeps its results in order.
package ordered

import (
	"context"
	"iter"
	"sync"
)

// Map yields work's result for each input, in order. At most n run at once, and
// few more are read ahead. When the loop ends, the rest is cancelled and awaited.
func Map[In, Out any](ctx context.Context, inputs iter.Seq[In], n int, work func(context.Context, In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		if n <= 1 {
			for input := range inputs {
				if ctx.Err() != nil || !yield(work(ctx, input)) {
					return
				}
			}
			return
		}
		const readAhead = 64
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()
		results, slots := make(chan chan Out, readAhead*n), make(chan struct{}, n)
		// This goroutine may block on its inputs for ever, so it is not awaited. It therefore
		// starts no work itself, and leaves that to the next one.
		feed := make(chan In)
		go func() {
			defer close(feed)
			for input := range inputs {
				if !send(ctx, feed, input) {
					return
				}
			}
		}()
		running.Go(func() {
			defer close(results)
			for input, ok := receive(ctx, feed); ok; input, ok = receive(ctx, feed) {
				result := make(chan Out, 1)
				if !send(ctx, slots, struct{}{}) || !send(ctx, results, result) {
					return
				}
				running.Go(func() {
					result <- work(ctx, input)
					<-slots
				})
			}
		})
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, c chan<- T, value T) bool {
	select {
	case c <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, c <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-c:
	case <-ctx.Done():
	}
	return value, ok
}
