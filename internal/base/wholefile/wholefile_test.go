//go:build linux

package wholefile_test

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func started(t *testing.T, path, content string) *wholefile.File {
	t.Helper()
	f := testkit.Must(wholefile.Create(path))(t)
	testkit.Must(f.WriteString(content))(t)
	return f
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got := string(testkit.Must(os.ReadFile(path))(t)); got != want {
		t.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func TestLinksAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("target", "dangling"))
	must(t, started(t, "dangling", "one").Commit())
	holds(t, "target", "one")
	must(t, os.Link("target", "hard"))
	must(t, started(t, "hard", "two").Commit())
	holds(t, "dangling", "two")
	if left := testkit.Must(os.ReadDir("."))(t); len(left) != 3 {
		t.Errorf("left behind: %v", left)
	}
}

func TestALinkToAnOpenFileAddsToIt(t *testing.T) {
	t.Chdir(t.TempDir())
	journal := testkit.Must(os.Create("log"))(t)
	defer journal.Close()
	testkit.Must(journal.WriteString("old "))(t)
	must(t, os.Symlink(fmt.Sprint("/dev/fd/", journal.Fd()), "link"))
	must(t, started(t, "link", "new").Commit())
	holds(t, "log", "old new")
}

func TestOwnerAndPermissionsHold(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o440))
	if os.Geteuid() != 0 {
		_, err := wholefile.Create("file")
		testkit.WantError(t, err, "cannot write file: permission denied")
		return
	}
	must(t, os.Chown("file", 1234, 4321))
	must(t, started(t, "file", "new").Commit())
	info := testkit.Must(os.Stat("file"))(t)
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != 1234 || stat.Gid != 4321 || info.Mode() != 0o440 {
		t.Errorf("got %d:%d %v", stat.Uid, stat.Gid, info.Mode())
	}
}

func TestCommitBesideReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, content := range []string{"first", "second"} {
		testkit.Must(started(t, "out", content).CommitBeside(".partial"))(t)
	}
	holds(t, "out.partial", "first")
	holds(t, "out.partial.2", "second")
}

func TestAResultThatCannotBeCopiedIsKeptAndNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", nil, 0o644))
	must(t, os.Link("file", "other"))
	f := started(t, "file", "new")
	must(t, os.Remove("file"))
	testkit.WantError(t, f.Commit(), "the whole result is kept in "+f.Name())
	f.Discard()
	holds(t, f.Name(), "new")
}
