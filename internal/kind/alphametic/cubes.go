package alphametic

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A formula that knows some digits is smaller, and so are its conflicts. That repays
// the encoding of many such formulas only on a hard puzzle, or one with many solutions.
const (
	lettersWithoutCubes = 7  // in products; each further one gets a level of cubes
	maxCubeLevels       = 2  // a third costs more to encode than it saves
	maxCubedSymbols     = 40 // likewise for longer words
	unitsWeight         = 4  // a last letter settles more of the low columns than another
)

// cut gives each digit to the busiest letter that earlier cuts have left.
func (p adapter) cut(depth int) (cubes []adapter) {
	letters := p.busiestLetters()
	if depth >= len(letters) {
		return nil
	}
	for digit := range p.Options().Base {
		if digit == 0 && p.Nonzero(letters[depth]) {
			continue
		}
		cubes = append(cubes, adapter{System: p.Where(equations.Letter(letters[depth]), alphametic.Equal, p.Number(big.NewInt(int64(digit))))})
	}
	return cubes
}

func tablesOf(cubes []adapter) (tables []*kind.Puzzle) {
	for _, cube := range cubes {
		tables = append(tables, cube.table())
	}
	return tables
}

// busiestLetters keeps those of earlier cuts in front, since a cut adds to their weight.
func (p adapter) busiestLetters() []alphametic.Letter {
	weights := make([]int, len(p.Letters()))
	eachWord(p.System, func(word []alphametic.Symbol) {
		for i, s := range word {
			if !s.IsDigit && i == len(word)-1 {
				weights[s.Letter] += unitsWeight
			} else if !s.IsDigit {
				weights[s.Letter]++
			}
		}
	})
	return slices.DeleteFunc(byFallingScore[alphametic.Letter](weights), func(l alphametic.Letter) bool { return p.Letters()[l] == alphametic.Wildcard })
}

// productCubes returns nil unless the puzzle is one equation with products on both sides.
func (p adapter) productCubes() []*kind.Puzzle {
	first, symbols := p.Conditions()[0], 0
	eachWord(p.System, func(word []alphametic.Symbol) { symbols += len(word) })
	if len(p.Conditions()) > 1 || first.Relation != alphametic.Equal || symbols > maxCubedSymbols ||
		!multipliesLetters(first.Left) || !multipliesLetters(first.Right) {
		return nil
	}
	cubes, levels := []adapter{p}, min(len(p.busiestLetters())-lettersWithoutCubes, maxCubeLevels)
	for depth := range levels {
		var finer []adapter
		for _, cube := range cubes {
			parts := cube.cut(depth)
			finer = append(finer, parts...)
			if parts == nil {
				return nil
			}
		}
		cubes = finer
	}
	return tablesOf(cubes)
}

func multipliesLetters(e alphametic.Expr) bool {
	factors := 0
	for _, arg := range e.Args {
		if arg.Op != alphametic.Word || slices.ContainsFunc(arg.Symbols, func(s alphametic.Symbol) bool { return !s.IsDigit }) {
			factors++
		}
	}
	return e.Op == alphametic.Product && factors > 1
}
