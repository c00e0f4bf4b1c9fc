package child

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"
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

func TestAProgramInThisFolderIsNamedWithItsPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a program needs an extension there")
	}
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".")
	if err := os.WriteFile("enc", nil, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := Find("enc"); err == nil || !strings.Contains(err.Error(), "write ./enc") {
		t.Errorf("got %v", err)
	}
}
