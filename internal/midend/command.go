package midend

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A UserCommand is a user's encoder, or a user's program that solves puzzles. Every part of
// satpuzzle that runs one does so through this type, so they all keep the same contract: the
// command reads one puzzle in its plain form, and flags only say which rules it is held to.
type UserCommand child.Program

// InputFor returns the text that a user's command reads. It starts with an options line only if
// the puzzle's own input had one.
func InputFor(p *kind.Puzzle) string { return p.OptionsLine + p.Words.Plain() + "\n" }

// ReadFiles returns the files that the user's commands read and write, and records any error in the settings.
func ReadFiles(s *settings.Settings) child.Files {
	if !s.Has("files") {
		return child.Files{}
	}
	s.FailIf(!s.Has("program") && !s.Has("encoder"), "%v needs %v", note.Set("files"), note.Set("program"))
	files, err := child.ParseFiles(s.Text("files"))
	s.FailIf(err != nil, "%v: %w", note.Set("files"), err)
	return files
}

// Encode runs the command as an encoder, and returns the DIMACS that it printed.
func (c UserCommand) Encode(ctx context.Context, p *kind.Puzzle) (Submission, child.Filtered, error) {
	left, err := child.Program(c).Filter(ctx, InputFor(p), MaxAuditedBytes)
	return Submission{Formula: bytes.NewReader(left.Output)}, left, err
}

// An Attempt is one run of a user's program on a puzzle, with the verdict on its answer.
type Attempt struct {
	child.Filtered             // Its Output is only the start of the answer, for a report.
	Answer         kind.Answer // Answer holds the solutions, which have been checked.
	Rejection      string      // Rejection says why the answer is wrong, or is "".

	// IsUnverified is true if judging the answer takes a search that did not finish in time.
	IsUnverified bool
	// WasDelayed is true if the output was so long that the program had to wait for it to be read.
	WasDelayed bool
}

// filesAdvice follows a crash or an empty answer, which is how a program that expects files fails.
const filesAdvice = " (if it reads and writes files, name them with --files IN,OUT)"

// Judge runs the command as a solver of the puzzle, and judges its answer as check does. The
// program has the timeout to run, and the judge has as long again.
func (c UserCommand) Judge(ctx context.Context, p *kind.Puzzle, timeout time.Duration) (a Attempt, err error) {
	running, stopTimer := WithTimeout(ctx, timeout)
	defer stopTimer()
	running, stop := context.WithCancel(running)
	defer stop()
	const maxShownBytes = 4 << 10
	answer, start := judge.NewStream(ctx, p, stop), child.NewCapture(maxShownBytes)
	defer answer.Discard()
	a.Filtered, err = child.Program(c).Stream(running, InputFor(p), io.MultiWriter(start, answer))
	a.Output, a.WasDelayed = start.Start(), answer.HasDelayed() && !c.Files.IsSet()
	switch {
	case errors.Is(err, child.ErrNoOutput):
		a.Rejection = err.Error()
		return a, nil
	case child.IsCrash(err) && !c.Files.IsSet() && !answer.HasFailed():
		return a, fmt.Errorf("%w%s", err, filesAdvice)
	case err != nil && !answer.HasFailed():
		return a, err
	}
	if a.Answer, err = answer.Finish(); err != nil {
		a.Rejection, err = judge.Rejection(err)
		if !c.Files.IsSet() && a.Rejection != "" && strings.TrimSpace(string(a.Output)) == "" {
			a.Rejection = "it printed nothing" + filesAdvice
		}
		return a, err
	}
	judging, cancel := WithTimeout(ctx, timeout)
	defer cancel()
	if a.Rejection, err = judge.Verify(judging, p, a.Answer, nil); search.IsUndecided(err) {
		a.IsUnverified, err = true, nil
	}
	return a, err
}
