package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/scan"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A batchLine is one puzzle of a batch, or the reason why it is none.
type batchLine struct {
	scan.Line
	source string
	puzzle kind.Puzzle
	err    error

	unreadable bool // the fault is the file's, not the line's
}

func (l batchLine) place() string { return fmt.Sprintf("%s: line %d", l.source, l.Number) }

func (r puzzleReader) lines(in input) iter.Seq[batchLine] {
	return func(yield func(batchLine) bool) {
		for line, err := range scan.Each(in) {
			next := batchLine{Line: line, source: in.name}
			isText := err == nil
			if isText {
				next.puzzle, err = r.parser(line.Text)
			}
			switch fault, hasPlace := errors.AsType[*puzzle.ParseError](err); {
			case hasPlace:
				fault.Line = line.Number
				next.puzzle, next.err = nil, named(in.name, err)
			case !isText:
				next.err, next.unreadable = named(in.name, err), true
			case err != nil:
				next.puzzle, next.err = nil, named(next.place(), err)
			}
			if !yield(next) {
				return
			}
		}
	}
}

func (l batchLine) noteRemarks() {
	for _, remark := range l.puzzle.Remarks().Always {
		note("%s: %s", l.place(), remark)
	}
}

func openBatch(ctx context.Context, args []string) (input, error) {
	if len(args) > 1 {
		return input{}, errors.New("a batch is one file, or standard input")
	}
	return openInput(ctx, append(args, "-")[0])
}

// eachLine visits the lines of a batch in turn, bad ones too.
func (r puzzleReader) eachLine(ctx context.Context, args []string, visit func(batchLine) error) error {
	in, err := openBatch(ctx, args)
	if err != nil {
		return err
	}
	defer in.close()
	for line := range r.lines(in) {
		if line.unreadable {
			return line.err
		}
		if line.err == nil {
			line.noteRemarks()
		}
		if err := cmp.Or(visit(line), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}
