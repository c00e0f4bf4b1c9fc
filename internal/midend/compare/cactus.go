package compare

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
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

// The plot's frame, in pixels, and its lowest decade of seconds.
const (
	plotLeft, plotRight = 64, 624
	plotTop, plotBottom = 10, 350
	lowestDecade        = -3
)

// End writes the plot.
func (c *Cactus) End(s *Summary) error {
	const lead = 20
	runs, highestDecade := 1, lowestDecade+1
	for _, score := range s.Scores {
		runs = max(runs, score.Runs)
		for _, seconds := range score.times {
			highestDecade = max(highestDecade, int(math.Ceil(math.Log10(seconds))))
		}
	}
	at := func(solved int, decades float64) picture.Point {
		return picture.Point{
			X: plotLeft + (plotRight-plotLeft)*float64(solved)/float64(runs),
			Y: plotBottom - (plotBottom-plotTop)*max(0, decades-lowestDecade)/float64(highestDecade-lowestDecade),
		}
	}
	out := picture.New(plotRight+lead, plotBottom+float64(len(s.Scores)+3)*lead)
	out.Metadata(c.rows.String())
	drawAxes(out, at, runs, highestDecade)
	for i, score := range s.Scores {
		colour := picture.Tone(i)
		var curve []picture.Point
		for solved, seconds := range slices.Sorted(slices.Values(score.times)) {
			p := at(solved+1, math.Log10(seconds))
			out.Box(colour, colour, picture.Point{X: p.X - 2, Y: p.Y - 2}, picture.Point{X: p.X + 2, Y: p.Y + 2})
			curve = append(curve, p)
		}
		out.Line(colour, 1.5, curve...)
		y := plotBottom + float64(i+3)*lead
		out.Line(colour, 3, picture.Point{X: plotLeft, Y: y}, picture.Point{X: plotLeft + lead, Y: y})
		label := fmt.Sprintf("%s: %s, PAR-2 %.3f s", text.Shorten(text.Printable(score.String()), 40), score.tally(), score.PAR2)
		out.Text(label, picture.Point{X: plotLeft + 1.5*lead, Y: y}, picture.Start, 13, picture.Ink)
	}
	return picture.Write(c.Out, out)
}

func drawAxes(out *picture.Picture, at func(int, float64) picture.Point, runs, highestDecade int) {
	for decade := lowestDecade; decade <= highestDecade; decade++ {
		left := at(0, float64(decade))
		out.Line(picture.Faint, 1, left, at(runs, float64(decade)))
		out.Text(strconv.FormatFloat(math.Pow10(decade), 'f', -1, 64)+" s", picture.Point{X: left.X - 6, Y: left.Y}, picture.End, 12, picture.Ink)
	}
	for solved := 0; solved <= runs; solved += (runs + 9) / 10 {
		out.Text(strconv.Itoa(solved), picture.Point{X: at(solved, 0).X, Y: plotBottom + 14}, picture.Middle, 12, picture.Ink)
	}
	out.Line(picture.Ink, 1, at(0, float64(highestDecade)), at(0, lowestDecade), at(runs, lowestDecade))
	out.Text("puzzles solved, each within the time shown", picture.Point{X: (plotLeft + plotRight) / 2, Y: plotBottom + 34}, picture.Middle, 13, picture.Ink)
}
