//go:build unix

package child

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
)

func killGroup(cmd *exec.Cmd) { signalGroup(cmd, syscall.SIGKILL) }

func signalGroup(cmd *exec.Cmd, s syscall.Signal) {
	_ = syscall.Kill(-cmd.Process.Pid, s) // fails if they have all ended
}

func relayStops() {
	if signal.Ignored(syscall.SIGTSTP) {
		return
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for s := range signals {
			suspensions.Add(1)
			running.Lock()
			for cmd := range running.commands {
				signalGroup(cmd, s.(syscall.Signal))
			}
			if s == syscall.SIGTSTP {
				_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP) // a process may always signal itself
			}
			running.Unlock()
		}
	}()
}

// PeakMemory returns the most bytes that an ended process, or a child of it,
// held. On Linux it is at least the size of the parent that started it.
func PeakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	return bytesOf(usage)
}

// OwnPeakMemory is PeakMemory for this process, without its parent's share.
func OwnPeakMemory() int64 {
	var own, children syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || syscall.Getrusage(syscall.RUSAGE_CHILDREN, &children) != nil {
		return 0
	}
	peak := bytesOf(&own)
	status, _ := os.ReadFile("/proc/self/status") // only Linux has it, and needs it
	_, highWater, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	if _, err := fmt.Sscan(highWater, &kibibytes); err == nil {
		peak = kibibytes << 10
	}
	return max(peak, bytesOf(&children))
}

func bytesOf(usage *syscall.Rusage) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(usage.Maxrss) //nolint:unconvert // 32 bits wide on some systems
}
