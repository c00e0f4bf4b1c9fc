package child

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Files names the file that a program reads and the file that it writes, as many contests ask.
//
// Each run of such a program gets a fresh temporary folder as its working directory. That folder
// has a link to each entry of the current one, so that "./prime3" and "java Prime3" still work.
// The two names are never linked, because writing through a link would change the user's file.
type Files struct{ In, Out string }

// ParseFiles reads "IN,OUT". It refuses a name with a folder, which would lead through a link.
func ParseFiles(typed string) (Files, error) {
	names := strings.Split(typed, ",")
	if len(names) != 2 {
		return Files{}, fmt.Errorf("expected two file names separated by a comma, such as prime3.in,prime3.out, not %s", text.Quote(typed))
	}
	for i, name := range names {
		names[i] = strings.TrimPrefix(strings.TrimSpace(name), "./")
		if !filepath.IsLocal(names[i]) || names[i] == "." || strings.ContainsAny(names[i], `/\`) {
			return Files{}, fmt.Errorf("expected the name of a file without a folder, not %s", text.Quote(name))
		}
	}
	if strings.EqualFold(names[0], names[1]) {
		return Files{}, errors.New("the input and the output need different names")
	}
	return Files{In: names[0], Out: names[1]}, nil
}

// IsSet reports whether the program uses files rather than standard input and output.
func (f Files) IsSet() bool { return f != Files{} }

// ErrNoOutput marks a program that ended normally without writing its output file.
var ErrNoOutput = errors.New("it did not write the file")

// maxFileBytes keeps a program that prints in an endless loop from filling the disk.
const maxFileBytes = 1 << 30

// run runs a command in a folder of its own, and then copies its output file to the writer.
func (f Files) run(ctx context.Context, words []string, input string, output io.Writer) (left Filtered, err error) {
	folder, err := os.MkdirTemp("", "satpuzzle-run-")
	if err != nil {
		return left, err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(folder)) }() // RemoveAll does not follow links.
	if err := f.prepare(folder, input, os.Symlink); err != nil {
		return left, fmt.Errorf("cannot prepare the program's working folder: %w", err)
	}
	out := filepath.Join(folder, f.Out)
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go limitSize(running, out, stop)
	stdout := NewCapture(1000)
	if left, err = runIn(running, folder, withParentsResolved(words), "", stdout); err != nil {
		return left, cmp.Or(ctx.Err(), context.Cause(running), err)
	}
	if info, err := os.Stat(out); err != nil || !info.Mode().IsRegular() {
		return left, fmt.Errorf("%w %s%s", ErrNoOutput, f.Out, stdout.Excerpt())
	}
	return left, copyFrom(out, output)
}

// prepare fills a run's folder. Where link fails, as it may on Windows, it copies regular files.
func (f Files) prepare(folder, input string, link func(target, name string) error) error {
	current, err := os.Getwd()
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(current)
	if err != nil {
		return err
	}
	// Both files exist while the links are made, so no link can take their names, however the
	// file system folds case and accents.
	in, out := filepath.Join(folder, f.In), filepath.Join(folder, f.Out)
	if err := cmp.Or(os.WriteFile(in, []byte(input), 0o666), os.WriteFile(out, nil, 0o666)); err != nil {
		return err
	}
	for _, entry := range entries {
		// A program that was written on Windows may spell the two names in another case.
		if strings.EqualFold(entry.Name(), f.In) || strings.EqualFold(entry.Name(), f.Out) {
			continue
		}
		original, name := filepath.Join(current, entry.Name()), filepath.Join(folder, entry.Name())
		if link(original, name) == nil {
			continue
		}
		if err := copyRegular(original, name); err != nil && !errors.Is(err, fs.ErrExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	return os.Remove(out)
}

// copyRegular copies a regular file with its permissions to a new name, and skips anything else.
func copyRegular(original, name string) error {
	info, err := os.Stat(original)
	if err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // A dangling link has nothing to copy.
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	return errors.Join(copyFrom(original, file), file.Close())
}

func copyFrom(path string, w io.Writer) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// withParentsResolved makes paths such as ../bin/prime3 absolute, since no link leads to them.
func withParentsResolved(words []string) (resolved []string) {
	current, _ := os.Getwd() // prepare has seen any error.
	for _, word := range words {
		if _, err := os.Stat(word); err == nil && strings.HasPrefix(filepath.ToSlash(filepath.Clean(word))+"/", "../") {
			word = current + string(filepath.Separator) + word // Join would be wrong if the current path has links.
		}
		resolved = append(resolved, word)
	}
	return resolved
}

// limitSize calls stop if a file grows past maxFileBytes before the context ends.
func limitSize(ctx context.Context, path string, stop context.CancelCauseFunc) {
	for ticks := time.Tick(50 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if info, err := os.Stat(path); err == nil && info.Size() > maxFileBytes {
				stop(fmt.Errorf("it wrote more than %d GiB to %s", maxFileBytes>>30, filepath.Base(path)))
			}
		}
	}
}
