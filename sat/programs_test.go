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

func TestClaspIsGivenOneNumberOfModels(t *testing.T) {
	for flags, want := range map[string]bool{
		"": true, "-t 2": true, "--seed 2": true,
		"-n 2": false, "-n2": false, "--model=2": false, "2": false, "-t2 2": false, "--seed=1 2": false, "-s 2": false,
	} {
		words := strings.Fields("clasp " + flags)
		added := program{listFlag: "--models 0"}.calledAs(words).listCommand[len(words):]
		if (len(added) > 0) != want {
			t.Errorf("clasp %s also gets %q", flags, added)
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
