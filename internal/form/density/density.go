// Package density tells loose jigsaws from tight ones, which call for different
// encodings and different searches.
package density

import (
	"maps"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// IsLoose reports whether a board is likely to have countless assemblies, and
// not just the few that it was made with.
func IsLoose(p *jigsaw.Puzzle) bool {
	const many = 1e6
	return logAssemblies(p) > math.Log(many)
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
		if logCount -= logFactorial(copies); borders == 0 {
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
