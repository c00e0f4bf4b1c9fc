package wholefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A smallDisk takes no byte past its room.
type smallDisk struct {
	*os.File
	room int64
}

func (d smallDisk) WriteAt(p []byte, at int64) (int, error) {
	n, err := d.File.WriteAt(p[:min(int64(len(p)), max(0, d.room-at))], at)
	if n < len(p) {
		err = syscall.ENOSPC
	}
	return n, err
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	for content, want := range map[string]string{"": "", "ab": "ab", "abcde": "abcde", "abcdef": "OLD"} {
		path := filepath.Join(t.TempDir(), "file")
		file, err := os.Create(path)
		if err == nil {
			_, err = file.WriteString("OLD")
		}
		if err != nil {
			t.Fatal(err)
		}
		err = errors.Join(overwrite(smallDisk{file, 5}, strings.NewReader(content), int64(len(content))), file.Close())
		if got, _ := os.ReadFile(path); string(got) != want || errors.Is(err, errNoRoom) != (want == "OLD") {
			t.Errorf("%q left %q, with the error %v", content, got, err)
		}
	}
}
