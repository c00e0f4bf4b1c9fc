// Package shard writes the result of one shard as JSON, reads such results, and merges them.
// Merging checks each solution again, and that it lies in its shard's cubes.
package shard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Result is one shard's report, and the name of its file.
type Result struct {
	stored
	Name string
}

// Read returns the results in a file: one, or several that were concatenated.
func Read(name string, r io.Reader) (results []Result, err error) {
	for decoder := json.NewDecoder(scan.Decode(r)); ; {
		result := Result{Name: name}
		switch err := decoder.Decode(&result.stored); {
		case errors.Is(err, io.EOF) && len(results) > 0:
			return results, nil
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return nil, errors.New("the file is empty or cut off; run its shard again")
		case err != nil:
			return nil, fmt.Errorf("the file is not the JSON result of a shard: %w", err)
		}
		if err := result.validate(); err != nil {
			return nil, err
		}
		results = append(results, result)
	}
}

func (r Result) validate() error {
	info := r.Shard
	switch {
	case info == nil:
		return errors.New("the file is not the JSON result of a shard")
	case info.Format != format:
		return fmt.Errorf("format version %d is unknown; a newer satpuzzle may read it", info.Format)
	case info.Split != cube.Version:
		return fmt.Errorf("split version %d is unknown; a newer satpuzzle may read it", info.Split)
	case !info.IsValid():
		return fmt.Errorf("there is no shard %v", info.Shard)
	case r.Kind != info.Puzzle.Kind:
		return errors.New("the file names two kinds of puzzle")
	case r.Count < 0 || info.Limit < 0 || r.Solutions != nil && int64(len(r.Solutions)) != r.Count:
		return fmt.Errorf("the file gives a count of %d solutions, but lists %d", r.Count, len(r.Solutions))
	}
	fits := map[present.Status]bool{
		present.Solved:  r.Count > 0,
		present.Empty:   r.Count == 0 && r.Complete,
		present.Unknown: !r.Complete,
	}
	if !fits[r.Status] {
		return fmt.Errorf("the status %.20q contradicts the rest of the file", r.Status)
	}
	return nil
}
