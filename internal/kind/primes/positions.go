package primes

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func (adapter) slotName(slot cnf.Slot) string { return cellName(int(slot)) }

type positions struct {
	kind.DigitPositions
	puzzle primes.Puzzle
	primes func() []primes.Prime
}

func (p adapter) positions() kind.Positions {
	digits := kind.DigitPositions{Puzzle: Of(p.Puzzle), Given: kind.Position{kind.DigitAt(0, p.Corner)}}
	return positions{digits, p.Puzzle, sync.OnceValue(p.Primes)}
}

var claimShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(r\d+c\d+)=(\d+)$`) })

func (p positions) ReadClaim(claim string) (kind.Claim, error) {
	parts := claimShape().FindStringSubmatch(strings.ToLower(claim))
	if parts == nil {
		return kind.Claim{}, kind.ErrNoClaim
	}
	cell := slices.Index(p.Places(), parts[1])
	if cell < 0 || len(parts[2]) > 1 {
		return kind.Claim{}, errors.New("rows and columns count from 1 to 5, and a cell holds one digit")
	}
	return kind.DigitAt(cell, parts[2][0]-'0'), nil
}

// Clashes names the lines that no prime fits.
func (p positions) Clashes(at kind.Position) (clashes []kind.Clash) {
	for i, line := range primes.Lines() {
		pattern := []byte("_____")
		for place, cell := range line {
			if c, isFilled := at.At(kind.Place(cell)); isFilled {
				pattern[place] = '0' + byte(c.Value)
			}
		}
		if string(pattern) != "_____" && !slices.ContainsFunc(p.primes(), func(prime primes.Prime) bool { return fits(prime, pattern) }) {
			clashes = append(clashes, kind.Clash{
				Text:   fmt.Sprintf("No prime with the digit sum %d fits %s, %s.", p.puzzle.Sum, primes.LineName(i), pattern),
				Places: kind.Convert[kind.Place](line[:]),
			})
		}
	}
	return clashes
}

func (positions) Across() int { return 5 }

// Stuck names the lines through the cell that have a digit already.
func (p positions) Stuck(at kind.Position, place kind.Place) kind.Clash {
	clash, names := kind.Clash{Places: []kind.Place{place}}, []string(nil)
	for i, line := range primes.Lines() {
		places := kind.Convert[kind.Place](line[:])
		if slices.Contains(places, place) && slices.ContainsFunc(at, func(c kind.Claim) bool { return slices.Contains(places, c.Place) }) {
			names, clash.Places = append(names, primes.LineName(i)), append(clash.Places, places...)
		}
	}
	clash.Text = fmt.Sprintf("No digit in %s suits %s.", cellName(int(place)), cmp.Or(text.List(names, "and"), "its lines"))
	return clash
}

func fits(prime primes.Prime, pattern []byte) bool {
	for place, digit := range prime {
		if pattern[place] != '_' && pattern[place] != '0'+byte(digit) {
			return false
		}
	}
	return true
}

func (positions) Draw(at kind.Position, clashes []kind.Clash) *picture.Picture {
	return drawPicture(at, clashes)
}
