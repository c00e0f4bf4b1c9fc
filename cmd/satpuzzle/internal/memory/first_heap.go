package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// firstHeapBytes is about what it takes to encode and load a 10×10 board.
	firstHeapBytes = 48 << 20
	// smallestHeapBytes is where Go starts its first collection at a GOGC of 100.
	smallestHeapBytes = 4 << 20
	// smallPuzzle is the time in which a small puzzle is done. It would gain nothing, and lose a millisecond.
	smallPuzzle = 2 * time.Millisecond
)

// PrepareForFormulas speeds up a process that is about to build and load a formula. Nearly all
// that it allocates then stays alive, so collections are wasted, and faulting the memory in
// page by page takes a third of the time. The first collection is therefore put off, and the
// memory up to it comes in huge pages where the system offers them.
func PrepareForFormulas() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	time.AfterFunc(smallPuzzle, func() {
		debug.SetGCPercent(-1)
		// The block is never touched. Once it is collected, the heap grows into its addresses.
		adviseHugePages(make([]byte, firstHeapBytes))
		runtime.GC()
		debug.SetGCPercent(100 * firstHeapBytes / smallestHeapBytes)
		// The cleanup runs after the next collection, which finds its pointer unreachable.
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, gcPercent)
	})
}
