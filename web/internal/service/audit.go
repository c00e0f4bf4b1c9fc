package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// maxAuditedBytes limits the size of a formula to what a text field and a tab can hold.
const maxAuditedBytes = 8 << 20

// A verdict is an audit, with its findings on the puzzle.
type verdict struct {
	Findings []flaw `json:"findings"`
	// IsWhole is true if the searches for wrong models and for lost solutions both finished.
	IsWhole bool `json:"isWhole"`
}

type flaw struct {
	present.Scene
	Faulty  []kind.Place `json:"faulty"`
	Heading string       `json:"heading"`
	Lines   []string     `json:"lines"`
}

// A submission is a formula to audit. It needs a map only if its comments do not hold one.
type submission struct {
	Formula string `json:"formula"`
	Map     string `json:"map"`
}

func (j *job) audit(given submission) (verdict, error) {
	p, err := j.open()
	if err != nil {
		return verdict{}, err
	}
	s := midend.Submission{
		Formula:  strings.NewReader(given.Formula),
		Progress: func(v audit.Verdict) { j.progress(replyWith(j, verdictOf(p, v))) },
	}
	if strings.TrimSpace(given.Map) != "" {
		s.Map = strings.NewReader(given.Map)
	}
	ctx, cancel := context.WithTimeout(j.ctx, midend.AuditTimeout)
	defer cancel()
	found, err := midend.Audit(ctx, p, s)
	if _, isInMap := errors.AsType[midend.MapError](err); isInMap {
		return verdict{}, fmt.Errorf("the map: %w", err)
	} else if err != nil && !search.IsUndecided(err) {
		return verdict{}, fmt.Errorf("the formula: %w", err)
	}
	if found.Note != "" {
		j.notes = append(j.notes, note.New("%s", found.Note))
	}
	v := verdictOf(p, found)
	v.IsWhole = err == nil
	return v, nil
}

func verdictOf(p *kind.Puzzle, found audit.Verdict) (v verdict) {
	painter := present.NewPainter(p)
	if wrong := found.Wrong; wrong != nil {
		scene := painter.Scene(wrong.Position, painter.Clashes(wrong.Position))
		v.Findings = append(v.Findings, flaw{scene, wrong.Invalid, "This model is not a solution", present.WhyWrong(wrong)})
	}
	if lost := found.Lost; lost != nil {
		scene := painter.Scene(lost.Position, nil)
		v.Findings = append(v.Findings, flaw{scene, nil, "The formula excludes this solution", present.WhyLost(lost)})
	}
	return v
}

// flawedFormula returns the textbook formula as a student might hand it in, with one family of clauses forgotten.
func (j *job) flawedFormula(none) (string, error) {
	// For every kind of puzzle, this is the index of a family of clauses that is not redundant.
	const forgotten = 2
	j.set("encoding", string(encode.Textbook))
	f, err := j.formulaOf()
	if err != nil || len(f.Families()) <= forgotten {
		return "", cmp.Or(err, errors.New("this puzzle has no example"))
	}
	var head, body strings.Builder
	clauses, positions := 0, f.Puzzle.Positions()
	for i, family := range f.Families() {
		if i == forgotten {
			fmt.Fprintf(&head, "c This formula forgets that %s.\n", family.Name)
			continue
		}
		for clause := range f.ClausesOf(family.Name) {
			fmt.Fprintln(&body, strings.Trim(fmt.Sprint(clause), "[]"), 0)
			clauses++
		}
	}
	assignments := positions.AssignmentsOf(j.ctx, f.Formula.Formula)
	for _, v := range slices.Sorted(maps.Keys(assignments)) {
		fmt.Fprintln(&head, "c", v, positions.Spell(assignments[v]))
	}
	return fmt.Sprintf("%sp cnf %d %d\n%s", &head, f.NumVars(), clauses, &body), nil
}
