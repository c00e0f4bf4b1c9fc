package service

import (
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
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

// A frame is how a search stands after a step, or at its end. It does not depend on the frames before it.
type frame struct {
	present.Scene
	Number  int64          `json:"number"`
	Event   string         `json:"event"`
	Text    string         `json:"text"`
	Guessed []kind.Place   `json:"guessed"`
	Forced  []kind.Place   `json:"forced"`
	Carried map[string]int `json:"carried"`
	Loose   string         `json:"loose,omitempty"` // a picture of the tiles that are left
	Depths  []int64        `json:"depths"`
	Left    [][]int        `json:"left"`   // by place: the values that propagation leaves
	Struck  [][]int        `json:"struck"` // those that this step took
	Learned []trace.Clause `json:"learned"`
}

// A take asks for a frame every Stride steps from some step on, or only for the end.
type take struct {
	Solver search.Solver `json:"solver"`
	From   int64         `json:"from"`
	Stride int64         `json:"stride"`
	IsEnd  bool          `json:"isEnd"`
}

var errEnough = errors.New("the film is full")

func (j *job) watch(solver search.Solver) (midend.Watch, *kind.Puzzle, error) {
	j.set("solver", string(solver))
	watch := midend.ReadWatch(j.kind, j.settings)
	watch.Budget.Clauses = mostWatchedClauses
	p, err := j.open()
	return watch, p, err
}

func (j *job) trace(a take) (f film, err error) {
	watch, p, err := j.watch(a.Solver)
	if err != nil {
		return f, err
	}
	c := newCamera(p, !a.Solver.Backtracks())
	viewer := trace.Viewer{Next: a.From, See: func(s trace.Step) (int64, error) {
		f.Frames = append(f.Frames, c.frameOf(s))
		if len(f.Frames) == framesAtOnce {
			return trace.Never, errEnough
		}
		return s.Number + max(1, a.Stride), nil
	}}
	if a.IsEnd {
		viewer.Next = trace.Never
	} else if a.From == 0 && a.Solver.Backtracks() {
		f.Frames = append(f.Frames, c.frameOf(trace.Step{Event: "start", Text: "Nothing is tried yet."}))
		viewer.Next = max(1, a.Stride)
	}
	end, err := watch.Trace(j.ctx, p, viewer, j.wording)
	f.Order, f.Method = end.Order, end.Method
	if errors.Is(err, errEnough) {
		return f, nil
	}
	f.Frames = append(f.Frames, c.frameOf(trace.Step{Number: end.Steps + 1, Event: "end", Text: end.String(), Position: end.Solved, Depths: end.Depths}))
	return f, err
}

type camera struct {
	present.Painter
	tiles   *kind.Tiles
	coach   kind.Coach
	hasLeft bool
}

func newCamera(p *kind.Puzzle, hasLeft bool) camera {
	c := camera{Painter: present.NewPainter(p), tiles: p.Tiles, hasLeft: hasLeft}
	if p.Paper != nil {
		c.coach = p.Paper.Coach()
	}
	return c
}

func (c camera) frameOf(s trace.Step) frame {
	const mostLoose = 100 // more would be specks
	f := frame{Number: s.Number, Event: string(s.Event), Text: s.Text, Depths: slices.Clone(s.Depths), Learned: s.Learned}
	var clashes []kind.Clash
	if s.Clash != nil {
		clashes = append(clashes, *s.Clash)
	}
	f.Scene = c.Scene(s.Position, nil)
	f.Clashes = clashes
	for _, claim := range s.Position {
		if slices.Contains(s.Decided, claim.Place) {
			f.Guessed = append(f.Guessed, claim.Place)
		} else if s.Decided != nil {
			f.Forced = append(f.Forced, claim.Place)
		}
	}
	if c.coach != nil {
		f.Carried = c.coach.Carried(s.Position)
	}
	if c.tiles != nil && len(c.Places()) <= mostLoose {
		f.Loose = c.tiles.Loose(s.Position).Bare()
	}
	if c.hasLeft && s.Left == nil {
		f.Left = c.byPlace(s.Position)
	} else if c.hasLeft {
		f.Left, f.Struck = c.byPlace(slices.Concat(s.Left...)), c.byPlace(s.Struck)
	}
	return f
}

func (c camera) byPlace(claims []kind.Assignment) [][]int {
	values := make([][]int, len(c.Places()))
	for _, claim := range claims {
		values[claim.Place] = append(values[claim.Place], int(claim.Value))
	}
	return values
}

// A derivation says why a learned clause holds.
type derivation struct {
	Suppose string   `json:"suppose"`
	Known   string   `json:"known"`
	Lines   []string `json:"lines"`
}

type question struct {
	Clause int64 `json:"clause"` // among those that gophersat learns, from 1
}

func (j *job) why(a question) (derivation, error) {
	watch, p, err := j.watch(search.Gophersat)
	if err != nil {
		return derivation{}, err
	}
	d, err := watch.Why(j.ctx, p, a.Clause)
	shown := derivation{Suppose: d.Suppose}
	for _, link := range d.Links {
		shown.Lines = append(shown.Lines, present.LinkInWords(link))
	}
	return shown, err
}
