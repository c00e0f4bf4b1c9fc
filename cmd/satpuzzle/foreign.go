package main

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// This file reads the one formula of a user's that decode or trace works on.

const ownFormulaFlags = "Flags for a formula of your own"

func mapFlag() cli.Flag {
	return fileFlag("map", "read what the formula's variables mean from `FILE` (default: the formula's comments)")
}

// mapsFlag is --map for the commands that take several formulas.
func mapsFlag() cli.Flag {
	return repeatedFlag("map", "read what the variables mean from `FILE` instead of the formula's comments; "+
		"give one map for all the formulas, or one for each")
}

const encoderHasFormula = "--encoder cannot be combined with --cnf or --map, since an encoder prints its own formula and map"

// openForeign reads a formula from a file, with at most one map.
func openForeign(ctx context.Context, p *kind.Puzzle, path string, mapPaths []string) (midend.Foreign, error) {
	maps, err := readMaps(ctx, mapPaths)
	if err != nil {
		return midend.Foreign{}, err
	}
	foreign, err := readSubmission(ctx, path, mapFor(maps, 0), func(s midend.Submission) (midend.Foreign, error) { return s.Open(p) })
	sayNotes("", foreign.Notes)
	return foreign, err
}

// encodeForeign runs a user's encoder on a puzzle, and reads the formula that it prints.
func encodeForeign(ctx context.Context, p *kind.Puzzle, encoder string) (midend.Foreign, error) {
	submission, left, err := midend.UserCommand{Line: encoder}.Encode(ctx, p)
	if err != nil && left.LastWords != "" {
		err = fmt.Errorf("%w: %s", err, left.LastWords)
	}
	if err != nil {
		return midend.Foreign{}, named("the encoder", err)
	}
	foreign, err := submission.Open(p)
	sayNotes("", foreign.Notes)
	return foreign, named("the encoder's formula", err)
}
