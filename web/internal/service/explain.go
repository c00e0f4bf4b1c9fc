package service

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

type explanation struct {
	Verdict    string     `json:"verdict"`
	Reason     string     `json:"reason"`
	Difficulty string     `json:"difficulty"`
	Legend     string     `json:"legend"`
	Start      [][]int    `json:"start"` // what each slot can be before the first line
	Lines      []line     `json:"lines"`
	Solutions  []solution `json:"solutions"`
	Findings   []finding  `json:"findings"`
}

// A line is a step, with what lights up beside it.
type line struct {
	Opening string      `json:"opening"`
	Closing string      `json:"closing"`
	Inner   []line      `json:"inner"`
	Spots   []kind.Spot `json:"places"`
	Left    [][]int     `json:"left"`
	Within  [][]int     `json:"within"`
}

// A finding is shown on the puzzle: in a picture, or as rows and filled slots of its paper.
type finding struct {
	present.Finding
	Picture string                 `json:"picture,omitempty"`
	Rows    []int                  `json:"rows"`
	Values  map[cnf.Slot]cnf.Value `json:"values"`
}

func linesOf(steps []kind.Step) []line {
	lines := []line{}
	for _, s := range steps {
		lines = append(lines, line{s.Opening, s.Closing, linesOf(s.Steps), orEmpty(s.Spots), orEmpty(s.Left), orEmpty(s.Within)})
	}
	return lines
}

func (j *job) explain() (e explanation, err error) {
	p, err := j.open()
	if err != nil {
		return e, err
	}
	r, err := midend.Explain(j.ctx, p, j.wording)
	if err != nil {
		return e, err
	}
	e = explanation{r.Verdict() + ".", r.Reason, r.Difficulty(), r.Legend, [][]int{}, linesOf(r.Steps), []solution{}, []finding{}}
	if playable, ok := p.(kind.Playable); ok && r.Steps != nil {
		e.Start = playable.Coach().Left(nil, nil)
	}
	for _, s := range r.Found {
		e.Solutions = append(e.Solutions, drawn(s))
	}
	for _, f := range r.Findings() {
		e.Findings = append(e.Findings, locate(f, p, r.Found))
	}
	return e, nil
}

func locate(f present.Finding, p kind.Puzzle, found []kind.Solution) finding {
	located := finding{f, unsolved(p, f.Items), []int{}, map[cnf.Slot]cnf.Value{}}
	tabular, isTabular := p.(kind.Tabular)
	if c, ok := p.(kind.Conditional); ok && isTabular {
		paper, givens := present.PaperOf(tabular), c.Givens()
		for i, given := range givens {
			if slices.Contains(f.Items, given) {
				located.Rows = append(located.Rows, paper.RowsOf(i, len(givens))...)
			}
		}
	}
	if len(found) > 1 {
		for _, feature := range found[0].Features() {
			for _, assignment := range feature.Assignments {
				if slices.Contains(f.Items, feature.Text) {
					located.Values[assignment.Slot] = assignment.Value
				}
			}
		}
	}
	return located
}
