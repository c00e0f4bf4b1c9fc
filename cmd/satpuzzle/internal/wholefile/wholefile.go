// Package wholefile writes files whole or not at all.
package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// A File takes the place of its target only on Commit.
type File struct {
	*os.File
	target string // "" if the file is written in place, or is done with
}

// Create starts a file beside the target. A device or pipe cannot be replaced,
// so it is written to directly.
func Create(path string) (*File, error) {
	info, err := os.Stat(path)
	exists := err == nil
	if exists && !info.Mode().IsRegular() || isDescriptor(path) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return &File{File: file}, err
	}
	target := targetOf(path)
	scratch := filepath.Join(filepath.Dir(target), fmt.Sprintf(".satpuzzle-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if cause := new(fs.PathError); errors.As(err, &cause) {
		return nil, fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	f := &File{file, target}
	if exists {
		if err := file.Chmod(info.Mode().Perm()); err != nil {
			f.Discard()
			return nil, err
		}
	}
	return f, nil
}

// targetOf follows links, so that a file is replaced and a link to it is kept.
func targetOf(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// SameTarget reports whether writing to one path would replace what was written
// to the other, however they are spelled. Neither file has to exist.
func SameTarget(a, b string) bool {
	folderA, nameA := filepath.Split(targetOf(a))
	folderB, nameB := filepath.Split(targetOf(b))
	infoA, errA := os.Stat(folderA + ".")
	infoB, errB := os.Stat(folderB + ".")
	return nameA == nameB && errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// isDescriptor holds for a name of an open file, which may be a regular one.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

// Commit puts the file in its place.
func (f *File) Commit() error { return f.CommitAs("") }

// CommitAs is Commit under the target's name plus a suffix.
func (f *File) CommitAs(suffix string) error {
	if f.target == "" {
		return f.Close()
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), f.target+suffix); err != nil {
		return err
	}
	f.target = ""
	return nil
}

// Discard removes the file unless it was committed.
func (f *File) Discard() {
	_ = f.Close() // may be closed already, and its content is not wanted
	if f.target != "" {
		_ = os.Remove(f.Name()) // nothing more can be done if this fails
	}
}
