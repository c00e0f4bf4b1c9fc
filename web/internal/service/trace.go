package service

import (
	"cmp"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

const (
	framesAtOnce = 60
	// mostWatchedClauses keeps a formula, gophersat and the trace within a tab's memory.
	mostWatchedClauses = 1_000_000
)

// A film is some steps of a search. Each request searches from the start again, so nothing is kept however long it is.
type film struct {
	Frames []frame  `json:"frames"`
	Order  []string `json:"order"` // the places by depth
	Method string   `json:"method"`
}

// A frame is how a search stands after a step, or at its end.
type frame struct {
	present.Scene
	Number int64   `json:"number"`
	Event  string  `json:"event"`
	Text   string  `json:"text"`
	Depths []int64 `json:"depths"`
	Left   [][]int `json:"left"` // by place: the values that gophersat's clauses leave
}

var errEnough = errors.New("the film is full")

func (j *job) watch() (midend.Watch, *kind.Puzzle, error) {
	watch := midend.ReadWatch(j.kind, j.settings)
	watch.Budget.Clauses = mostWatchedClauses
	p, err := j.open()
	return watch, p, err
}

// trace takes a frame every Stride steps, starting at From. If From is 0, it takes only the end.
func (j *job) trace() (f film, err error) {
	watch, p, err := j.watch()
	if err != nil {
		return f, err
	}
	painter := present.NewPainter(p)
	take := func(s trace.Step) { f.Frames = append(f.Frames, frameOf(s, painter, !watch.Solver.Backtracks())) }
	end, err := watch.Trace(j.ctx, p, trace.Viewer{Next: cmp.Or(int64(j.From), trace.Never), See: func(s trace.Step) (int64, error) {
		take(s)
		if len(f.Frames) == framesAtOnce {
			return trace.Never, errEnough
		}
		return s.Number + max(1, j.Stride), nil
	}}, j.wording)
	f.Order, f.Method = end.Order, end.Method
	if errors.Is(err, errEnough) {
		return f, nil
	}
	take(trace.Step{Number: end.Steps + 1, Event: "end", Text: end.String(), Position: end.Solved, Depths: end.Depths})
	return f, err
}

func frameOf(s trace.Step, painter present.Painter, hasLeft bool) frame {
	f := frame{Number: s.Number, Event: string(s.Event), Text: s.Text, Depths: slices.Clone(s.Depths)}
	var clashes []kind.Clash
	if s.Clash != nil {
		clashes = append(clashes, *s.Clash)
	}
	f.Scene = painter.Scene(s.Position, clashes)
	if !hasLeft {
		return f
	}
	left := slices.Concat(s.Left...)
	if s.Left == nil {
		left = s.Position
	}
	f.Left = make([][]int, len(painter.Places()))
	for _, c := range left {
		f.Left[c.Place] = append(f.Left[c.Place], int(c.Value))
	}
	return f
}

// A derivation says why a learned clause holds.
type derivation struct {
	Suppose string   `json:"suppose"`
	Lines   []string `json:"lines"`
}

func (j *job) why() (derivation, error) {
	watch, p, err := j.watch()
	if err != nil {
		return derivation{}, err
	}
	d, err := watch.Why(j.ctx, p, int64(j.From))
	shown := derivation{Suppose: d.Suppose}
	for _, link := range d.Links {
		shown.Lines = append(shown.Lines, present.LinkInWords(link))
	}
	return shown, err
}
