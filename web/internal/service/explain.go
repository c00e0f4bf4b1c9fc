package service

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

type explanation struct {
	puzzle.Reasons
	Verdict string `json:"verdict"`
	// Start holds the digits that each letter can have before the first line.
	Start     [][]int          `json:"start"`
	Solutions []solution       `json:"solutions"`
	Findings  []locatedFinding `json:"findings"`
	// OfRepairs is the heading of the list of repairs.
	OfRepairs string  `json:"ofRepairs"`
	Offers    []offer `json:"offers"`
}

// An offer is a repair, together with the repaired puzzle.
type offer struct {
	composed
	Text string `json:"text"`
	Tile int    `json:"tile"`
	Side int    `json:"side"`
	Was  string `json:"was"`
	// Edges are those of the tile after the repair.
	Edges [4]string `json:"edges"`
}

// A locatedFinding is shown on the puzzle: as a scene, and as rows of its paper.
type locatedFinding struct {
	present.Finding
	present.Scene
	Rows []int `json:"rows"`
}

func (j *job) explain(none) (e explanation, err error) {
	p, err := j.open()
	if err != nil {
		return e, err
	}
	r, err := midend.Explain(j.ctx, p, j.wording)
	if err != nil {
		return e, err
	}
	j.notes = append(j.notes, r.Notes...)
	e = explanation{Reasons: r.Reasons, Verdict: r.Verdict() + "."}
	if r.Steps != nil {
		e.Start = p.Paper.Coach().Left(nil, nil)
	}
	for _, s := range r.Shown() {
		e.Solutions = append(e.Solutions, drawn(p, s))
	}
	e.Findings = locate(r.Findings(), p)
	e.OfRepairs = r.RepairsHeading()
	for _, s := range r.Repaired[:min(len(r.Repaired), present.RepairsShown)] {
		tray := s.Changed.Tiles.Tray()
		changed := composed{strings.TrimSpace(s.Changed.Record().Text), strings.Join(s.Changed.Rules(), " ")}
		e.Offers = append(e.Offers, offer{changed, present.RepairInWords(s.Repair), s.Tile, s.Side, s.From, tray.Tiles[s.Tile]})
	}
	return e, nil
}

// locate shows findings on the puzzle: it puts assignments in their places, and highlights the rows of
// conditions.
func locate(findings []present.Finding, p *kind.Puzzle) (located []locatedFinding) {
	if len(findings) == 0 {
		return nil
	}
	painter := present.NewPainter(p)
	var givens []string
	var paper present.Paper
	if p.Paper != nil {
		givens, paper = p.Givens.List(), present.PaperOf(p)
	}
	for _, f := range findings {
		var at kind.Position
		var rows []int
		for _, item := range f.Items {
			if given := slices.Index(givens, item); given >= 0 {
				rows = append(rows, paper.RowsOf(given, len(givens))...)
			} else if assignment, err := painter.ReadAssignment(item); err == nil {
				at = append(at, assignment)
			}
		}
		located = append(located, locatedFinding{f, painter.Scene(at, nil), rows})
	}
	return located
}
