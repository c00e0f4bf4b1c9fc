package child

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Fingerprint hashes the program of a command line, and the files that its other words name.
// It is "" if none of them can be read.
func Fingerprint(line string) string {
	words, _ := Split(line) // A malformed line names no files.
	hash, isEmpty := sha256.New(), true
	for i, path := range words {
		if i == 0 {
			path, _ = exec.LookPath(path)
		}
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if file, err := os.Open(path); err == nil {
			size, _ := io.Copy(hash, file) // A read error only changes the hash.
			fmt.Fprintln(hash, size)
			_ = file.Close() // The file was only read.
			isEmpty = false
		}
	}
	if isEmpty {
		return ""
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
