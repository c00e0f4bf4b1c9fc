// Package service answers the page's requests through the mid-end. It runs as
// WebAssembly in a worker, and web/src/protocol.ts holds the same shapes.
package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A request names a job. Each job reads the fields that it needs.
type request struct {
	Job      string            `json:"job"`
	Kind     string            `json:"kind"`
	Puzzle   string            `json:"puzzle"`
	Flags    string            `json:"flags"`    // the kind's options, as a link has them
	Settings map[string]string `json:"settings"` // further ones, whose values may be any text

	Moves  []string    `json:"moves"`
	Values kind.Values `json:"values"`
	Group  int         `json:"group"`
	From   int         `json:"from"`
	Output string      `json:"output"`
	Tray   kind.Tray   `json:"tray"`
}

// A Reply holds JSON: a result or a fault. A job that saves something adds its bytes.
type Reply struct{ JSON, File []byte }

type fault struct {
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

// A Service keeps what the next request is likely to need again. It takes one at a time.
type Service struct {
	game    memo[*game.Game]
	formula memo[*formula]
}

type memo[T any] struct {
	key   string
	value T
}

func (m *memo[T]) get(j *job, build func() (T, error)) (T, error) {
	if key := fmt.Sprintf("%q", []string{j.Kind, j.Puzzle, j.Flags, j.Settings["encoding"]}); key != m.key {
		*m = memo[T]{} // two large values may not fit
		value, err := build()
		if err != nil {
			return value, err
		}
		*m = memo[T]{key, value}
	}
	return m.value, nil
}

// A job is a request at work.
type job struct {
	request
	ctx      context.Context
	kind     *kind.Kind
	settings *kind.Settings
	wording  note.Wording
	notes    []*note.Note
	progress func(Reply)
}

// Serve passes partial results to progress, and returns the last.
func (s *Service) Serve(ctx context.Context, message []byte, progress func(Reply)) Reply {
	j := &job{ctx: ctx, progress: progress, wording: func(note.Setting) string { return "" }}
	if err := j.read(message); err != nil {
		return j.fail(err)
	}
	switch j.Job {
	case "read":
		return answer(j, j.reading)
	case "solve":
		return answer(j, j.solve)
	case "draw":
		return answer(j, j.draw)
	case "tray":
		return answer(j, j.tray)
	case "compose":
		return answer(j, j.compose)
	case "play":
		return answer(j, func() (position, error) { return s.play(j) })
	case "explain":
		return answer(j, j.explain)
	case "formula":
		return answer(j, func() (outline, error) { return s.outline(j) })
	case "lines":
		return answer(j, func() ([]string, error) { return s.lines(j) })
	case "dimacs":
		return s.dimacs(j)
	case "decode":
		return answer(j, func() (listing, error) { return s.decode(j) })
	case "compare":
		return answer(j, j.compare)
	case "generate":
		return answer(j, j.generate)
	case "worksheet":
		return answer(j, j.worksheet)
	}
	return j.fail(fmt.Errorf("there is no job %s", text.Quote(j.Job)))
}

func (j *job) read(message []byte) (err error) {
	if err = json.Unmarshal(message, &j.request); err != nil {
		return err
	}
	if j.kind, err = catalog.Find(j.Kind); err != nil {
		return err
	}
	options := j.kind.Options
	if j.Job == "generate" {
		options = j.kind.Generator.Options
	}
	j.wording, j.settings = wordingOf(options), settingsOf(options, j.Flags, j.Settings)
	return j.settings.Err
}

func answer[T any](j *job, work func() (T, error)) Reply {
	result, err := work()
	if err != nil {
		return j.fail(err)
	}
	return replyWith(j, result)
}

func replyWith[T any](j *job, result T) Reply {
	notes := []string{}
	for _, n := range j.notes {
		notes = append(notes, midend.Describe(n, j.wording))
	}
	encoded, err := json.Marshal(struct {
		Result T        `json:"result"`
		Notes  []string `json:"notes"`
	}{result, notes})
	if err != nil {
		return j.fail(err)
	}
	return Reply{JSON: encoded}
}

func (j *job) fail(err error) Reply {
	f := fault{Message: midend.Describe(err, j.wording)}
	if place, ok := errors.AsType[*puzzle.ParseError](err); ok && j.Job == "read" {
		f.Line, f.Column = place.Line, place.Column
	}
	encoded, _ := json.Marshal(map[string]fault{"fault": f}) // it holds only text and whole numbers
	return Reply{JSON: encoded}
}

// open comes after the job has read its settings, whose first fault it returns.
func (j *job) open() (kind.Puzzle, error) {
	reader := midend.NewReader(j.kind, j.settings)
	if j.settings.Err != nil {
		return nil, j.settings.Err
	}
	p, notes, err := reader.Open(j.ctx, j.Puzzle)
	if j.Job == "read" {
		j.notes = notes
	}
	return p, err
}

// orEmpty keeps null out of the JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
