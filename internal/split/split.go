// Package split cuts a puzzle's search into cubes: partial assignments that are
// disjoint and together cover every solution.
//
// It looks only at the puzzle, never at a solver or an encoding, so shards that
// were solved in different ways fit together.
package split

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/random"
)

// Version is recorded in shard results. Any change to which cubes there are, or
// to which shard gets them, needs a new one.
const Version = 1

// MaxShards bounds the memory that a split takes.
const MaxShards = 100_000

const (
	cubesPerShard = 256 // enough for their very uneven costs to average out
	fewestCubes   = 4096
	mostCubes     = 1 << 21
)

// A Slot is one unknown of a puzzle, numbered as in a formula's facts.
type Slot int

// A Value is what a slot holds.
type Value int

// A Cube holds values for the first few slots of a split.
type Cube []Value

// A Rule says how to branch on a puzzle.
type Rule struct {
	// Slots are branched on in this order. They are never all of a puzzle's
	// slots, so the search is left to the solver.
	Slots []Slot

	// Next returns, in ascending order, values for the slot after the cube. It
	// leaves out only values that no solution has.
	Next func(Cube) []Value
}

// A Region is a set of cubes, in ascending order.
type Region struct {
	Slots []Slot
	Cubes []Cube
}

// A Shard is part Index of Count, from 1. The zero value is the whole search.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// ParseShard reads "K/N".
func ParseShard(s string) (Shard, error) {
	k, n, _ := strings.Cut(s, "/")
	index, _ := strconv.Atoi(k) // 0 is refused below
	count, _ := strconv.Atoi(n)
	shard := Shard{index, count}
	if !shard.IsValid() {
		return Shard{}, fmt.Errorf("a shard is K/N with 1 <= K <= N <= %d, not %q", MaxShards, s)
	}
	return shard, nil
}

// IsValid reports whether s is a part; the zero value is not.
func (s Shard) IsValid() bool { return 1 <= s.Index && s.Index <= s.Count && s.Count <= MaxShards }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Deal returns the regions of all the shards of a run.
func (r Rule) Deal(shards int) []Region {
	cubes := r.cubes(min(max(fewestCubes, cubesPerShard*shards), mostCubes))
	regions := slices.Repeat([]Region{{Slots: r.Slots}}, shards)
	// Neighbouring cubes cost about the same, so each shard gets one from each
	// round. A random start keeps a pattern in the cubes from favouring any.
	source := random.New(Version)
	for round := range slices.Chunk(cubes, shards) {
		start := source.Below(shards)
		for i, cube := range round {
			region := &regions[(start+i)%shards]
			region.Cubes = append(region.Cubes, cube)
		}
	}
	return regions
}

// Region returns the cubes of one shard, or all of them for the zero Shard.
func (r Rule) Region(s Shard) Region {
	return r.Deal(max(s.Count, 1))[max(s.Index, 1)-1]
}

// cubes branches slot by slot until there are enough cubes or no more slots.
func (r Rule) cubes(enough int) []Cube {
	cubes := []Cube{{}}
	for depth := 0; depth < len(r.Slots) && len(cubes) < enough; depth++ {
		var deeper []Cube
		for i, cube := range cubes {
			if len(deeper) >= 2*mostCubes {
				return append(deeper, cubes[i:]...)
			}
			for _, value := range r.Next(cube) {
				deeper = append(deeper, append(append(make(Cube, 0, depth+1), cube...), value))
			}
		}
		cubes = deeper
	}
	return cubes
}

// Part returns the i-th of n runs of neighbouring cubes, from 0.
func (r Region) Part(i, n int) Region {
	return Region{r.Slots, r.Cubes[len(r.Cubes)*i/n : len(r.Cubes)*(i+1)/n]}
}

// Contains reports whether a solution, given as all its values, lies in r.
func (r Region) Contains(values []Value) bool {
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
func (r Region) EachBranch(visit func(prefix Cube, next []Value)) {
	if len(r.Cubes) == 0 {
		visit(nil, nil)
		return
	}
	var walk func(cubes []Cube, depth int)
	walk = func(cubes []Cube, depth int) {
		if len(cubes[0]) == depth {
			return
		}
		var next []Value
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
