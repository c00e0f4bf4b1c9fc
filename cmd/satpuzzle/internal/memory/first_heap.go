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

	// Preparing costs a millisecond or two, which only a large formula wins back. So it is skipped
	// for a puzzle of at most fewSlots, such as a 5×5 prime square or a usual sum, and for a run
	// that ends within shortRun.
	fewSlots = 25
	shortRun = 2 * time.Millisecond
)

// PrepareForFormula speeds up a process that is about to build and load the formula of a puzzle
// with so many slots. Nearly all that it allocates then stays alive, so collections are wasted, and
// faulting the memory in page by page takes a third of the time. The first collection is therefore
// put off, and the memory up to it comes in huge pages where the system offers them.
func PrepareForFormula(slots int) {
	if slots <= fewSlots || os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	time.AfterFunc(shortRun, func() {
		debug.SetGCPercent(-1)
		// The block is never touched. Once it is collected, the heap grows into its addresses.
		adviseHugePages(make([]byte, firstHeapBytes))
		runtime.GC()
		debug.SetGCPercent(100 * firstHeapBytes / smallestHeapBytes)
		// The cleanup runs after the next collection, which finds its pointer unreachable.
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, gcPercent)
	})
}
