// Package packed writes and reads formulas that are compressed with gzip or xz.
package packed

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"path/filepath"
	"strings"

	"github.com/ulikunitz/xz"
)

// Write passes write a writer that compresses as the name's suffix asks, if it does.
func Write(w io.Writer, name string, write func(io.Writer) error) error {
	var packer io.WriteCloser
	var err error
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gz":
		packer = gzip.NewWriter(w)
	case ".xz":
		packer, err = xz.NewWriter(w)
	default:
		return write(w)
	}
	if err == nil {
		err = write(packer)
	}
	if err != nil {
		return err
	}
	return packer.Close()
}

// Open goes by the signature, not the name: standard input has none, and the
// first release wrote plain text under any name.
func Open(r io.Reader) (content io.Reader, isPacked bool, err error) {
	in := bufio.NewReader(r)
	switch start, _ := in.Peek(xz.HeaderLen); { // an error comes again with the next read
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		content, err = gzip.NewReader(in)
	case bytes.HasPrefix(start, []byte("\xfd7zXZ")):
		content, err = xz.NewReader(in)
	default:
		return in, false, nil
	}
	return content, true, err
}
