// Package wholefile writes files whole or not at all, and otherwise as a shell
// redirection would: through links, and keeping owner and permissions.
package wholefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// A File takes the place of its target only on Commit.
type File struct {
	file   *os.File
	path   string // path is as the user gave it, for errors.
	target string // target is "" if the file is written directly.

	// inPlace is set if a new file could not replace the target unnoticed: the target has other
	// names, an owner or attributes that cannot be kept, or a folder that is read-only.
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
	if err != nil {
		return nil, writeError(path, err)
	}
	f.path = path
	return f, nil
}

// writeError names the user's file in place of the scratch file, which means nothing to the user.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
}

func withoutPath(err error) error {
	switch cause := err.(type) { //nolint:errorlint // An error that wraps these has more to say.
	case *fs.PathError:
		return cause.Err
	case *os.LinkError:
		return cause.Err
	}
	return err
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, writeError(f.path, err)
}

// Seek implements io.Seeker.
func (f *File) Seek(offset int64, whence int) (int64, error) { return f.file.Seek(offset, whence) }

func create(path string) (*File, error) {
	target := targetOf(path)
	old, err := os.Stat(target)
	switch {
	case isDescriptor(target) || err == nil && !old.Mode().IsRegular():
		file, err := os.OpenFile(target, os.O_WRONLY|os.O_APPEND, 0)
		return &File{file: file}, err
	case errors.Is(err, fs.ErrNotExist):
		return newScratch(filepath.Dir(target), target, 0o666)
	case err != nil:
		return nil, err
	}
	probe, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	_ = probe.Close() // Nothing was written.
	f, err := newScratch(filepath.Dir(target), target, 0o600)
	if errors.Is(err, fs.ErrPermission) {
		f, err = newScratch(os.TempDir(), target, 0o600)
		if err == nil {
			f.inPlace = true
		}
	} else if err == nil {
		f.inPlace = !canReplace(f.file, old) || !copyAttributes(f.file.Name(), target) || f.file.Chmod(old.Mode().Perm()) != nil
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
	f := &File{file: file, target: target}
	unfinished.files[f] = true
	return f, nil
}

// Commit puts the file in its place.
func (f *File) Commit() error {
	if f.target == "" {
		return writeError(f.path, f.file.Close())
	}
	defer f.Discard()
	return writeError(f.path, f.replaceTarget())
}

// CommitBeside keeps the file under the target's name plus a suffix, and a
// number if that name is taken. It returns the name, or "" for a device.
func (f *File) CommitBeside(suffix string) (string, error) {
	defer f.Discard()
	if f.target == "" {
		return "", nil
	}
	name, err := reserve(f.target + suffix)
	if err != nil {
		return "", writeError(f.path+suffix, err)
	}
	f.target, f.inPlace = name, false
	return name, writeError(name, f.replaceTarget())
}

// reserve creates an empty file with the given name, plus a number if that is taken, and returns its name.
func reserve(wanted string) (string, error) {
	for n, name := 2, wanted; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s.%d", wanted, n)
	}
}

func (f *File) replaceTarget() error {
	if err := cmp.Or(f.file.Sync(), f.file.Close()); err != nil {
		return err
	}
	if !f.inPlace {
		// A file that is mounted by itself cannot be replaced.
		if err := os.Rename(f.file.Name(), f.target); !errors.Is(err, syscall.EBUSY) && !errors.Is(err, syscall.EXDEV) {
			return err
		}
	}
	unfinished.Lock() // An interrupt must wait for the copy.
	defer unfinished.Unlock()
	result, err := f.reveal()
	if err != nil {
		return err
	}
	if err = copyOver(f.target, result); err != nil && !errors.Is(err, errNoRoom) {
		return fmt.Errorf("%w; the complete output is kept in %s", withoutPath(err), result)
	}
	_ = os.Remove(result) // If this fails, it only leaves a spare copy.
	return err
}

// reveal gives the finished scratch file a visible name, such as out.txt.new, and returns it. If the
// process is killed while it overwrites the target, the user then finds the whole result.
func (f *File) reveal() (string, error) {
	folder := filepath.Dir(f.file.Name())
	name, err := reserve(filepath.Join(folder, strings.TrimLeft(filepath.Base(f.target), ".")+".new"))
	if err != nil { // The target's name may be too long for a suffix.
		name, err = reserve(filepath.Join(folder, "satpuzzle.new"))
	}
	if err != nil {
		return "", err
	}
	if err := os.Rename(f.file.Name(), name); err != nil {
		_ = os.Remove(name) // It is empty.
		return "", err
	}
	return name, nil
}

// Discard removes the file unless it was committed.
func (f *File) Discard() {
	unfinished.Lock()
	defer unfinished.Unlock()
	f.remove()
}

func (f *File) remove() {
	_ = f.file.Close() // It may be closed already, and its content is not wanted.
	if unfinished.files[f] {
		_ = os.Remove(f.file.Name()) // It is gone already if it was committed.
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
