package service

import (
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

const (
	framesAtOnce = 60
	// maxWatchedClauses keeps a formula, gophersat and the trace within a tab's memory.
	maxWatchedClauses = 1_000_000
)

// A film is some steps of a search. Each request searches from the start again, so memory stays
// flat however long the search is.
type film struct {
	Frames []frame `json:"frames"`
	// Order lists the places in the order in which the search fills them.
	Order  []string `json:"order"`
	Method string   `json:"method"`
}

// A frame is how a search stands after a step, or at its end. It does not depend on the frames before it.
type frame struct {
	present.Scene
	Number  int64          `json:"number"`
	Event   string         `json:"event"`
	Text    string         `json:"text"`
	Decided []kind.Place   `json:"decided"`
	Forced  []kind.Place   `json:"forced"`
	Carried map[string]int `json:"carried"`
	Unlaid  string         `json:"unlaid,omitempty"` // a picture of the tiles that are left
	Depths  []int64        `json:"depths"`
	// Left holds, for each place, the values that propagation leaves.
	Left [][]int `json:"left"`
	// Struck holds, for each place, the values that this step ruled out.
	Struck  [][]int        `json:"struck"`
	Learned []trace.Clause `json:"learned"`
	// DeadEnd is the number by which to ask why DPLL is stuck, or 0.
	DeadEnd int64 `json:"deadEnd"`
}

// A take asks for a frame every Stride steps from some step on, or only for the end.
type take struct {
	Solver search.Solver `json:"solver"`
	// Order is a name or a grid for tuned backtracking, or "" for its own order.
	Order  string `json:"order"`
	From   int64  `json:"from"`
	Stride int64  `json:"stride"`
	IsEnd  bool   `json:"isEnd"`
}

var errEnough = errors.New("the film is full")

func (j *job) watch(solver search.Solver) (midend.Watch, *kind.Puzzle, error) {
	j.set("solver", string(solver))
	watch := midend.ReadWatch(j.kind, j.settings)
	watch.Budget.Clauses = maxWatchedClauses
	p, err := j.open()
	return watch, p, err
}

func (j *job) trace(a take) (f film, err error) {
	if a.Order != "" {
		const name = "that you gave" // An error begins "the order that you gave".
		j.set("order", name)
		j.settings.Files[name] = a.Order
	}
	watch, p, err := j.watch(a.Solver)
	if err != nil {
		return f, err
	}
	c := newCamera(p, !a.Solver.Backtracks())
	viewer := trace.Viewer{Next: a.From, Word: c.word, See: func(s trace.Step) (int64, error) {
		f.Frames = append(f.Frames, c.frameOf(s))
		if len(f.Frames) == framesAtOnce {
			return trace.Never, errEnough
		}
		return s.Number + max(1, a.Stride), nil
	}}
	if a.IsEnd {
		viewer.Next = trace.Never
	} else if a.From == 0 && a.Solver.Backtracks() {
		f.Frames = append(f.Frames, c.frameOf(trace.Step{Event: "start", Text: "Nothing has been tried yet."}))
		viewer.Next = max(1, a.Stride)
	}
	end, err := watch.Trace(j.ctx, p, viewer, j.wording)
	f.Order, f.Method = end.Order, end.Method
	if errors.Is(err, errEnough) {
		return f, nil
	}
	last := trace.Step{Number: end.Steps + 1, Event: endEvent, Text: end.String(), Position: end.Solved, Depths: end.Depths}
	f.Frames = append(f.Frames, c.frameOf(last))
	return f, err
}

const endEvent trace.Event = "end"

// A camera turns the steps of one search into frames.
type camera struct {
	present.Painter
	tiles *kind.Tiles
	coach kind.Coach
	// word describes an assignment. It is nil if the puzzle's own spelling is plain enough.
	word func(kind.Assignment) string
	// carries says which variables of the formula stand for carries.
	carries map[string]kind.CarryValue
	// hasLeft is true if the solver knows which values each place has left.
	hasLeft bool
}

func newCamera(p *kind.Puzzle, hasLeft bool) camera {
	c := camera{Painter: present.NewPainter(p), tiles: p.Tiles, hasLeft: hasLeft}
	if p.Paper != nil {
		c.coach = p.Paper.Coach()
	}
	if narrator, ok := c.Positions.(kind.Narrator); ok {
		c.word = narrator.InWords
	}
	if reader, ok := c.Positions.(kind.CarryReader); ok {
		c.carries = reader.CarryVariables()
	}
	return c
}

// carried returns the carries that the solver knows. A SAT solver knows those whose variables are
// true. A backtracker keeps no carries, so it shows them only in a solution.
func (c camera) carried(s trace.Step) map[string]int {
	if c.coach != nil && len(s.Position) > 0 && (s.Event == trace.Solution || s.Event == endEvent) {
		return c.coach.Carried(s.Position)
	}
	known := map[string]int{}
	if s.Auxiliaries != nil && len(c.carries) > 0 {
		for name := range s.Auxiliaries {
			if carry, ok := c.carries[name]; ok {
				known[carry.Name] = carry.Value
			}
		}
	}
	return known
}

func (c camera) frameOf(s trace.Step) frame {
	const maxUnplaced = 100 // More tiles would be too small to see.
	f := frame{
		Number: s.Number, Event: string(s.Event), Text: s.Text, Depths: slices.Clone(s.Depths),
		Learned: s.Learned, DeadEnd: s.Conflict, Carried: c.carried(s),
	}
	if s.Event == trace.Solution && c.tiles != nil {
		f.Text = "every tile is laid, and all the edges match."
	}
	var clashes []kind.Clash
	if s.Clash != nil {
		clashes = append(clashes, *s.Clash)
	}
	f.Scene = c.Scene(s.Position, nil)
	f.Clashes = clashes
	for _, assignment := range s.Position {
		if slices.Contains(s.Decided, assignment.Place) {
			f.Decided = append(f.Decided, assignment.Place)
		} else if s.Decided != nil {
			f.Forced = append(f.Forced, assignment.Place)
		}
	}
	if c.tiles != nil && len(c.Places()) <= maxUnplaced {
		f.Unlaid = c.tiles.Unplaced(s.Position).Bare()
	}
	if c.hasLeft && s.Left == nil {
		f.Left = c.byPlace(s.Position)
	} else if c.hasLeft {
		f.Left, f.Struck = c.byPlace(slices.Concat(s.Left...)), c.byPlace(s.Struck)
	}
	return f
}

func (c camera) byPlace(assignments []kind.Assignment) [][]int {
	values := make([][]int, len(c.Places()))
	for _, assignment := range assignments {
		values[assignment.Place] = append(values[assignment.Place], int(assignment.Value))
	}
	return values
}

// A derivation is the chain of clauses behind a dead end or a learned clause.
type derivation struct {
	// Start says what the chain assumes, and may be empty.
	Start string   `json:"start"`
	Lines []string `json:"lines"`
}

// A question asks about a dead end of DPLL, or a clause that gophersat learns. Both count from 1.
type question struct {
	Solver search.Solver `json:"solver"`
	Number int64         `json:"number"`
}

func (j *job) why(a question) (derivation, error) {
	j.set("why", fmt.Sprint(a.Number))
	watch, p, err := j.watch(a.Solver)
	if err != nil {
		return derivation{}, err
	}
	d, err := watch.Why(j.ctx, p, a.Number)
	shown := derivation{Start: present.AssumptionsInWords(d)}
	for _, link := range d.Links {
		shown.Lines = append(shown.Lines, present.LinkInWords(link))
	}
	return shown, err
}
