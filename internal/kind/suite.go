package kind

// A Suite is puzzles that reveal the usual slips of an encoder, and the form in which an encoder gets them.
type Suite struct {
	Options []Option
	// Texts reads the values of Options. Its puzzles are small, and some have no solution.
	Texts func(*Settings) []string
	// Plain spells a puzzle in the simplest form that there is for it, without a last line end.
	Plain func(Puzzle) string
}
