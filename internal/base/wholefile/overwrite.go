package wholefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
)

var errNoRoom = errors.New("the old file is unchanged")

// copyOver gives a file the content of another.
func copyOver(name, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	size, err := source.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	target, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(overwrite(target, source, size), target.Close())
}

// A disk is the part of a file that overwrite needs.
type disk interface {
	io.WriterAt
	io.Seeker
	Truncate(size int64) error
	Sync() error
}

// overwrite writes what lies past the old end first, so that a full disk usually shows before an old
// byte is touched. In a sparse file or on a copy-on-write file system, the rest needs new blocks too.
func overwrite(target disk, content io.ReaderAt, size int64) error {
	oldSize, err := target.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	write := func(from, to int64) error {
		_, err := io.Copy(io.NewOffsetWriter(target, from), io.NewSectionReader(content, from, to-from))
		return cmp.Or(err, target.Sync())
	}
	shared := min(oldSize, size)
	if err := write(shared, size); err != nil {
		return cmp.Or(target.Truncate(oldSize), fmt.Errorf("%w; %w", withoutPath(err), errNoRoom))
	}
	if err := write(0, shared); err != nil {
		return err
	}
	return cmp.Or(target.Truncate(size), target.Sync())
}
