package packed_test

import (
	"bytes"
	"io"
	"testing"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/packed"
)

func TestOnlyAWholeFileOpens(t *testing.T) {
	for _, name := range []string{"f.gz", "f.xz"} {
		var file bytes.Buffer
		_ = packed.Write(&file, name, func(w io.Writer) error {
			_, err := io.WriteString(w, "p cnf 1 1\n1 0\n")
			return err
		})
		for length := 6; length <= file.Len(); length++ {
			content, _, err := packed.Open(bytes.NewReader(file.Bytes()[:length]))
			if err == nil {
				_, err = io.ReadAll(content)
			}
			if (err == nil) != (length == file.Len()) {
				t.Errorf("%d of the %d bytes of %s: got %v", length, file.Len(), name, err)
			}
		}
	}
}
