package trace

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A reader words the state of unit propagation on a formula in the puzzle's terms. Its long loops
// stop when its context ends, and then leave their results incomplete.
type reader struct {
	// ended is pace.Ended for that context.
	ended   func(iteration int) bool
	formula *cnf.Formula
	units   *dpll.Propagator
	// isForeign is true if someone else wrote the formula.
	isForeign bool
	// twinsShareVariables is true if one variable stands for any of several identical pieces.
	twinsShareVariables bool

	board kind.Positions
	// assignments gives the meaning of each variable that is not auxiliary, and assigning lists
	// those variables in ascending order.
	assignments map[cnf.Var]kind.Assignment
	assigning   []cnf.Var
	// near caches placesNear.
	near func() [][]kind.Place
	// words words literals, and word words an assignment.
	words text.Vocabulary[cnf.Lit]
	word  func(kind.Assignment) string
	// isWordy is true if word gives long phrases, of which a sentence can hold only a few.
	isWordy bool

	// isSettled, if set, reports whether a literal is true at the top level.
	isSettled func(cnf.Lit) bool
}

func (t *tracer) newReader(ctx context.Context, f *cnf.Formula, units *dpll.Propagator) *reader {
	r := &reader{
		formula: f, units: units, board: t.positions, word: t.Word, isWordy: t.isWordy,
		isForeign: t.foreign != nil, twinsShareVariables: t.foreign == nil || t.foreign.IsExport,
	}
	r.ended = func(iteration int) bool { return pace.Ended(ctx, iteration) }
	r.assignments = r.board.AssignmentsOf(ctx, f)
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
	r.words = text.Vocabulary[cnf.Lit]{Name: name, Values: func(topic string) (values []string) {
		for _, v := range r.open(byTopic()[topic]) {
			_, value := text.Topic(name(v))
			values = append(values, value)
		}
		return values
	}}
	if !r.isForeign { // Traits parse the names that our own encoders give.
		r.words.Traits = t.puzzle.Words.Traits
	}
	return r
}

// open leaves out the literals that are false at the top level, unless all of them are.
func (r *reader) open(lits []cnf.Lit) []cnf.Lit {
	isFalse := func(lit cnf.Lit) bool { return r.isSettled != nil && r.isSettled(-lit) }
	if open := slices.DeleteFunc(slices.Clone(lits), isFalse); len(open) > 0 {
		return open
	}
	return lits
}

func (r *reader) stats(request search.Request) search.Stats {
	f := r.formula
	return search.Stats{Solver: request.Solver, Encoding: f.Source.Encoding, Variables: f.NumVars(), Clauses: f.NumClauses()}
}

func (r *reader) wordsOf(clause []cnf.Lit) string {
	switch {
	case len(clause) == 0 && r.isForeign:
		return "The empty clause: the clauses contradict each other, so the formula has no model"
	case len(clause) == 0:
		return "The empty clause: the clauses contradict each other, so there is no solution"
	}
	return r.words.Implication(clause)
}

// placesOf returns the places that a clause is about, directly or through an auxiliary variable.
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

// placesNear returns for each auxiliary variable the places with which it shares a short clause.
func (r *reader) placesNear() [][]kind.Place {
	const short = 3
	near := make([][]kind.Place, r.formula.NumVars()+1)
	placeOf := make([]kind.Place, len(near)) // Each place is stored plus 1, so that 0 means none.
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
				v, place := clause[i].Var(), placeOf[other.Var()]-1
				if placeOf[v] == 0 && place >= 0 && !slices.Contains(near[v], place) {
					near[v] = append(near[v], place)
				}
			}
		}
	}
	return near
}

// step describes the literals of the trail from an index on, and how the puzzle then stands. It also
// returns the assignments that those literals make.
func (r *reader) step(event Event, from int) (s Step, newlyMade kind.Position) {
	s = Step{
		Event: event, Assignments: []string{}, RuledOut: []string{},
		Left: make([][]kind.Assignment, len(r.board.Places())), Auxiliaries: r.trueAuxiliaries,
	}
	for i, v := range r.assigning {
		if r.ended(i) {
			return s, nil
		}
		if assignment := r.assignments[v]; !r.units.Holds(-v.Lit()) {
			s.Left[assignment.Place] = append(s.Left[assignment.Place], assignment)
		}
	}
	var made kind.Position
	for i, lit := range r.units.Trail {
		if r.ended(i) {
			return s, nil
		}
		switch assignment, isAssignment := r.assignments[lit.Var()]; {
		case !isAssignment:
		case lit > 0:
			if r.twinsShareVariables {
				assignment = r.board.Choose(made, assignment.Place, assignment.Content)
			}
			if made = append(made, assignment); i >= from {
				s.Assignments, newlyMade = append(s.Assignments, r.board.Spell(assignment)), append(newlyMade, assignment)
			}
		case r.isForeign && slices.Contains(s.Left[assignment.Place], assignment):
			// A map may have several variables for rotations that look the same, and one is still open.
		case i >= from:
			s.RuledOut, s.Struck = append(s.RuledOut, r.board.Spell(assignment)), append(s.Struck, assignment)
		}
	}
	slices.Sort(s.RuledOut)
	s.RuledOut = slices.Compact(s.RuledOut)
	for _, assignment := range made {
		if _, isFilled := s.Position.At(assignment.Place); !isFilled && assignment.Rotation != kind.AnyRotation {
			s.Position = append(s.Position, assignment)
		}
	}
	return s, newlyMade
}

func (r *reader) trueAuxiliaries(yield func(name string) bool) {
	for _, lit := range r.units.Trail {
		if _, isAssignment := r.assignments[lit.Var()]; lit > 0 && !isAssignment && !yield(r.words.Name(lit)) {
			return
		}
	}
}

// forced returns the step for a round of unit propagation, which starts at an index of the trail.
func (r *reader) forced(depth, from int) Step {
	const maxPhrases = 2
	s, made := r.step(Forced, from)
	s.Depth = depth
	var forces, done []string
	for _, assignment := range made {
		forces = append(forces, r.word(assignment))
	}
	if r.isWordy && len(forces) > maxPhrases {
		done = append(done, "fills "+text.Count(len(forces), "place"))
	} else if forces != nil {
		done = append(done, "forces "+text.List(forces, "and"))
	}
	var news []string // It goes without saying that a filled place has no other value.
	for i, assignment := range s.Struck {
		if r.ended(i) {
			return s
		}
		if _, isFilled := s.Position.At(assignment.Place); !isFilled {
			news = append(news, r.word(assignment))
		}
	}
	slices.Sort(news)
	if news = slices.Compact(news); r.isWordy && len(news) > maxPhrases {
		done = append(done, fmt.Sprintf("rules out %d ways to fill the empty places", len(news)))
	} else if news != nil {
		done = append(done, "rules out "+Few(news, "values for the empty places"))
	}
	switch auxiliaries := len(r.units.Trail) - from - len(s.Struck); {
	case done != nil:
	case auxiliaries > 0:
		done = append(done, "sets "+text.Count(auxiliaries, "auxiliary variable")+", but rules out nothing for the empty places")
	case s.Struck != nil:
		done = append(done, "rules out nothing for the empty places")
	default:
		done = append(done, "forces nothing")
	}
	s.Text = fmt.Sprintf("Propagation %s.", strings.Join(done, ", and "))
	if depth == 0 {
		s.Text = "Before any guess, p" + s.Text[1:]
	}
	return s
}

// Few lists a few assignments. If there are many, it gives only their number and a noun.
func Few(assignments []string, many string) string {
	const maxListed = 12
	if len(assignments) > maxListed {
		return fmt.Sprint(len(assignments), " ", many)
	}
	return strings.Join(assignments, ", ")
}

// showStart shows step 0, which is what the formula forces before any decision.
func (t *tracer) showStart(r *reader) {
	if t.Events = 1; t.Next <= 0 {
		s := r.forced(0, 0)
		s.Decided = []kind.Place{}
		t.show(s)
	}
}
