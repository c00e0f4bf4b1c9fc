package shard

import (
	"io"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// format is the version of a stored shard result.
const format = 1

// Info says which part of which puzzle a result covers.
type Info struct {
	Format int `json:"format"`
	Split  int `json:"split"`
	cube.Shard
	Limit  int64       `json:"limit"` // Limit is the number of solutions wanted, or 0 for all.
	Puzzle kind.Record `json:"puzzle"`
}

// A stored is the JSON of a shard's run.
type stored struct {
	present.Report
	Shard *Info `json:"shard"`
}

// Writer returns a function that writes a report as the result of a shard.
func Writer(p *kind.Puzzle, request search.Request) func(io.Writer, present.Report) error {
	info := &Info{Format: format, Split: cube.Version, Shard: request.Shard, Limit: request.Limit, Puzzle: p.Record()}
	return func(w io.Writer, report present.Report) error {
		if report.Status == present.Unsolvable { // One shard cannot tell that the whole puzzle is unsolvable.
			report.Status = present.Empty
		}
		var encoded strings.Builder
		if err := present.WriteJSON(&encoded, stored{report, info}); err != nil {
			return err
		}
		_, err := w.Write(present.ToASCII(encoded.String()))
		return err
	}
}
