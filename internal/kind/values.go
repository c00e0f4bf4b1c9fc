package kind

import "context"

// A SlotFinder is a Positions whose places are not the puzzle's slots, as the cells of a board are
// not its seams.
type SlotFinder interface {
	// SlotValues is ValuesOf for such a puzzle.
	SlotValues(context.Context, Position) (Values, error)
}

// ValuesOf returns the value of each slot in a position that fills every place and that
// Positions.Judge accepts. Where the position leaves rotations open, it takes any that fit.
func ValuesOf(ctx context.Context, positions Positions, full Position) (Values, error) {
	if finder, ok := positions.(SlotFinder); ok {
		return finder.SlotValues(ctx, full)
	}
	return digitsOf(full), nil
}

func digitsOf(full Position) Values {
	values := make(Values, len(full))
	for _, a := range full {
		values[a.Place] = a.Value
	}
	return values
}
