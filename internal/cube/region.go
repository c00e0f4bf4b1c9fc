package cube

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A Region is a set of cubes of equal length, in ascending order. Each gives values to the first of
// Slots.
type Region struct {
	Slots []cnf.Slot
	Cubes []Cube
}

// Part returns the i-th of n runs of neighbouring cubes, from 0.
func (r Region) Part(i, n int) Region {
	return Region{r.Slots, r.Cubes[len(r.Cubes)*i/n : len(r.Cubes)*(i+1)/n]}
}

// Contains reports whether a solution, given as all its values, lies in r.
func (r Region) Contains(values []cnf.Value) bool {
	path := make(Cube, len(r.Slots))
	for i, slot := range r.Slots {
		path[i] = values[slot]
	}
	_, found := slices.BinarySearchFunc(r.Cubes, path, func(cube, path Cube) int {
		return slices.Compare(cube, path[:len(cube)])
	})
	return found
}

// EachBranch visits the tree that the cubes form: every proper prefix of a cube,
// with the values that follow it in r.
func (r Region) EachBranch(visit func(prefix Cube, next []cnf.Value)) {
	if len(r.Cubes) == 0 {
		visit(nil, nil)
		return
	}
	var walk func(cubes []Cube, depth int)
	walk = func(cubes []Cube, depth int) {
		if len(cubes[0]) == depth {
			return
		}
		var next []cnf.Value
		for start, end := 0, 0; start < len(cubes); start = end {
			for end < len(cubes) && cubes[end][depth] == cubes[start][depth] {
				end++
			}
			next = append(next, cubes[start][depth])
			walk(cubes[start:end], depth+1)
		}
		visit(cubes[0][:depth], next)
	}
	walk(r.Cubes, 0)
}
