//go:build linux

package wholefile_test

import (
	"fmt"
	"io"
	"os"
	"strings"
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
	testkit.Must(io.WriteString(f, content))(t)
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
	must(t, os.WriteFile("file.new", []byte("the user's own"), 0o644))
	testkit.WantError(t, f.Commit(), "cannot write file: no such file or directory; the complete output is kept in file.new.2")
	f.Discard()
	holds(t, "file.new.2", "new")
	holds(t, "file.new", "the user's own")
}

func TestAFileWithTheLongestNameIsOverwrittenInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 255)
	must(t, os.WriteFile(name, nil, 0o644))
	must(t, os.Link(name, "other"))
	must(t, started(t, name, "new").Commit())
	holds(t, "other", "new")
}

func TestAFailedWriteNamesTheUsersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	f := started(t, "out", "")
	f.Discard()
	_, err := io.WriteString(f, "late")
	testkit.WantError(t, err, "cannot write out: file already closed")
}
