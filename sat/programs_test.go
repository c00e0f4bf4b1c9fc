package sat

import (
	"slices"
	"strings"
	"testing"
)

func TestClaspIsAskedForStatisticsOnce(t *testing.T) {
	for flag, want := range map[string]bool{"-s": false, "-s2": false, "--stat=2": false, "--seed=1": true, "-t2": true} {
		added := program{counts: "--stats"}.calledAs([]string{"clasp", flag}).command[2:]
		if slices.Contains(added, "--stats") != want {
			t.Errorf("clasp %s also gets %q", flag, added)
		}
	}
}

func TestOneThreadsConflictsAreNotTheTotal(t *testing.T) {
	clasp := []string{
		"c Conflicts      : 289      (Analyzed: 289)", "c ============ Thread Stats ============",
		"c [Thread 0]", "c Conflicts      : 120      (Analyzed: 120)",
	}
	if got, isReported := conflictsIn([]byte(strings.Join(clasp, "\n"))); got != 289 || !isReported {
		t.Errorf("clasp: got %d, %v", got, isReported)
	}
	if got, isReported := conflictsIn([]byte("c conflicts : 328\nc Total time (all threads) : 0.01\n")); isReported {
		t.Errorf("CryptoMiniSat: got %d", got)
	}
}
