package service

import (
	"errors"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// mostAuditedBytes is what a text field and a tab can take.
const mostAuditedBytes = 8 << 20

// A verdict is an audit, with its findings on the puzzle.
type verdict struct {
	Findings []finding `json:"findings"`
}

type finding struct {
	present.Scene
	Heading string   `json:"heading"`
	Lines   []string `json:"lines"`
}

// audit takes the formula as Output, and the setting "map" if the formula's comments lack it.
func (j *job) audit() (v verdict, err error) {
	p, err := j.open()
	if err != nil {
		return v, err
	}
	submission := midend.Submission{Formula: strings.NewReader(j.Output)}
	if j.settings.Has("map") {
		submission.Map = strings.NewReader(j.settings.Text("map"))
	}
	found, err := midend.Audit(j.ctx, p, submission)
	if _, isInMap := errors.AsType[midend.MapError](err); isInMap {
		return v, fmt.Errorf("the map: %w", err)
	} else if err != nil {
		return v, fmt.Errorf("the formula: %w", err)
	}
	if found.Note != "" {
		j.notes = append(j.notes, note.New("%s", found.Note))
	}
	painter := present.NewPainter(p)
	if wrong := found.Wrong; wrong != nil {
		scene := painter.Scene(wrong.Position, painter.Clashes(wrong.Position))
		v.Findings = append(v.Findings, finding{scene, "This model is no solution", present.WhyWrong(wrong)})
	}
	if lost := found.Lost; lost != nil {
		v.Findings = append(v.Findings, finding{painter.Scene(lost.Position, nil), "The formula excludes this solution", present.WhyLost(lost)})
	}
	return v, nil
}
