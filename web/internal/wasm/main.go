//go:build js && wasm

// The wasm command gives a worker the global function serve(request, send).
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/satpuzzle/satpuzzle/web/internal/service"
)

func main() {
	// The garbage collector works harder well before the tab runs out of memory.
	debug.SetMemoryLimit(1 << 30)
	var s service.Service
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request := []byte(args[0].String())
		send := func(r service.Reply, isLast bool) {
			file := js.Global().Get("Uint8Array").New(len(r.File))
			js.CopyBytesToJS(file, r.File)
			args[1].Invoke(string(r.JSON), file, isLast)
		}
		// A call from JavaScript must not wait for a timer, so the work has a goroutine of its own.
		go func() { send(s.Serve(context.Background(), request, func(r service.Reply) { send(r, false) }), true) }()
		return nil
	}))
	select {}
}
