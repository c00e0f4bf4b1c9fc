package alphametic

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// These constants tune cube-and-conquer. A formula in which some digits are fixed is smaller, and
// so are its learned clauses. That repays the cost of encoding many formulas only on a hard puzzle,
// or on one with many solutions.
const (
	lettersWithoutCubes = 7  // A product gets one level of cubes for each letter beyond this number.
	maxCubeLevels       = 2  // A third level costs more to encode than it saves.
	maxCubedSymbols     = 40 // On a longer puzzle, cubes cost more to encode than they save.
	unitsWeight         = 4  // A word's last letter weighs more, since it determines more of the low columns.
)

// cut returns one cube for each digit of the busiest letter that earlier cuts have not fixed.
func (p adapter) cut(depth int) (cubes []adapter) {
	letters := p.busiestLetters()
	if depth >= len(letters) {
		return nil
	}
	for digit := range p.Options().Base {
		if digit == 0 && p.Nonzero(letters[depth]) {
			continue
		}
		value := p.Number(big.NewInt(int64(digit)))
		cubes = append(cubes, adapter{System: p.Where(equations.Letter(letters[depth]), alphametic.Equal, value)})
	}
	return cubes
}

func tablesOf(cubes []adapter) (tables []*kind.Puzzle) {
	for _, cube := range cubes {
		tables = append(tables, cube.table())
	}
	return tables
}

// busiestLetters sorts the letters by how often they occur. The letters of earlier cuts stay in
// front, since the condition of a cut adds to their weight.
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
	isBlank := func(l alphametic.Letter) bool { return p.Letters()[l] == alphametic.Wildcard }
	return slices.DeleteFunc(byFallingScore[alphametic.Letter](weights), isBlank)
}

// productCubes divides a single equation with products on both sides into cubes. It returns nil for
// any other puzzle.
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
