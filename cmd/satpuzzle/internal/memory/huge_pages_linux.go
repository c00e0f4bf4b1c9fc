package memory

import "golang.org/x/sys/unix"

// adviseHugePages is only a hint, so an error changes nothing but speed.
func adviseHugePages(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
