// Package cube cuts a puzzle's search into cubes: partial assignments that are
// disjoint and together cover every solution.
//
// It looks only at the puzzle, never at a solver or an encoding, so shards that
// were solved in different ways fit together.
package cube

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Version is recorded in shard results. Any change to which cubes there are, or
// to which shard gets them, needs a new one.
const Version = 1

// MaxShards bounds the memory that a split takes.
const MaxShards = 100_000

// A Cube holds values for the first few slots of a split.
type Cube []cnf.Value

// A Rule says how to branch on a puzzle.
type Rule struct {
	// Slots are branched on in this order. They are never all of a puzzle's
	// slots, so the search is left to the solver.
	Slots []cnf.Slot

	// Next appends values for the slot after the cube, in any order and with
	// repeats. It leaves out only values that no solution has.
	Next func(values []cnf.Value, cube Cube) []cnf.Value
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
