package text

import (
	"context"
	"io"
)

// A Stoppable is a writer that fails once its context has ended.
type Stoppable struct {
	Context context.Context
	To      io.Writer
}

func (s Stoppable) Write(p []byte) (int, error) {
	if err := s.Context.Err(); err != nil {
		return 0, err
	}
	return s.To.Write(p)
}
