package main

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// boards returns square boards, a few for each number of letters.
func (b bench) boards(side, minLetters, maxLetters, seeds int, rules ...string) (boards []string) {
	for letters := minLetters; letters <= maxLetters; letters++ {
		for seed := 1; seed <= seeds; seed++ {
			boards = append(boards, b.board(side, side, letters, seed, rules...))
		}
	}
	return boards
}

func (b bench) board(rows, cols, letters, seed int, rules ...string) string {
	args := strings.Fields(fmt.Sprintf("generate jigsaw --size %dx%d --letters %d --seed %d", rows, cols, letters, seed))
	return b.run("", append(args, rules...)...).output
}

// beyondPruning returns the boards that pruning alone does not solve.
func (b bench) beyondPruning(boards []string) (left []string) {
	for i, r := range b.solveEach(boards, "solve", "jigsaw", pure) {
		if r.searched > 0 {
			left = append(left, boards[i])
		}
	}
	return left
}

// innerPins pins five pieces that have no border to inner cells of a board with 16 rows.
func innerPins(board string) (flags []string) {
	cells := []string{"r3c3", "r3c14", "r9c8", "r14c3", "r14c14"}
	for line := range strings.Lines(board) {
		if fields := strings.Fields(line); len(fields) == 5 && !slices.Contains(fields[1:], "0") && len(flags) < len(cells) {
			flags = append(flags, fmt.Sprintf("--pin=%s@%s", fields[0], cells[len(flags)]))
		}
	}
	return flags
}

func sums(count, addends, longest int) (puzzles []string) {
	for seed := range uint64(count) {
		puzzles = append(puzzles, testkit.PlantedSum(seed, addends, longest))
	}
	return puzzles
}

// products returns solvable puzzles of the form A*B=C or, with sides 2, A*B=C*D.
func products(count, sides int) (puzzles []string) {
	for seed := range uint64(count) {
		source := random.New(seed)
		spell := testkit.Cipher(source)
		word := func(x, y int) string { return spell(big.NewInt(int64(x * y))) }
		a, b, c, d := 11+source.Below(89), 11+source.Below(89), 11+source.Below(89), 11+source.Below(89)
		right := word(a*b, c*d)
		if sides == 2 {
			right = word(a, c) + "*" + word(b, d)
		}
		puzzles = append(puzzles, word(a, b)+"*"+word(c, d)+"="+right)
	}
	return puzzles
}

// workings returns long multiplications and divisions, each in letters and as a
// skeleton that shows about a third of its digits.
func workings(count int) (puzzles []string) {
	for seed := range uint64(count) {
		source := random.New(seed)
		x, y := 1000+source.Below(9000), 100+source.Below(900)
		for _, working := range []string{testkit.LongMultiplication(x, y), testkit.LongDivision(x*y+source.Below(y), y)} {
			spell := testkit.Cipher(source)
			inLetters := strings.Map(func(r rune) rune {
				if unicode.IsDigit(r) {
					return rune(spell(big.NewInt(int64(r - '0')))[0])
				}
				return r
			}, working)
			puzzles = append(puzzles, inLetters, testkit.Hide(source, working, 3))
		}
	}
	return puzzles
}

// shortWords returns words that share nine letters, so that nearly every sum of them must be searched.
func shortWords(count int) string {
	const letters = "aeinorstl"
	source := random.New(1)
	var list strings.Builder
	for range count {
		for range 3 + source.Below(3) {
			list.WriteByte(letters[source.Below(len(letters))])
		}
		list.WriteByte('\n')
	}
	return list.String()
}

const numberWords = `ONE=1 TWO=2 THREE=3 FOUR=4 FIVE=5 SIX=6 SEVEN=7 EIGHT=8 NINE=9 TEN=10 ELEVEN=11 TWELVE=12
THIRTEEN=13 FOURTEEN=14 FIFTEEN=15 SIXTEEN=16 SEVENTEEN=17 EIGHTEEN=18 NINETEEN=19 TWENTY=20 THIRTY=30
FORTY=40 FIFTY=50 SIXTY=60 SEVENTY=70 EIGHTY=80 NINETY=90`
