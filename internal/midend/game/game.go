// Package game keeps track of a puzzle that someone fills in by hand.
package game

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// mostSolutions is how many a puzzle may have and still get hints.
const mostSolutions = 2000

// A Game plays lists of moves on one puzzle. It remembers the last, so that one more move is cheap.
type Game struct {
	puzzle    kind.Playable
	coach     kind.Coach
	solutions []kind.Values
	isDecided bool

	moves  []string
	states []State // before each move, and after the last
}

// A State is how a game stands.
type State struct {
	Entries  []kind.Entry // the oldest first
	Hints    []kind.Hint
	Left     [][]int // for each slot, as far as the clues, hints and entries show
	Clashes  []kind.Clash
	IsSolved bool

	insight kind.Insight
}

// New starts a game, with the slots filled that the clues settle.
func New(p kind.Playable) *Game {
	g := &Game{puzzle: p, coach: p.Coach(), states: make([]State, 1)}
	for slot, left := range g.coach.Left(nil, nil) {
		if len(left) == 1 {
			g.states[0].put(kind.Entry{Slot: cnf.Slot(slot), Value: cnf.Value(left[0])})
		}
	}
	return g
}

func (s *State) clear(slot cnf.Slot) {
	s.Entries = slices.DeleteFunc(slices.Clone(s.Entries), func(e kind.Entry) bool { return e.Slot == slot })
}

func (s *State) put(e kind.Entry) {
	s.clear(e.Slot)
	s.Entries = append(s.Entries, e)
}

// Play returns the state after some moves, and the moves as they are to be stored.
//
// A move is "3:7" to put the value 7 in slot 3, "3:" to clear it, or "h" for a hint. A stored hint is followed
// by what it changed, as in "h/3:7/4:", so that its entries stand even if a later release would give another.
func (g *Game) Play(ctx context.Context, moves []string) (s State, stored []string, err error) {
	same := 0
	for same < min(len(moves), len(g.moves)) && moves[same] == g.moves[same] {
		same++
	}
	g.moves, g.states = g.moves[:same], g.states[:same+1]
	for i, move := range moves[same:] {
		if s, move, err = g.apply(ctx, g.states[len(g.states)-1], move); err != nil {
			return s, nil, fmt.Errorf("move %d: %w", same+i+1, err)
		}
		g.moves, g.states = append(g.moves, move), append(g.states, s)
	}
	s = g.states[len(g.states)-1]
	if s.Left, s.Clashes = g.coach.Left(s.insight, s.Entries), g.coach.Clashes(s.Entries); len(s.Entries) == g.puzzle.Slots() {
		values := make(kind.Values, len(s.Entries))
		for _, e := range s.Entries {
			values[e.Slot] = e.Value
		}
		_, fault := g.puzzle.Solution(ctx, values)
		if s.IsSolved = fault == nil; fault != nil && s.Clashes == nil {
			s.Clashes = []kind.Clash{{Text: "That is no solution: " + fault.Error() + "."}}
		}
	}
	return s, slices.Clone(g.moves), ctx.Err()
}

func (g *Game) apply(ctx context.Context, s State, move string) (_ State, stored string, err error) {
	changes := strings.Split(move, "/")
	if changes[0] == "h" {
		hint, err := g.hint(ctx, s)
		if err != nil {
			return s, "", err
		}
		if s.Hints, s.insight, changes = append(slices.Clip(s.Hints), hint), hint.Insight, changes[1:]; move == "h" {
			changes = changesOf(hint)
		}
		move = "h/" + strings.Join(changes, "/")
	}
	for _, change := range changes {
		left, right, isChange := strings.Cut(change, ":")
		slot, slotErr := strconv.Atoi(left)
		value, valueErr := strconv.Atoi(cmp.Or(right, "0"))
		switch {
		case change == "":
		case !isChange || slotErr != nil || valueErr != nil || slot < 0 || slot >= g.puzzle.Slots() || value < 0 || value >= g.puzzle.Base():
			return s, "", fmt.Errorf("%s does not fit this puzzle", text.Quote(change))
		case right == "":
			s.clear(cnf.Slot(slot))
		default:
			s.put(kind.Entry{Slot: cnf.Slot(slot), Value: cnf.Value(value)})
		}
	}
	return s, move, nil
}

func changesOf(hint kind.Hint) (changes []string) {
	for _, slot := range hint.Wrong {
		changes = append(changes, fmt.Sprint(slot, ":"))
	}
	for _, e := range hint.Settled {
		changes = append(changes, fmt.Sprint(e.Slot, ":", e.Value))
	}
	return changes
}

// hint has gophersat find the solutions first, against which the coach holds each line.
func (g *Game) hint(ctx context.Context, s State) (kind.Hint, error) {
	if !g.isDecided {
		g.solutions = nil
		_, err := search.Run(ctx, g.puzzle, search.Request{Solver: search.Gophersat, Limit: mostSolutions + 1}, func(s kind.Solution) error {
			g.solutions = append(g.solutions, s.Values())
			return nil
		})
		if g.isDecided = err == nil; err != nil {
			return kind.Hint{}, err
		}
	}
	excuse := "This puzzle has no solution, so no hint leads to one."
	if len(g.solutions) > mostSolutions {
		excuse = fmt.Sprintf("This puzzle has more than %d solutions, which is too many for hints.", mostSolutions)
	} else if g.solutions != nil {
		return g.coach.Hint(ctx, g.solutions, s.Entries, s.insight)
	}
	return kind.Hint{Step: kind.Step{Text: excuse, Opening: excuse, Trial: true}}, nil
}
