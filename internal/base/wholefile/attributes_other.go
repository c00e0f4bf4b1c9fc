//go:build !linux && !darwin

package wholefile

func copyAttributes(_, _ string) bool { return true }
