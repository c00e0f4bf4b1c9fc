// Package packed writes and reads formulas that are compressed with gzip or xz.
package packed

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ulikunitz/xz"
)

func suffixOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

// IsOffered reports whether Write compresses a file with this name.
func IsOffered(name string) bool { return suffixOf(name) == ".gz" || suffixOf(name) == ".xz" }

// IsCompressed reports whether a name promises compression of any kind.
func IsCompressed(name string) bool {
	suffixes := []string{".bz2", ".zst", ".zstd", ".lz4", ".lzma", ".lz", ".br", ".z", ".zip", ".7z"}
	return IsOffered(name) || slices.Contains(suffixes, suffixOf(name))
}

// Write passes write a writer that compresses as the name's suffix asks, if it does.
func Write(w io.Writer, name string, write func(io.Writer) error) error {
	var packer io.WriteCloser
	var err error
	switch suffixOf(name) {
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

// Open decompresses a stream if it starts with the signature of gzip or xz. A name would not do:
// standard input has none, and the first release wrote plain text under any name.
func Open(r io.Reader) (content io.Reader, isPacked bool, err error) {
	in := bufio.NewReader(r)
	switch start, _ := in.Peek(xz.HeaderLen); { // The next read returns any error again.
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		content, err = gzip.NewReader(in)
	case bytes.HasPrefix(start, []byte("\xfd7zXZ")):
		end := &ending{from: in}
		content, err = xz.NewReader(end)
		content = wholeXZ{content, end}
	default:
		return in, false, nil
	}
	return content, true, err
}

// An ending remembers the last two bytes that were read, ignoring padding.
type ending struct {
	from io.Reader
	last []byte
}

func (e *ending) Read(p []byte) (int, error) {
	n, err := e.from.Read(p)
	read := bytes.TrimRight(p[:n], "\x00")
	e.last = append(e.last, read[max(0, len(read)-2):]...)
	e.last = e.last[max(0, len(e.last)-2):]
	return n, err
}

// A wholeXZ fails if the stream lacks its footer, which package xz does not notice after a complete
// block.
type wholeXZ struct {
	io.Reader
	end *ending
}

func (w wholeXZ) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if errors.Is(err, io.EOF) && string(w.end.last) != "YZ" {
		err = errors.New("the compressed file is cut off")
	}
	return n, err
}
