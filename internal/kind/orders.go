package kind

// Orders describes the orders in which a kind's tuned backtracker can fill the places.
// Puzzle.ReadOrder reads one.
type Orders struct {
	// Names are the orders that have a name, such as "rows".
	Names []string `json:"names"`
	// Grid describes the text that gives any other order, as a noun phrase.
	Grid string `json:"grid"`
	// Own explains the order that the backtracker takes by default.
	Own string `json:"own"`
}
