package cube

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

const (
	cubesPerShard = 64 // This is enough for their very uneven costs to average out.
	minCubes      = 4096
	maxCubes      = 1 << 19
)

// Deal returns the regions of all the shards of a run.
func (r Rule) Deal(ctx context.Context, shards int) ([]Region, error) {
	regions := slices.Repeat([]Region{{Slots: r.Slots}}, shards)
	r.deal(ctx, shards, func(shard int, t tree, leaf node) {
		regions[shard].Cubes = append(regions[shard].Cubes, t.cube(leaf, nil))
	})
	return regions, ctx.Err()
}

// Region returns the cubes of one shard, or all of them for the zero Shard.
func (r Rule) Region(ctx context.Context, s Shard) (Region, error) {
	region := Region{Slots: r.Slots}
	r.deal(ctx, max(s.Count, 1), func(shard int, t tree, leaf node) {
		if shard == max(s.Index-1, 0) {
			region.Cubes = append(region.Cubes, t.cube(leaf, nil))
		}
	})
	return region, ctx.Err()
}

// deal hands out neighbouring cubes in rounds, one to each shard, since neighbours cost about the
// same. Each round starts at a random shard, so that no pattern in the costs favours one.
func (r Rule) deal(ctx context.Context, shards int, give func(shard int, t tree, leaf node)) {
	t := r.grow(ctx, min(max(minCubes, cubesPerShard*shards), maxCubes))
	source := random.New(Version)
	for round := range slices.Chunk(t[len(t)-1], shards) {
		start := source.Below(shards)
		for i, leaf := range round {
			give((start+i)%shards, t, leaf)
		}
	}
}

// A tree holds the nodes at each depth, the root's first. Every shard has to
// grow all of it, so only the cubes that it gets are spelled out.
type tree [][]node

type node struct {
	parent int
	value  cnf.Value
}

// cube returns the path to a node at the greatest depth, in the buffer if it fits.
func (t tree) cube(n node, buffer Cube) Cube {
	cube := slices.Grow(buffer[:0], len(t)-1)[:len(t)-1]
	for depth := len(cube) - 1; depth >= 0; depth-- {
		cube[depth], n = n.value, t[depth][n.parent]
	}
	return cube
}

// grow branches slot by slot, until there are enough cubes or one more slot
// would give far too many. It stops short if the context ends.
func (r Rule) grow(ctx context.Context, enough int) tree {
	t := tree{{{}}}
	var cube Cube
	var values []cnf.Value
	for range r.Slots {
		level := t[len(t)-1]
		if len(level) >= enough {
			break
		}
		deeper := make([]node, 0, 2*len(level))
		for parent, n := range level {
			cube = t.cube(n, cube)
			values = r.Next(values[:0], cube)
			slices.Sort(values)
			for _, value := range slices.Compact(values) {
				deeper = append(deeper, node{parent, value})
			}
			if len(deeper) > 2*maxCubes || pace.Err(ctx) != nil {
				return t
			}
		}
		t = append(t, deeper)
	}
	return t
}
