//go:build unix

package child

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// kills grows whenever this process kills a child or its descendants. The system reports only the
// memory and time of processes that were waited for, and a killed wrapper script waits for none.
var kills atomic.Int64

// killGroup reports whether any process was left in the group.
func killGroup(cmd *exec.Cmd) bool {
	killed := signalGroup(cmd, syscall.SIGKILL)
	if killed {
		kills.Add(1)
	}
	return killed
}

func signalGroup(cmd *exec.Cmd, s syscall.Signal) bool {
	return syscall.Kill(-cmd.Process.Pid, s) == nil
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

// PeakMemory returns the most bytes that an ended process, or a child that it waited for,
// held. On Linux it is at least the size of the parent that started it.
func PeakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	return bytesOf(usage)
}

// OwnPeakMemory is PeakMemory for this process, without its parent's share. It returns 0,
// for unknown, once a child has had to be killed.
func OwnPeakMemory() int64 {
	own, children := usage()
	if kills.Load() > 0 {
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

// ReadCPUClock returns the present reading.
func ReadCPUClock() CPUClock {
	own, children := usage()
	return CPUClock{own: cpuTimeOf(&own), children: cpuTimeOf(&children), kills: kills.Load()}
}

// usage returns what this process and its ended children have used. A call that fails leaves zeros,
// which mean "unknown".
func usage() (own, children syscall.Rusage) {
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &own)
	_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &children)
	return own, children
}

func cpuTimeOf(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func bytesOf(usage *syscall.Rusage) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(usage.Maxrss) //nolint:unconvert // 32 bits wide on some systems
}
