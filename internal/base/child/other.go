//go:build !unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

// This system has neither process groups nor job control.

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(cmd *exec.Cmd) bool { return cmd.Process.Kill() == nil }

func relayStops() {}

// PeakMemory returns 0: this system does not report it.
func PeakMemory(*os.ProcessState) int64 { return 0 }

// OwnPeakMemory returns 0 too.
func OwnPeakMemory() int64 { return 0 }

// ReadCPUClock returns a clock that stands still, since this system does not report the time of
// a process together with that of its children.
func ReadCPUClock() CPUClock { return CPUClock{} }
