package compare

import (
	"fmt"
	"slices"
	"time"
)

// A Score sums up one entrant.
type Score struct {
	Entrant
	Runs   int `json:"runs"`
	Solved int `json:"solved"` // decided by its search, either way
	Pruned int `json:"pruned"` // decided by counting or pruning, with no search

	// PAR2 is the mean time of a run, with twice the timeout for each that
	// was not decided.
	PAR2 float64 `json:"par2_seconds"`

	times []float64 // of the runs that it solved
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
	switch {
	case !row.IsDecided():
	case row.DecidedBy.IsBeforeSearch():
		seconds = row.Seconds
		score.Pruned++
	default:
		seconds = row.Seconds
		score.Solved++
		score.times = append(score.times, seconds)
	}
	score.Runs++
	score.PAR2 += (seconds - score.PAR2) / float64(score.Runs)
}

func (s Score) tally() string {
	tally := fmt.Sprintf("solved %d of %d", s.Solved, s.Runs)
	if s.Pruned > 0 {
		tally += fmt.Sprintf(" (%d more by counting or pruning)", s.Pruned)
	}
	return tally
}
