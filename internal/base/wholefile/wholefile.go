// Package wholefile writes files whole or not at all, and otherwise as a shell
// redirection would: through links, and keeping owner and permissions.
package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// A File takes the place of its target only on Commit.
type File struct {
	*os.File
	target string // "" if the file is written directly

	// inPlace is set where a new file could not stand in for the target: it has
	// other names, an owner or attributes that cannot be kept, or a folder that is read-only.
	inPlace bool
}

// unfinished holds the scratch files that exist.
var unfinished = struct {
	sync.Mutex
	files map[*File]bool
}{files: map[*File]bool{}}

// Create starts a file beside the target. A device or pipe cannot be replaced,
// so it is written to directly.
func Create(path string) (*File, error) {
	f, err := create(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	return f, err
}

func create(path string) (*File, error) {
	target := targetOf(path)
	old, err := os.Stat(target)
	switch {
	case isDescriptor(target) || err == nil && !old.Mode().IsRegular():
		file, err := os.OpenFile(target, os.O_WRONLY|os.O_APPEND, 0)
		return &File{File: file}, err
	case errors.Is(err, fs.ErrNotExist):
		return newScratch(filepath.Dir(target), target, 0o666)
	case err != nil:
		return nil, err
	}
	probe, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	_ = probe.Close() // nothing was written
	f, err := newScratch(filepath.Dir(target), target, 0o600)
	if errors.Is(err, fs.ErrPermission) {
		f, err = newScratch(os.TempDir(), target, 0o600)
		if err == nil {
			f.inPlace = true
		}
	} else if err == nil {
		f.inPlace = !canStandIn(f.File, old) || !copyAttributes(f.Name(), target) || f.Chmod(old.Mode().Perm()) != nil
	}
	return f, err
}

func newScratch(folder, target string, mode fs.FileMode) (*File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	file, err := os.OpenFile(filepath.Join(folder, fmt.Sprintf(".satpuzzle-%x.tmp", rand.Uint64())), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	f := &File{File: file, target: target}
	unfinished.files[f] = true
	return f, nil
}

// Commit puts the file in its place.
func (f *File) Commit() error {
	if f.target == "" {
		return f.Close()
	}
	defer f.Discard()
	return f.moveTo(f.target, f.inPlace)
}

// CommitBeside keeps the file under the target's name plus a suffix, and a
// number if that name is taken. It returns the name, or "" for a device.
func (f *File) CommitBeside(suffix string) (string, error) {
	defer f.Discard()
	for n, name := 2, f.target+suffix; f.target != ""; n++ {
		reserved, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, errors.Join(reserved.Close(), f.moveTo(name, false))
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s%s.%d", f.target, suffix, n)
	}
	return "", nil
}

func (f *File) moveTo(name string, inPlace bool) error {
	if !inPlace {
		if err := errors.Join(f.Sync(), f.Close()); err != nil {
			return err
		}
		// A file that is mounted by itself cannot be replaced.
		if err := os.Rename(f.Name(), name); !errors.Is(err, syscall.EBUSY) && !errors.Is(err, syscall.EXDEV) {
			return err
		}
	}
	unfinished.Lock() // an interrupt must wait for the copy
	defer unfinished.Unlock()
	err := copyOver(name, f.Name())
	if err == nil || errors.Is(err, errNoRoom) {
		return err
	}
	delete(unfinished.files, f) // so that it is not removed
	return fmt.Errorf("%w; the whole result is kept in %s", err, f.Name())
}

// Discard removes the file unless it was committed.
func (f *File) Discard() {
	unfinished.Lock()
	defer unfinished.Unlock()
	f.remove()
}

func (f *File) remove() {
	_ = f.Close() // may be closed already, and its content is not wanted
	if unfinished.files[f] {
		_ = os.Remove(f.Name()) // gone already if it was committed
		delete(unfinished.files, f)
	}
}

// Abandon discards every file, and blocks the making of new ones. It is for a
// process that is about to exit without unwinding.
func Abandon() {
	unfinished.Lock()
	for f := range unfinished.files {
		f.remove()
	}
}
