package compare

import (
	"slices"
	"time"
)

// A Score sums up one entrant.
type Score struct {
	Entrant
	Runs   int `json:"runs"`
	Solved int `json:"solved"` // decided, either way

	// PAR2 is the mean time of a run, with twice the timeout for each that
	// was not decided.
	PAR2 float64 `json:"par2_seconds"`

	times []float64 // of the decided runs
}

// A Summary keeps the scores up to date.
type Summary struct {
	Timeout time.Duration
	Scores  []Score
}

// NewSummary starts the scores of a contest.
func NewSummary(c Contest) *Summary {
	s := &Summary{Timeout: c.Timeout}
	for _, entrant := range c.Entrants {
		s.Scores = append(s.Scores, Score{Entrant: entrant})
	}
	return s
}

// Add counts a row in.
func (s *Summary) Add(row Row) {
	score := &s.Scores[slices.IndexFunc(s.Scores, func(score Score) bool { return score.Entrant == row.Entrant })]
	seconds := 2 * s.Timeout.Seconds()
	if row.IsDecided() {
		seconds = row.Seconds
		score.Solved++
		score.times = append(score.times, seconds)
	}
	score.Runs++
	score.PAR2 += (seconds - score.PAR2) / float64(score.Runs)
}
