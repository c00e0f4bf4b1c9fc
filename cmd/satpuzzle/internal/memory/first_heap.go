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

	// Preparing costs a millisecond or two, which only a large formula wins back. Sums and 5×5 prime
	// squares have at most fewSlots, and a board that pruning solves is done within pruningTime.
	fewSlots    = 25
	pruningTime = 2 * time.Millisecond
)

// PrepareForFormula speeds up a process that is about to build and load the formula of a puzzle
// with so many slots. Nearly all that it allocates then stays alive, so collections are wasted, and
// faulting the memory in page by page takes a third of the time. The first collection is therefore
// put off, and the memory up to it comes in huge pages where the system offers them.
func PrepareForFormula(slots int) {
	if slots <= fewSlots || os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	time.AfterFunc(pruningTime, func() {
		debug.SetGCPercent(-1)
		// The block is never touched. Once it is collected, the heap grows into its addresses.
		adviseHugePages(make([]byte, firstHeapBytes))
		runtime.GC()
		debug.SetGCPercent(100 * firstHeapBytes / smallestHeapBytes)
		// The cleanup runs after the next collection, which finds its pointer unreachable.
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, gcPercent)
	})
}
