//go:build unix

package child

import (
	"context"
	"testing"
	"time"
)

func TestTheCPUClockCountsChildrenUnlessTheyAreKilled(t *testing.T) {
	clock := ReadCPUClock()
	if got := clock.ElapsedInChildren(); got != 0 {
		t.Errorf("no child has run, but children took %v", got)
	}
	if err := Run(Command(t.Context(), "sh", "-c", "i=0; while [ $i -lt 9999 ]; do i=$((i+1)); done")); err != nil {
		t.Fatal(err)
	}
	if children, all := clock.ElapsedInChildren(), clock.Elapsed(); children <= 0 || all < children {
		t.Errorf("children took %v of %v", children, all)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := Run(Command(ctx, "sh", "-c", "sleep 9; :")); err == nil || clock.Elapsed() != 0 {
		t.Errorf("after a child ended with %v, the clock shows %v", err, clock.Elapsed())
	}
}
