//go:build !unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return nil }

// KillGroup kills a started Command. This system has no process groups.
func KillGroup(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // fails if it has ended
}

// PeakMemory returns 0: this system does not report it.
func PeakMemory(*os.ProcessState) int64 { return 0 }
