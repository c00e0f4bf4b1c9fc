//go:build unix

package wholefile

import (
	"io/fs"
	"os"
	"syscall"
)

// canReplace gives the scratch file the old one's owner, and reports whether it
// can then replace it unnoticed.
func canReplace(scratch *os.File, old fs.FileInfo) bool {
	stat, ok := old.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink == 1 && scratch.Chown(int(stat.Uid), int(stat.Gid)) == nil
}
