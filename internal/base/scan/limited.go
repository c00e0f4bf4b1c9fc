package scan

import (
	"fmt"
	"io"
)

// A limitedReader fails once it has given more than its limit.
type limitedReader struct {
	io.Reader
	left     int64
	exceeded error
}

// Limited returns a reader that fails after limit bytes. Its error names the input as what.
func Limited(r io.Reader, limit int64, what string) io.Reader {
	return &limitedReader{r, limit, fmt.Errorf("longer than the limit of %d MiB for %s", limit>>20, what)}
}

func (r *limitedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.left -= int64(n)
	if r.left < 0 {
		return 0, r.exceeded
	}
	return n, err
}
