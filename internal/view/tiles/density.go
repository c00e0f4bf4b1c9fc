package tiles

import (
	"maps"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// IsLoose reports whether a board is likely to have countless assemblies, and
// not just the few that it was made with.
func IsLoose(p *jigsaw.Puzzle) bool {
	const many = 1e6
	if o := p.Options(); o.NoFrame || o.NoTurn || o.Opposite {
		return logAssembliesByAnyRules(New(p)) > math.Log(many)
	}
	return logAssemblies(p) > math.Log(many)
}

// logAssembliesByAnyRules is rougher: it takes each seam to match by itself.
func logAssembliesByAnyRules(b *Board) (logCount float64) {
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
	for cell := range b.Cells() { // on average, 1/e of a cell's tiles are still free
		logCount += math.Log(float64(len(b.Fitting(cell))) / math.E)
	}
	return logCount + float64(grid.Grid{Rows: b.Rows, Cols: b.Cols}.Seams())*math.Log(4*matches/(edges*edges))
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

// logChance compares the ways to match edges within colours with all the ways.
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
