//go:build unix

package child

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// KillGroup kills a started Command and all that it started.
func KillGroup(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails if they have all ended
}

// PeakMemory returns the most bytes that a process, or a child of it, held.
func PeakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(usage.Maxrss) //nolint:unconvert // 32 bits wide on some systems
}
