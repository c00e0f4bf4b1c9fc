package kind

// A Suite is puzzles that reveal the usual slips of an encoder.
type Suite struct {
	Options []Option
	// Texts reads the values of Options. Its puzzles are small, and some have no solution.
	Texts func(*Settings) []string
}
