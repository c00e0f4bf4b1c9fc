package wholefile

import (
	"os"
	"path/filepath"
	"strings"
)

// targetOf follows links, also to a file that does not exist yet, but not past
// the name of an open file.
func targetOf(path string) string {
	const maxLinks = 64 // Beyond this, the system reports the loop.
	for range maxLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder, path = resolved+string(filepath.Separator), filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			break
		}
		path = next
		if !filepath.IsAbs(next) {
			path = folder + next
		}
	}
	return path
}

// SameTarget reports whether writing to one path would replace what was written
// to the other, however they are spelled. Neither file has to exist.
func SameTarget(a, b string) bool {
	folderA, nameA := filepath.Split(targetOf(a))
	folderB, nameB := filepath.Split(targetOf(b))
	return nameA == nameB && sameFile(folderA+".", folderB+".") || !isDescriptor(targetOf(a)) && sameFile(a, b)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// isDescriptor reports whether a path names an open file descriptor, which may refer to a regular
// file.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}
