package child

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestParseFilesRefusesNamesThatCouldLeaveTheFolder(t *testing.T) {
	for _, typed := range []string{"", "a", "a,", "a,b,c", "a,A", "../a,b", "a,data/b", `a,data\b`, "a,/tmp/b", "a,.", "..,b", "a,./../b"} {
		if files, err := ParseFiles(typed); err == nil {
			t.Errorf("%q gave %v", typed, files)
		}
	}
	if got := testkit.Must(ParseFiles("./INPUT.TXT, OUTPUT.TXT"))(t); got != (Files{"INPUT.TXT", "OUTPUT.TXT"}) {
		t.Errorf("got %v", got)
	}
}

// inFolderWith changes to a new folder with some files, and checks at the end that they are as they
// were and that no temporary folder is left.
func inFolderWith(t *testing.T, files map[string]string) {
	folder, temporary := t.TempDir(), t.TempDir()
	t.Chdir(folder)
	t.Setenv("TMPDIR", temporary)
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		for name, want := range files {
			if got, err := os.ReadFile(filepath.Join(folder, name)); string(got) != want {
				t.Errorf("%s now holds %q: %v", name, got, err)
			}
		}
		if left := testkit.Must(os.ReadDir(temporary))(t); len(left) > 0 {
			t.Errorf("%v is left behind", left)
		}
	})
}

func TestARunLeavesTheUsersFilesAlone(t *testing.T) {
	testkit.Need(t, "sh")
	inFolderWith(t, map[string]string{
		"in": "mine", "out": "mine too", "data/more": "b", "../outside": "c", "run.sh": `cat in data/more "$1" >> "$2"`,
	})
	for _, out := range []string{"out", "OUT"} {
		left, err := Program{"sh run.sh ../outside " + out, Files{"in", out}}.Filter(t.Context(), "a", 100)
		if string(left.Output) != "abc" || err != nil {
			t.Errorf("got %+v, %v", left, err)
		}
	}
	// Neither an old output nor a folder of that name counts as an answer.
	for _, out := range []string{"out", "data"} {
		if _, err := (Program{"sh -c :", Files{"in", out}}).Filter(t.Context(), "a", 100); !errors.Is(err, ErrNoOutput) {
			t.Errorf("%s: got %v", out, err)
		}
	}
	_, _ = Program{"sh run.sh in out", Files{"in", "OUT"}}.Filter(t.Context(), "a", 100) // The result depends on the file system.
}

func TestFilesAreCopiedWhereThereAreNoLinks(t *testing.T) {
	folder := t.TempDir()
	inFolderWith(t, map[string]string{"in": "mine", "out": "mine too", "program": "code", "data/more": "b"})
	if err := (Files{"in", "out"}).prepare(folder, "input", func(_, _ string) error { return errors.ErrUnsupported }); err != nil {
		t.Fatal(err)
	}
	var got string
	for _, entry := range testkit.Must(os.ReadDir(folder))(t) {
		got += entry.Name() + "=" + string(testkit.Must(os.ReadFile(filepath.Join(folder, entry.Name())))(t)) + " "
	}
	if got != "in=input program=code " {
		t.Errorf("got %q", got)
	}
}
