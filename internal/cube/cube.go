// Package cube divides a puzzle's search into cubes, as in cube-and-conquer. A cube is a partial
// assignment; the cubes are disjoint and together cover every solution.
//
// A puzzle supplies a [Rule] for branching. The package grows a tree of cubes from it, and deals
// the leaves out to shards, each of which gets a [Region]. The split depends only on the puzzle and
// never on a solver or an encoding, so shards that were solved in different ways fit together.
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
	// Slots are branched on in this order. They never include all of a puzzle's slots, so some
	// search is always left to the solver.
	Slots []cnf.Slot

	// Next appends the possible values of the first slot that the cube leaves open. They may come
	// in any order and with repeats. It may leave out only values that no solution has.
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
	index, _ := strconv.Atoi(k) // A failure gives 0, which is refused below.
	count, _ := strconv.Atoi(n)
	shard := Shard{index, count}
	if !shard.IsValid() {
		return Shard{}, fmt.Errorf("a shard must be K/N with 1 <= K <= N <= %d, not %q", MaxShards, s)
	}
	return shard, nil
}

// IsValid reports whether s is a part; the zero value is not.
func (s Shard) IsValid() bool { return 1 <= s.Index && s.Index <= s.Count && s.Count <= MaxShards }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }
