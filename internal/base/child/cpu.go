package child

import "time"

// A CPUClock is a reading of the processor time, user and system, that has been used so far. The
// zero value is the reading at the start of this process.
type CPUClock struct {
	// own is this process's time. children is that of the processes that have ended and been waited
	// for, each with the children that it waited for.
	own, children time.Duration
	// kills counts the process groups that had to be killed. A killed wrapper script waits for none
	// of its children, so their time is lost.
	kills int64
}

// Elapsed returns the processor time of this process and its ended children since the reading.
// It returns 0 if that is unknown, because the system does not report it or a child had to be killed.
func (c CPUClock) Elapsed() time.Duration {
	own, children := c.elapsed()
	return own + children
}

// ElapsedInChildren is like Elapsed, but leaves out this process.
func (c CPUClock) ElapsedInChildren() time.Duration {
	_, children := c.elapsed()
	return children
}

func (c CPUClock) elapsed() (own, children time.Duration) {
	now := ReadCPUClock()
	if now.kills != c.kills {
		return 0, 0
	}
	return now.own - c.own, now.children - c.children
}
