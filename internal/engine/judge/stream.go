package judge

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

const (
	chunkBytes    = 64 << 10
	maxHeldChunks = 1024 // 64 MiB
)

// A Stream takes the output of a running program, and reads it as an answer. It holds the output
// back so that reading does not slow the program down. Only what exceeds 64 MiB is read before
// Finish, so an answer can have any length, and endless garbage takes little memory.
//
// A Stream is not safe for concurrent use. Discard must follow NewStream.
type Stream struct {
	held       [][]byte
	pipe       *io.PipeWriter
	done       chan struct{} // This is closed once answer and err are set.
	answer     kind.Answer
	err        error
	stop       func()
	hasDelayed bool
	hasFailed  bool
}

// NewStream returns a Stream that calls stop if reading fails while the program is still writing.
func NewStream(ctx context.Context, p *kind.Puzzle, stop func()) *Stream {
	r, w := io.Pipe()
	s := &Stream{pipe: w, done: make(chan struct{}), stop: stop}
	go func() {
		defer close(s.done)
		s.answer, s.err = Read(ctx, p, r)
		_ = r.Close() // This never fails. It makes further writes fail.
	}()
	return s
}

func (s *Stream) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(s.held) == 0 || len(s.held[len(s.held)-1]) == chunkBytes {
			s.held = append(s.held, make([]byte, 0, chunkBytes))
		}
		last := &s.held[len(s.held)-1]
		n := min(len(rest), chunkBytes-len(*last))
		*last, rest = append(*last, rest[:n]...), rest[n:]
	}
	for len(s.held) > maxHeldChunks {
		s.hasDelayed = true
		if err := s.release(); err != nil {
			s.hasFailed = true
			s.stop()
			return 0, err
		}
	}
	return len(p), nil
}

// release passes the oldest chunk to the reader, and fails if that has stopped.
func (s *Stream) release() error {
	_, err := s.pipe.Write(s.held[0])
	s.held[0], s.held = nil, s.held[1:]
	return err
}

// HasDelayed reports whether the program had to wait for its output to be read.
func (s *Stream) HasDelayed() bool { return s.hasDelayed }

// HasFailed reports whether the Stream has stopped the program. Finish then returns the cause.
func (s *Stream) HasFailed() bool { return s.hasFailed }

// Finish reads the rest of the output, and returns the result of Read.
func (s *Stream) Finish() (kind.Answer, error) {
	for len(s.held) > 0 {
		if s.release() != nil {
			break
		}
	}
	_ = s.pipe.Close() // This never fails.
	<-s.done
	return s.answer, s.err
}

// Discard stops the reading, unless it has finished.
func (s *Stream) Discard() { s.pipe.CloseWithError(context.Canceled) }
