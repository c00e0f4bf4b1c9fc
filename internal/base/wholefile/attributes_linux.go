package wholefile

import (
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes gives the scratch file the old one's extended attributes, its ACL
// among them, and no others. It reports whether it could.
func copyAttributes(scratch, old string) bool {
	for _, name := range attributesOf(scratch) {
		_ = unix.Removexattr(scratch, name) // A security label cannot be removed, and is set below.
	}
	value := make([]byte, maxAttributeBytes)
	for _, name := range attributesOf(old) {
		if n, err := unix.Getxattr(old, name, value); err != nil || unix.Setxattr(scratch, name, value[:n], 0) != nil {
			return false
		}
	}
	return true
}

const maxAttributeBytes = 64 << 10

func attributesOf(path string) []string {
	names := make([]byte, maxAttributeBytes)
	n, err := unix.Listxattr(path, names)
	if err != nil { // The file system has no attributes.
		return nil
	}
	return strings.FieldsFunc(string(names[:n]), func(r rune) bool { return r == 0 })
}
