package compare

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A SweepPlot draws time and work against the swept value. The rows are kept as CSV in the
// picture's metadata.
type SweepPlot struct {
	Sweep
	Subject Subject

	rows strings.Builder
}

// Begin starts the metadata.
func (s *SweepPlot) Begin() error { return cmp.Or(s.Sweep.Begin(), CSV{Out: &s.rows}.Begin()) }

// Row adds a run to its sample and to the metadata.
func (s *SweepPlot) Row(r Row) error { return cmp.Or(s.Sweep.Row(r), CSV{Out: &s.rows}.Row(r)) }

// End writes the plot.
func (s *SweepPlot) End(summary *Summary) error {
	const height = 220
	out := newPlot(s.rows.String())
	out.heading(s.Subject.title("time and work by "+s.Option), s.Contest.conditions()+", "+s.sampleSize()+" for each value")
	out.paragraph("Time", plotLeft, 14)
	for i := range s.Contest.Competitors {
		s.drawUndecided(out, i)
	}
	out.extend(lineHeight / 2)
	s.draw(out.panel(height, minTimeDecade), timeOf, " s")
	out.paragraph("Work: conflicts for SAT solvers that learn, and otherwise nodes", plotLeft, 14)
	out.extend(lineHeight / 2)
	s.draw(out.panel(height, 0), workOf, "")
	out.legend(summary.Scores)
	out.paragraph("Marks are medians, and bars span the decided runs. Work of 0 is drawn at 1.", plotLeft, 12)
	if n := s.valuesPerLabel(); n > 1 && slices.ContainsFunc(summary.Scores, func(s Score) bool { return len(s.times) < s.Runs }) {
		out.paragraph(fmt.Sprintf("Each label above the times counts the runs of %d neighbouring values.", n), plotLeft, 12)
	}
	return out.write(s.Out)
}

// sampleSize says how many inputs a value has. Some have fewer if the generator ran out of puzzles.
func (s *SweepPlot) sampleSize() string {
	sizes := []int{0}
	for _, runs := range s.samples {
		sizes = append(sizes, len(runs))
	}
	slices.Sort(sizes)
	size := text.Count(slices.Max(sizes), "input")
	if len(slices.Compact(sizes)) > 2 {
		return "up to " + size
	}
	return size
}

// share returns how far along the axis a value lies. Whole numbers are spaced to scale, and other
// values evenly.
func (s *SweepPlot) share(at int) float64 {
	const margin = 0.05
	first, firstErr := strconv.Atoi(s.values[0])
	last, lastErr := strconv.Atoi(s.values[len(s.values)-1])
	n, err := strconv.Atoi(s.values[at])
	if cmp.Or(firstErr, lastErr, err) != nil || n < first || n > last {
		first, last, n = 0, len(s.values)-1, at
	}
	return margin + (1-2*margin)*float64(n-first)/float64(max(1, last-first))
}

// valuesPerLabel is more than 1 if there are too many values for each to have a label of its own.
func (s *SweepPlot) valuesPerLabel() int {
	const maxLabels = 24
	return (len(s.values) + maxLabels - 1) / maxLabels
}

// whyUndecided returns the words for a run that reached no verdict, or "".
func (c Contest) whyUndecided(r Row) string {
	const slack = 0.9 // The clock of a run starts a little after its deadline is set.
	switch {
	case r.IsDecided():
		return ""
	case r.Status == present.Wrong:
		return "wrong"
	case r.Status == present.Error:
		return "failed"
	case r.ClaimedStatus == "" && r.Seconds >= slack*c.Timeout.Seconds():
		return "timed out"
	}
	return "undecided"
}

// drawUndecided writes labels such as "2 timed out" above the values at which a competitor has runs
// with no verdict. A label that would overlap another goes on a further line.
func (s *SweepPlot) drawUndecided(out plot, competitor int) {
	const size = 11
	type line struct{ y, freeFrom float64 }
	var lines []line
	for first := 0; first < len(s.values); first += s.valuesPerLabel() {
		last := min(first+s.valuesPerLabel(), len(s.values)) - 1
		counts := map[string]int{}
		for _, value := range s.values[first : last+1] {
			for _, r := range s.samples[sampleID{s.Contest.Competitors[competitor], value}] {
				counts[s.Contest.whyUndecided(r)]++
			}
		}
		delete(counts, "")
		for _, why := range slices.Sorted(maps.Keys(counts)) {
			label := fmt.Sprint(counts[why], " ", why)
			x, half := across((s.share(first)+s.share(last))/2), float64(len(label))*charWidth(size)/2
			at := slices.IndexFunc(lines, func(l line) bool { return l.freeFrom <= x-half })
			if at < 0 {
				at, lines = len(lines), append(lines, line{y: out.newLine()})
				style(competitor).mark(out.Picture, picture.Point{X: plotLeft - lineHeight, Y: lines[at].y})
			}
			lines[at].freeFrom = x + half + size/2
			out.Text(label, picture.Point{X: x, Y: lines[at].y}, picture.Middle, size, style(competitor).colour())
		}
	}
}

// draw fills a panel with the median and range of a quantity for each competitor and value.
func (s *SweepPlot) draw(p panel, of quantity, unit string) {
	for _, runs := range s.samples {
		_, _, hi := runs.spread(of)
		p.include(hi)
	}
	p.drawAxes(unit, s.Option)
	for at, free := 0, 0.0; at < len(s.values); at++ {
		if label := fit(s.values[at], 12); s.share(at) >= free {
			p.tick(s.share(at), label)
			free = s.share(at) + float64(len(label)+1)/80
		}
	}
	others := float64(len(s.Contest.Competitors) - 1)
	for i, e := range s.Contest.Competitors {
		// Each competitor is shifted a little, so that the bars do not hide each other.
		aside := 0.03 * (float64(i)/max(1, others) - 0.5) * min(1, others/3)
		var curve, marks []picture.Point
		for at, value := range s.values {
			lo, median, hi := s.samples[sampleID{e, value}].spread(of)
			if !math.IsNaN(lo) {
				low, high := p.at(s.share(at)+aside, lo), p.at(s.share(at)+aside, hi)
				p.Line(style(i).colour(), 1, low, high)
				for _, end := range []picture.Point{low, high} {
					p.Line(style(i).colour(), 1, picture.Point{X: end.X - 2, Y: end.Y}, picture.Point{X: end.X + 2, Y: end.Y})
				}
			}
			if math.IsNaN(median) { // The line breaks where most runs are undecided.
				style(i).line(p.Picture, curve...)
				marks, curve = slices.Concat(marks, curve), nil
			} else {
				curve = append(curve, p.at(s.share(at)+aside, median))
			}
		}
		style(i).line(p.Picture, curve...)
		for _, point := range slices.Concat(marks, curve) {
			style(i).mark(p.Picture, point)
		}
	}
}
