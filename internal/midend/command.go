package midend

import (
	"bytes"
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A UserCommand is a user's encoder, or a user's program that solves puzzles. Every part of
// satpuzzle that runs one does so through this type, so they all keep the same contract: the
// command reads one puzzle in its plain form, and flags only say which rules it is held to.
type UserCommand struct {
	Line string // Line is split into words, and never given to a shell.
}

// InputFor returns the text that a user's command reads. It starts with an options line only if
// the puzzle's own input had one.
func InputFor(p *kind.Puzzle) string { return p.OptionsLine + p.Words.Plain() + "\n" }

// Encode runs the command as an encoder, and returns the DIMACS that it printed.
func (c UserCommand) Encode(ctx context.Context, p *kind.Puzzle) (Submission, child.Filtered, error) {
	left, err := child.Filter(ctx, c.Line, InputFor(p), MaxAuditedBytes)
	return Submission{Formula: bytes.NewReader(left.Output)}, left, err
}

// solve runs the command as a solver of the puzzle, and copies its answer to a writer.
func (c UserCommand) solve(ctx context.Context, p *kind.Puzzle, answer io.Writer) (child.Filtered, error) {
	return child.Stream(ctx, c.Line, InputFor(p), answer)
}
