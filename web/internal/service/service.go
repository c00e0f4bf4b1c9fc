// Package service answers the page's requests through the mid-end. It runs as
// WebAssembly in a worker, and a test generates web/src/protocol.ts from its types.
package service

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
)

// A request names a job and a puzzle. Each job has arguments of its own type.
type request struct {
	Job       string          `json:"job"`
	Kind      string          `json:"kind"`
	Puzzle    string          `json:"puzzle"`
	Flags     string          `json:"flags"` // the kind's options, as a link has them
	Arguments json.RawMessage `json:"arguments"`
}

// none is the arguments of a job that needs only the puzzle.
type none struct{}

// A Reply holds a result or an error as JSON. A job that saves a file also sets File.
type Reply struct{ JSON, File []byte }

// A Service answers one request at a time. It caches the last game and formula, which the next request
// is likely to need again.
type Service struct {
	game    memo[*game.Game]
	formula memo[*formula]
}

type memo[T any] struct {
	key   string
	value T
}

func (m *memo[T]) get(j *job, build func() (T, error)) (T, error) {
	if key := fmt.Sprintf("%q", []string{j.Kind, j.Puzzle, j.Flags, j.settings.Text("encoding")}); key != m.key {
		// The old value is released first, because two large values may not fit in memory.
		*m = memo[T]{}
		value, err := build()
		if err != nil {
			return value, err
		}
		*m = memo[T]{key, value}
	}
	return m.value, nil
}

// A job is a request that is being answered.
type job struct {
	request
	*Service
	// file is the content of a file for the visitor to save.
	file     []byte
	ctx      context.Context
	kind     *kind.Kind
	settings *settings.Settings
	wording  note.Wording
	notes    []*note.Note
	progress func(Reply)
}

// Serve answers a request. It passes partial results to progress, and returns the final one.
func (s *Service) Serve(ctx context.Context, message []byte, progress func(Reply)) Reply {
	j := &job{Service: s, ctx: ctx, progress: progress, wording: func(note.Setting) string { return "" }}
	if err := j.read(message); err != nil {
		return j.fail(err)
	}
	h, isKnown := handlers[j.Job]
	if !isKnown {
		return j.fail(fmt.Errorf("there is no job %s", text.Quote(j.Job)))
	}
	return h.run(j)
}

// A handler does one kind of job.
type handler struct {
	arguments, result reflect.Type // for the page's types
	run               func(*job) Reply
}

var handlers = map[string]handler{
	"read": handlerOf((*job).reading), "tray": handlerOf((*job).tray),
	"compose": handlerOf((*job).compose), "paste": handlerOf((*job).paste),
	"solve": handlerOf((*job).solve), "draw": handlerOf((*job).draw), "explain": handlerOf((*job).explain),
	"play": handlerOf((*job).play), "pieces": handlerOf((*job).pieces), "audit": handlerOf((*job).audit),
	"flawedFormula": handlerOf((*job).flawedFormula),
	"trace":         handlerOf((*job).trace), "why": handlerOf((*job).why), "compare": handlerOf((*job).compare),
	"formula": handlerOf((*job).outline), "lines": handlerOf((*job).lines), "dimacs": handlerOf((*job).dimacs),
	"decode": handlerOf((*job).decode), "generate": handlerOf((*job).generate), "worksheet": handlerOf((*job).worksheet),
}

func handlerOf[A, T any](work func(*job, A) (T, error)) handler {
	return handler{reflect.TypeFor[A](), reflect.TypeFor[T](), func(j *job) Reply {
		var arguments A
		if err := json.Unmarshal(j.Arguments, &arguments); err != nil {
			return j.fail(err)
		}
		result, err := work(j, arguments)
		if err != nil {
			return j.fail(err)
		}
		return replyWith(j, result)
	}}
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
	j.wording, j.settings = wordingOf(options), settingsOf(options, j.Flags)
	return j.settings.Err
}

func replyWith[T any](j *job, result T) Reply {
	var notes []string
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
	return Reply{encoded, j.file}
}

// open parses the job's puzzle. Call it after reading the job's settings, because it returns their first
// error.
func (j *job) open() (*kind.Puzzle, error) {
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
