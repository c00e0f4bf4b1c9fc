package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// lockJournal opens a journal for appending, and waits while another command has it.
func lockJournal(ctx context.Context, path string) (journalFile, error) {
	const mode = os.O_RDWR | os.O_CREATE | os.O_APPEND
	defer time.AfterFunc(time.Second, func() { say("waiting for another command that is using %s", path) }).Stop()
	var file journalFile
	var err error
	if !unlessEnded(ctx, func() { file, err = lockedfile.OpenFile(path, mode, 0o666) }) {
		return nil, ctx.Err()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Op == "Lock" {
		say("%s cannot be locked (%v), so make sure that no other command uses it meanwhile", path, pathErr.Err)
		return os.OpenFile(path, mode, 0o666)
	}
	return file, err
}

type journalFile interface {
	io.ReadWriteCloser
	Sync() error
}

// A syncedFile flushes each write to the disk, so that finished runs survive a power failure.
type syncedFile struct{ journalFile }

func (f syncedFile) Write(p []byte) (int, error) {
	n, err := f.journalFile.Write(p)
	return n, cmp.Or(err, f.Sync())
}
