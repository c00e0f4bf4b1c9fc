// Package game keeps track of a puzzle that someone fills in by hand. The puzzle's kind applies
// each move; a game only keeps the list.
package game

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Game plays lists of moves on one puzzle. It remembers the last, so that one more move is cheap.
type Game struct {
	kind.Positions
	hinter hinter

	moves  []string
	states []State // states holds the state before each move, and after the last.
}

// A State is how a game stands.
type State struct {
	Position kind.Position
	Hints    []kind.Hint
	Left     [][]int // Left holds the digits that the clues, hints and entries allow in each place.
	Clashes  []kind.Clash
	IsSolved bool
	// Notice tells the player which hints the last move removed. It is empty if there were none.
	Notice string
}

// New starts a game, with what the puzzle gives filled in. Any rotation of a solution wins it.
func New(p *kind.Puzzle) (*Game, error) {
	if p = p.EveryRotation().Puzzle; p.Paper == nil && p.Tiles == nil {
		return nil, p.Kind.Lacks("game")
	}
	positions := p.Positions()
	g := &Game{Positions: positions, states: []State{{Position: positions.Start()}}}
	if p.Paper != nil {
		g.hinter = &coaching{puzzle: p, coach: p.Paper.Coach()}
	} else {
		g.hinter = &prompting{Positions: positions, Tiles: p.Tiles, givens: p.Givens}
	}
	return g, nil
}

func (s State) insight() kind.Insight {
	if len(s.Hints) == 0 {
		return nil
	}
	return s.Hints[len(s.Hints)-1].Insight
}

// Play returns the state after some moves, and the moves as they are to be stored.
//
// A move is an assignment such as "S=9", "-S" to empty that place, or "h" for a hint. A stored hint
// is followed by what it changed, as in "h/S=9/-E", so that its entries stand even if a later
// release would give another hint.
func (g *Game) Play(ctx context.Context, moves []string) (s State, stored []string, err error) {
	same := 0
	for same < min(len(moves), len(g.moves)) && moves[same] == g.moves[same] {
		same++
	}
	g.moves, g.states = g.moves[:same], g.states[:same+1]
	for i, move := range moves[same:] {
		s, move, err = g.play(ctx, g.states[len(g.states)-1], move)
		if err != nil {
			return s, nil, fmt.Errorf("move %d: %w", same+i+1, err)
		}
		g.moves, g.states = append(g.moves, move), append(g.states, s)
	}
	s = g.states[len(g.states)-1]
	s.Left, s.Clashes = g.hinter.left(s), g.Clashes(s.Position)
	if s.Clashes == nil && len(s.Position) == len(g.Places()) {
		clash, err := kind.Blame(ctx, g, s.Position)
		if err != nil {
			return s, nil, err
		}
		s.IsSolved = clash.Text == ""
		if !s.IsSolved {
			s.Clashes = []kind.Clash{clash}
		}
	}
	return s, slices.Clone(g.moves), nil
}

func (g *Game) play(ctx context.Context, s State, typed string) (_ State, stored string, err error) {
	words, isHint := strings.Split(typed, "/"), typed == "h" || strings.HasPrefix(typed, "h/")
	var moves []kind.Move
	var spelled []string
	before := s
	if isHint {
		hint, err := g.hinter.hint(ctx, s)
		if err != nil {
			return s, "", err
		}
		s.Hints, words, spelled = append(slices.Clip(s.Hints), hint), words[1:], []string{"h"}
		if typed == "h" {
			moves = hint.Moves
		}
	}
	for _, word := range slices.DeleteFunc(words, func(word string) bool { return word == "" }) {
		move, err := g.readMove(word)
		if err != nil {
			return s, "", fmt.Errorf("%s does not fit this puzzle", text.Quote(word))
		}
		moves = append(moves, move)
	}
	if isHint {
		hint := &s.Hints[len(s.Hints)-1]
		if !slices.EqualFunc(moves, hint.Moves, func(a, b kind.Move) bool { return g.spellMove(a) == g.spellMove(b) }) {
			if *hint, err = g.hinter.retell(ctx, before, moves, *hint); err != nil {
				return s, "", err
			}
		}
		hint.Moves, hint.Outcome = moves, g.outcomeOf(s.Position, moves)
	}
	for _, move := range moves {
		// A move against a clue changes nothing. Links of version 1 can hold such moves.
		if after, err := g.Apply(s.Position, move); err == nil {
			s.Position = after
		}
		spelled = append(spelled, g.spellMove(move))
	}
	s = g.withoutUnfounded(s)
	if isHint && moves == nil {
		return s, "h/", nil
	}
	return s, strings.Join(spelled, "/"), nil
}

func (g *Game) outcomeOf(at kind.Position, moves []kind.Move) string {
	for _, m := range moves {
		if entry, isFilled := at.At(m.Place); m.IsWithdrawal && isFilled {
			return "Your " + g.hinter.describe(entry) + " is taken out."
		}
	}
	return ""
}

// withoutUnfounded removes the first hint that relied on an entry which is gone, all later hints,
// and the digits that they filled in.
func (g *Game) withoutUnfounded(s State) State {
	s.Notice = ""
	isGone := func(c kind.Assignment) bool { return !slices.Contains(s.Position, c) }
	first := slices.IndexFunc(s.Hints, func(h kind.Hint) bool { return slices.ContainsFunc(h.Rests, isGone) })
	if first < 0 {
		return s
	}
	for _, hint := range s.Hints[first:] {
		for _, m := range hint.Moves {
			if !m.IsWithdrawal && !isGone(m.Assignment) {
				s.Position = s.Position.Without(m.Place)
			}
		}
	}
	relied := s.Hints[first].Rests
	removed := "it is"
	if later := len(s.Hints) - first - 1; later > 0 {
		removed = "it and the " + text.Count(later, "later hint") + " are"
	}
	s.Notice = fmt.Sprintf("Hint %d relied on %s, so %s taken back, with any digits that came from there.",
		first+1, g.hinter.describe(relied[slices.IndexFunc(relied, isGone)]), removed)
	s.Hints = s.Hints[:first]
	return s
}

func (g *Game) spellMove(m kind.Move) string {
	if m.IsWithdrawal {
		return "-" + g.Places()[m.Place]
	}
	return g.Spell(m.Assignment)
}

func (g *Game) readMove(word string) (m kind.Move, err error) {
	word = g.fromVersion1(word)
	if name, isWithdrawal := strings.CutPrefix(word, "-"); isWithdrawal && slices.Contains(g.Places(), name) {
		return kind.Move{Assignment: kind.Assignment{Place: kind.Place(slices.Index(g.Places(), name))}, IsWithdrawal: true}, nil
	}
	m.Assignment, err = g.ReadAssignment(word)
	return m, err
}

// fromVersion1 converts a move from a link of version 1, in which "3:7" put the digit 7 in slot 3
// and "3:" emptied that slot.
func (g *Game) fromVersion1(word string) string {
	left, right, isOld := strings.Cut(word, ":")
	slot, slotErr := strconv.ParseUint(left, 10, 16)
	digit, digitErr := strconv.ParseUint(right, 10, 8)
	switch {
	case !isOld || slotErr != nil || int(slot) >= len(g.Places()):
		return word
	case digitErr == nil:
		return g.Places()[slot] + "=" + kind.Digit(cnf.Value(digit))
	case right == "":
		return "-" + g.Places()[slot]
	}
	return word
}
