//go:build !linux

package wholefile

// copyAttributes fails, since only on Linux is an ACL an attribute that can be copied. The
// old file is then overwritten in place, and keeps its own.
func copyAttributes(_, _ string) bool { return false }
