package wholefile_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestExtendedAttributesAreKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marked")
	testkit.Must(os.Create(path))(t).Close()
	if err := unix.Setxattr(path, "user.note", []byte("kept"), 0); err != nil {
		t.Skip("this file system has no attributes")
	}
	if err := testkit.Must(wholefile.Create(path))(t).Commit(); err != nil {
		t.Fatal(err)
	}
	value := make([]byte, 4)
	if _, err := unix.Getxattr(path, "user.note", value); err != nil || string(value) != "kept" {
		t.Errorf("got %q, %v", value, err)
	}
}
