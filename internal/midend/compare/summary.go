package compare

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Score sums up the rows of one competitor.
type Score struct {
	Competitor
	Runs int
	// Solved counts the inputs that the competitor's search decided, with or without a solution.
	Solved int
	// Pruned counts the inputs that a counting argument or pruning decided before any search.
	Pruned int
	Wrong  int

	// PAR2 is the mean time of a run, with twice the timeout for each that
	// was not decided.
	PAR2 float64

	// times holds the time of each decided run.
	times []float64
}

// A Summary keeps the scores up to date.
type Summary struct {
	Timeout time.Duration
	Scores  []Score
}

// NewSummary starts the scores of a contest.
func NewSummary(c Contest) *Summary {
	s := &Summary{Timeout: c.Timeout}
	for _, competitor := range c.Competitors {
		s.Scores = append(s.Scores, Score{Competitor: competitor})
	}
	return s
}

// Add adds a row to its competitor's score.
func (s *Summary) Add(row Row) {
	score := &s.Scores[slices.IndexFunc(s.Scores, func(score Score) bool { return score.Competitor == row.Competitor })]
	seconds := 2 * s.Timeout.Seconds()
	switch {
	case row.IsWrong:
		score.Wrong++
	case !row.IsDecided():
	case row.DecidedBy.IsBeforeSearch():
		score.Pruned++
	default:
		score.Solved++
	}
	if row.IsDecided() {
		seconds = row.Seconds
		score.times = append(score.times, seconds)
	}
	score.Runs++
	score.PAR2 += (seconds - score.PAR2) / float64(score.Runs)
}

func (s Score) tally() string {
	tally := fmt.Sprintf("decided %d of %d", s.Solved+s.Pruned, s.Runs)
	if s.Pruned > 0 {
		tally += fmt.Sprintf(" (%d by counting or pruning)", s.Pruned)
	}
	if s.Wrong > 0 {
		tally += fmt.Sprintf(", wrong on %d", s.Wrong)
	}
	return fmt.Sprintf("%s, PAR-2 %.3f s", tally, s.PAR2)
}

func (s *Summary) String() string {
	names, tallies := 0, 0
	for _, score := range s.Scores {
		names, tallies = max(names, text.Width(text.Printable(score.String()))), max(tallies, len(score.tally()))
	}
	names = min(names, pageWidth-2-tallies)
	var b strings.Builder
	for _, score := range s.Scores {
		fmt.Fprintf(&b, "%s  %s\n", text.Pad(fit(score.String(), names), names), score.tally())
	}
	return b.String()
}
