package service

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// linesAtOnce limits a listing, so that a large formula does not flood the page.
const linesAtOnce = 50

type formula struct {
	midend.Formula
	groups []group
}

// A group is a family of clauses, or some variables.
type group struct {
	Name      string `json:"name"`
	Size      int    `json:"size"`
	IsClauses bool   `json:"isClauses"`
	variables []cnf.Var
}

type outline struct {
	Encoding  string  `json:"encoding"`
	Variables int     `json:"variables"`
	Clauses   int     `json:"clauses"`
	Groups    []group `json:"groups"`
	AtOnce    int     `json:"atOnce"`
}

func (j *job) formulaOf() (*formula, error) {
	return j.formula.get(j, func() (*formula, error) {
		export := midend.ReadExport(j.kind, j.settings)
		p, err := j.open()
		if err != nil {
			return nil, err
		}
		f, err := export.Of(j.ctx, p)
		if err != nil {
			return nil, err
		}
		return &formula{f, groupsOf(f.Formula)}, nil
	})
}

// groupsOf lists each auxiliary variable under the first family of clauses that uses it.
func groupsOf(f *cnf.Formula) []group {
	isListed, groups := make([]bool, f.NumVars()+1), []group{{Name: "variables that describe the solution"}}
	list := func(v cnf.Var) {
		if last := &groups[len(groups)-1]; !isListed[v] {
			isListed[v], last.Size, last.variables = true, last.Size+1, append(last.variables, v)
		}
	}
	for _, fact := range f.Facts {
		list(fact.Var)
	}
	for _, family := range f.Families() {
		groups = append(groups, group{Name: family.Name, Size: family.Clauses, IsClauses: true},
			group{Name: "auxiliary variables for: " + family.Name})
		for clause := range f.ClausesOf(family.Name) {
			for _, lit := range clause {
				list(lit.Var())
			}
		}
	}
	groups = append(groups, group{Name: "variables in no clause"})
	for v := range cnf.Var(f.NumVars()) {
		list(v + 1)
	}
	return slices.DeleteFunc(groups, func(g group) bool { return g.Size == 0 })
}

// An encoded selects one of the puzzle's formulas by its encoding.
type encoded struct {
	Encoding string `json:"encoding"`
}

// An excerpt selects some lines of a group. The group and the first line count from 0.
type excerpt struct {
	encoded
	Group int `json:"group"`
	From  int `json:"from"`
}

// A printed is the output of a solver for the formula.
type printed struct {
	encoded
	Output string `json:"output"`
}

func (j *job) outline(a encoded) (outline, error) {
	j.set("encoding", a.Encoding)
	f, err := j.formulaOf()
	if err != nil {
		return outline{}, err
	}
	j.notes = f.Notes
	return outline{f.Source.Encoding, f.NumVars(), f.NumClauses(), f.groups, linesAtOnce}, nil
}

func (j *job) lines(a excerpt) ([]string, error) {
	j.set("encoding", a.Encoding)
	f, err := j.formulaOf()
	if err != nil || a.Group < 0 || a.Group >= len(f.groups) || a.From < 0 {
		return nil, cmp.Or(err, errors.New("the formula has no such part"))
	}
	g, lines := f.groups[a.Group], []string(nil)
	name := func(v cnf.Lit) string {
		if f.Name == nil {
			return ""
		}
		return f.Name(v.Var())
	}
	if !g.IsClauses {
		for _, v := range g.variables[min(a.From, g.Size):min(a.From+linesAtOnce, g.Size)] {
			lines = append(lines, fmt.Sprint(v, ": ", cmp.Or(name(v.Lit()), "an auxiliary variable")))
		}
		return lines, nil
	}
	skipped := 0
	for clause := range f.ClausesOf(g.Name) {
		skipped++
		if skipped > a.From+linesAtOnce {
			break
		} else if skipped > a.From {
			lines = append(lines, text.Shorten(text.Clause(clause, name), 2000))
		}
	}
	return lines, nil
}

// dimacs attaches the formula to the reply as a file, and returns the name of that file.
func (j *job) dimacs(a encoded) (string, error) {
	j.set("encoding", a.Encoding)
	var file bytes.Buffer
	f, err := j.formulaOf()
	if err == nil {
		err = f.WriteDIMACS(&file, cnf.WriteOptions{})
	}
	j.file = file.Bytes()
	return j.kind.Name + ".cnf", err
}

func (j *job) decode(a printed) (listing, error) {
	j.set("encoding", a.Encoding)
	f, err := j.formulaOf()
	if err != nil {
		return listing{}, err
	}
	result, found, err := midend.Decode(j.ctx, f.Puzzle, f.Formula.Formula, strings.NewReader(a.Output))
	return j.listingOf(midend.ListingOf(result, found)), cmp.Or(err, result.Err)
}
