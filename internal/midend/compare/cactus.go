package compare

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Cactus plots the times of each competitor's decided runs in ascending order, so that a curve
// that stays low and reaches far is good. The rows are kept as CSV in the picture's metadata.
type Cactus struct {
	Out     io.Writer
	Subject Subject
	Contest Contest

	rows      strings.Builder
	lastInput string
}

// Begin starts the metadata.
func (c *Cactus) Begin() error { return CSV{Out: &c.rows}.Begin() }

// Row adds a row to the metadata. The summary keeps the times for the plot.
func (c *Cactus) Row(r Row) error {
	c.lastInput = r.Input
	return CSV{Out: &c.rows}.Row(r)
}

// End writes the plot.
func (c *Cactus) End(s *Summary) error {
	const height = 340
	runs := 0
	for _, score := range s.Scores {
		runs = max(runs, score.Runs)
	}
	inputs := text.Count(runs, "input")
	if runs == 1 {
		inputs = fit(c.lastInput, 40)
	}
	out := newPlot(c.rows.String())
	out.heading(c.Subject.title(inputs), c.Contest.conditions())
	p := out.panel(height, minTimeDecade)
	for _, score := range s.Scores {
		p.include(slices.Max(append(score.times, 0)))
	}
	p.drawAxes(" s", "puzzles decided, each within the time shown")
	runs = max(runs, 1)
	for decided := 0; decided <= runs; decided += (runs + 9) / 10 {
		p.tick(float64(decided)/float64(runs), strconv.Itoa(decided))
	}
	for i, score := range s.Scores {
		var curve []picture.Point
		for rank, seconds := range slices.Sorted(slices.Values(score.times)) {
			curve = append(curve, p.at(float64(rank+1)/float64(runs), seconds))
		}
		style(i).line(p.Picture, curve...)
		for _, point := range curve {
			style(i).mark(p.Picture, point)
		}
	}
	out.legend(s.Scores)
	return out.write(c.Out)
}
