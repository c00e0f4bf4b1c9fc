package trace

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A reader tells how unit propagation stands on a formula, in the puzzle's terms.
// Its long loops stop when its context ends, and leave their results incomplete.
type reader struct {
	ended       func(iteration int) bool // ended is pace.Ended for that context.
	formula     *cnf.Formula
	units       *dpll.Propagator
	positions   kind.Positions
	assignments map[cnf.Var]kind.Assignment
	assigning   []cnf.Var // the keys of those, ascending
	near        func() [][]kind.Place
	words       text.Vocabulary[cnf.Lit]

	// isSettled, if set, holds for literals that are true for good, which words may take for granted.
	isSettled func(cnf.Lit) bool
}

func export(ctx context.Context, p *kind.Puzzle, request search.Request) (*cnf.Formula, error) {
	return p.Encode(ctx, encode.Options{Encoding: request.Encoding, MaxClauses: request.Budget.Clauses})
}

func newReader(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, units *dpll.Propagator) *reader {
	r := &reader{formula: f, units: units, positions: p.Positions()}
	r.ended = func(iteration int) bool { return pace.Ended(ctx, iteration) }
	r.assignments = r.positions.AssignmentsOf(ctx, f)
	r.near = sync.OnceValue(r.placesNear)
	r.assigning = slices.Sorted(maps.Keys(r.assignments))
	name := func(v cnf.Lit) string { return f.Name(v.Var()) }
	byTopic := sync.OnceValue(func() map[string][]cnf.Lit {
		variables := map[string][]cnf.Lit{}
		for v := cnf.Lit(1); int(v) <= f.NumVars() && !r.ended(int(v)); v++ {
			topic, _ := text.Topic(name(v))
			variables[topic] = append(variables[topic], v)
		}
		return variables
	})
	r.words = text.Vocabulary[cnf.Lit]{Name: name, Traits: p.Words.Traits, Values: func(topic string) (values []string) {
		for _, v := range r.open(byTopic()[topic]) {
			_, value := text.Topic(name(v))
			values = append(values, value)
		}
		return values
	}}
	return r
}

// open leaves out the literals that are false for good, unless all are.
func (r *reader) open(lits []cnf.Lit) []cnf.Lit {
	if open := slices.DeleteFunc(slices.Clone(lits), func(lit cnf.Lit) bool { return r.isSettled != nil && r.isSettled(-lit) }); len(open) > 0 {
		return open
	}
	return lits
}

func (r *reader) stats(request search.Request) search.Stats {
	return search.Stats{Solver: request.Solver, Encoding: r.formula.Source.Encoding, Variables: r.formula.NumVars(), Clauses: r.formula.NumClauses()}
}

func (r *reader) wordsOf(clause []cnf.Lit) string {
	if len(clause) == 0 {
		return "The empty clause: the clauses contradict each other, so there is no solution"
	}
	return r.words.Implication(clause)
}

// placesOf returns those that a clause speaks of, if only through a helper.
func (r *reader) placesOf(clause []cnf.Lit) (places []kind.Place) {
	for _, lit := range clause {
		if assignment, isAssignment := r.assignments[lit.Var()]; isAssignment {
			places = append(places, assignment.Place)
		} else {
			places = append(places, r.near()[lit.Var()]...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(places)))
}

// placesNear returns for each variable the places with which it shares a short clause.
func (r *reader) placesNear() [][]kind.Place {
	const short = 3
	near := make([][]kind.Place, r.formula.NumVars()+1)
	placeOf := make([]kind.Place, len(near)) // from 1
	for v, assignment := range r.assignments {
		placeOf[v] = assignment.Place + 1
	}
	visited := 0
	for clause := range r.formula.Clauses() {
		if visited++; r.ended(visited) {
			break
		}
		for i := 0; i < len(clause) && len(clause) <= short; i++ {
			for _, other := range clause {
				if v, place := clause[i].Var(), placeOf[other.Var()]-1; placeOf[v] == 0 && place >= 0 && !slices.Contains(near[v], place) {
					near[v] = append(near[v], place)
				}
			}
		}
	}
	return near
}

// step tells what the trail has gained from an index on, and how the puzzle then stands.
func (r *reader) step(event Event, from int) Step {
	s := Step{Event: event, Assignments: []string{}, RuledOut: []string{}, Left: make([][]kind.Assignment, len(r.positions.Places()))}
	var made kind.Position
	for i, lit := range r.units.Trail {
		if r.ended(i) {
			return s
		}
		switch assignment, isAssignment := r.assignments[lit.Var()]; {
		case isAssignment && lit > 0:
			assignment = r.positions.Choose(made, assignment.Place, assignment.Content) // identical pieces share their variables
			if made = append(made, assignment); i >= from {
				s.Assignments = append(s.Assignments, r.positions.Spell(assignment))
			}
		case isAssignment && i >= from:
			s.RuledOut, s.Struck = append(s.RuledOut, r.positions.Spell(assignment)), append(s.Struck, assignment)
		}
	}
	slices.Sort(s.RuledOut)
	for i, v := range r.assigning {
		if r.ended(i) {
			return s
		}
		if assignment := r.assignments[v]; !r.units.Holds(-v.Lit()) {
			s.Left[assignment.Place] = append(s.Left[assignment.Place], assignment)
		}
	}
	for _, assignment := range made {
		if _, isFilled := s.Position.At(assignment.Place); !isFilled && assignment.Rotation != kind.AnyRotation {
			s.Position = append(s.Position, assignment)
		}
	}
	return s
}

// forced is step for what propagation has done.
func (r *reader) forced(depth, from int) Step {
	s := r.step(Forced, from)
	s.Depth = depth
	var done []string
	if len(s.Assignments) > 0 {
		done = append(done, "forces "+text.List(s.Assignments, "and"))
	}
	var news []string // that a filled place has no other value goes without saying
	for i, assignment := range s.Struck {
		if r.ended(i) {
			return s
		}
		if _, isFilled := s.Position.At(assignment.Place); !isFilled {
			news = append(news, r.positions.Spell(assignment))
		}
	}
	if slices.Sort(news); news != nil {
		done = append(done, "rules out "+Few(news, "values of open places"))
	}
	switch auxiliaries := len(r.units.Trail) - from - len(s.Struck); {
	case done != nil:
	case auxiliaries > 0:
		done = append(done, "sets "+text.Count(auxiliaries, "helper variable")+", but narrows no open place")
	case s.Struck != nil:
		done = append(done, "narrows no open place")
	default:
		done = append(done, "forces nothing")
	}
	s.Text = fmt.Sprintf("Propagation %s.", strings.Join(done, ", and "))
	if depth == 0 {
		s.Text = "Before any guess, p" + s.Text[1:]
	}
	return s
}

// Few lists some claims, and of many gives only their number.
func Few(assignments []string, many string) string {
	const maximum = 12
	if len(assignments) > maximum {
		return fmt.Sprint(len(assignments), " ", many)
	}
	return strings.Join(assignments, ", ")
}

// open shows step 0.
func (t *tracer) open(r *reader) {
	if t.Events = 1; t.Next <= 0 {
		s := r.forced(0, 0)
		s.Decided = []kind.Place{}
		t.show(s)
	}
}
