package compare

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
)

// A Cactus plots each entrant's times in ascending order, so that a curve that
// stays low and reaches far is good. The rows go along as the picture's metadata.
type Cactus struct {
	Out  io.Writer
	rows strings.Builder
}

// Begin starts the metadata.
func (c *Cactus) Begin() error { return CSV{Out: &c.rows}.Begin() }

// Row adds to the metadata; the summary keeps the times for the plot.
func (c *Cactus) Row(r Row) error { return CSV{Out: &c.rows}.Row(r) }

// End writes the plot.
func (c *Cactus) End(s *Summary) error {
	const bottom = 350
	p := panel{picture.New(plotRight+lead, bottom+float64(len(s.Scores)+3)*lead), 10, bottom, -3, -2}
	runs := 1
	for _, score := range s.Scores {
		runs = max(runs, score.Runs)
		p.include(slices.Max(append(score.times, 0)))
	}
	p.Metadata(c.rows.String())
	p.drawAxes(" s", "puzzles solved, each within the time shown")
	for solved := 0; solved <= runs; solved += (runs + 9) / 10 {
		p.tick(float64(solved)/float64(runs), strconv.Itoa(solved))
	}
	for i, score := range s.Scores {
		var curve []picture.Point
		for solved, seconds := range slices.Sorted(slices.Values(score.times)) {
			curve = append(curve, p.at(float64(solved+1)/float64(runs), seconds))
		}
		style(i).line(p.Picture, curve...)
		for _, point := range curve {
			style(i).mark(p.Picture, point)
		}
	}
	drawLegend(p.Picture, bottom+3*lead, s.Scores)
	return picture.Write(c.Out, p.Picture)
}
