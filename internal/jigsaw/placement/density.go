package placement

import (
	"maps"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// IsUnderConstrained reports whether a board is likely to have countless assemblies, and
// not just the few that it was made with.
func IsUnderConstrained(p *jigsaw.Puzzle) bool {
	const many = 1e6
	return logExpected(p) > math.Log(many)
}

// Estimate returns, as powers of ten, how many assemblies pieces like these have by chance, and
// how many partial boards a search meets for each assembly.
func Estimate(p *jigsaw.Puzzle) (assemblies, effort float64) {
	last, peak := logPartials(New(p))
	return logExpected(p) / math.Ln10, (peak - max(0, last)) / math.Ln10
}

func logExpected(p *jigsaw.Puzzle) float64 {
	if o := p.Options(); o.NoFrame || o.NoTurn || o.Opposite {
		last, _ := logPartials(New(p))
		return last
	}
	return logAssemblies(p)
}

// logPartials estimates the number of partial boards cell by cell, and returns the logarithms of
// its last and its greatest value. It is rougher than logAssemblies, since it treats the seams as
// independent.
func logPartials(b *Board) (last, peak float64) {
	ahead, behind := map[jigsaw.Edge]float64{}, map[jigsaw.Edge]float64{}
	var edges, matches float64
	for _, t := range b.Tiles {
		for side, edge := range t.Seams {
			if edge == jigsaw.Border && !b.Open {
				continue
			}
			edges++
			if grid.Side(side).IsAhead() {
				matches, ahead[edge] = matches+behind[edge], ahead[edge]+1
			} else {
				matches, behind[edge] = matches+ahead[edge], behind[edge]+1
			}
		}
	}
	// Cells with the same number of borders draw on the same pieces, and each uses one up.
	var cells, filled [5]float64
	shapeAt := func(cell grid.Cell) (borders int) {
		for _, isBorder := range b.bordersAt(cell) {
			if isBorder {
				borders++
			}
		}
		return borders
	}
	for cell := range b.Cells() {
		cells[shapeAt(cell)]++
	}
	for _, cell := range b.ShortLines() {
		shape := shapeAt(cell)
		last += math.Log(float64(len(b.Fitting(cell))) * (1 - filled[shape]/cells[shape]))
		filled[shape]++
		for _, side := range [2]grid.Side{grid.Top, grid.Left} {
			if !b.Rims(cell)[side] {
				last += math.Log(4 * matches / (edges * edges))
			}
		}
		peak = max(peak, last)
	}
	return last, peak
}

// logAssemblies estimates the assemblies as the ways to lay the pieces out,
// times the chance that their edges, dealt at random, pair up.
func logAssemblies(p *jigsaw.Puzzle) float64 {
	var logCount float64
	var byBorders [5]int
	inner, alongRim := map[jigsaw.Edge]int{}, map[jigsaw.Edge]int{}
	for _, class := range p.Classes() {
		copies, borders := len(class.Numbers), 0
		for side, edge := range class.Face {
			switch {
			case edge == jigsaw.Border:
				borders++
			case class.Face[(side+1)%4] == jigsaw.Border:
				alongRim[edge] += copies
			case class.Face[(side+3)%4] != jigsaw.Border:
				inner[edge] += copies
			}
		}
		byBorders[borders] += copies
		logCount -= logFactorial(copies)
		if borders == 0 {
			logCount += float64(copies) * math.Log(float64(len(class.Face.Turns())))
		}
	}
	for _, pieces := range byBorders {
		logCount += logFactorial(pieces)
	}
	logPairings := func(edges int) float64 { return logFactorial(edges) - logFactorial(edges/2) }
	return logCount + logChance(inner, logPairings) + logChance(alongRim, logFactorial)
}

// logChance returns the logarithm of the probability that a random matching of edges keeps within
// colours.
func logChance(edges map[jigsaw.Edge]int, logWays func(int) float64) (chance float64) {
	total := 0
	for _, colour := range slices.Sorted(maps.Keys(edges)) {
		chance += logWays(edges[colour])
		total += edges[colour]
	}
	return chance - logWays(total)
}

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log
}
