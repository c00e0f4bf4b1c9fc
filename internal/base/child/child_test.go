package child

import (
	"cmp"
	"runtime"
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestWindowsKeepsBackslashes(t *testing.T) {
	got, err := splitFor("windows", `C:\tools\kissat.exe "D:\my files\" 'a\b'`)
	if want := []string{`C:\tools\kissat.exe`, `D:\my files\`, `a\b`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAChildOutlivesTheThreadThatStartedIt(t *testing.T) {
	testkit.Need(t, "sleep")
	for range 3 { // the main thread never ends, and may be the one
		cmd, started := Command(t.Context(), "sleep", "0.1"), make(chan error)
		go func() {
			runtime.LockOSThread() // so the thread ends with this goroutine
			started <- Start(cmd)
		}()
		if err := cmp.Or(<-started, cmd.Wait()); err != nil {
			t.Fatal(err)
		}
		Finish(cmd)
	}
}
