package compare

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A SweepPlot draws time and work against the swept value. The rows go along as the picture's metadata.
type SweepPlot struct {
	Sweep
	rows strings.Builder
}

// Begin starts the metadata.
func (s *SweepPlot) Begin() error { return cmp.Or(s.Sweep.Begin(), CSV{Out: &s.rows}.Begin()) }

// Row counts a run in.
func (s *SweepPlot) Row(r Row) error { return cmp.Or(s.Sweep.Row(r), CSV{Out: &s.rows}.Row(r)) }

// End writes the plot.
func (s *SweepPlot) End(summary *Summary) error {
	const height = 220
	var stragglers []int // the entrants with an undecided run, who each get a line above the times
	for i, score := range summary.Scores {
		if score.Solved+score.Pruned < score.Runs {
			stragglers = append(stragglers, i)
		}
	}
	top := float64(len(stragglers)+2) * lead
	out := picture.New(plotRight+lead, top+2*height+float64(len(summary.Scores)+9)*lead)
	out.Metadata(s.rows.String())
	out.Text("Time", picture.Point{X: plotLeft, Y: lead / 2}, picture.Start, 14, picture.Ink)
	for line, i := range stragglers {
		s.drawUndecided(out, i, float64(line+1)*lead+lead/2)
	}
	s.draw(panel{out, top, top + height, -3, -2}, timeOf, " s")
	top += height + 4*lead
	out.Text("Work: conflicts for SAT solvers that learn, and otherwise nodes", picture.Point{X: plotLeft, Y: top - lead}, picture.Start, 14, picture.Ink)
	s.draw(panel{out, top, top + height, 0, 1}, workOf, "")
	top += height + 3*lead
	drawLegend(out, top, summary.Scores)
	key := "Marks are medians, and bars span the decided runs. Work of 0 is drawn at 1."
	out.Text(key, picture.Point{X: plotLeft, Y: top + float64(len(summary.Scores))*lead}, picture.Start, 12, picture.Ink)
	if stragglers != nil {
		key = fmt.Sprintf("Above the times: × runs undecided in %v, ! runs that were wrong or failed.", summary.Timeout)
		out.Text(key, picture.Point{X: plotLeft, Y: top + float64(len(summary.Scores)+1)*lead}, picture.Start, 12, picture.Ink)
	}
	return picture.Write(s.Out, out)
}

// share spaces whole numbers to scale, and other values evenly.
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

func (s *SweepPlot) drawUndecided(out *picture.Picture, competitor int, y float64) {
	style(competitor).mark(out, picture.Point{X: plotLeft - 12, Y: y})
	for at, value := range s.values {
		runs := s.samples[sampleID{s.Contest.Competitors[competitor], value}]
		late, label := runs.count(func(r Row) bool { return r.Status == present.Unknown }), ""
		if late > 0 {
			label = fmt.Sprint(late, "×")
		}
		if bad := len(runs) - late - runs.count(Row.IsDecided); bad > 0 {
			label += fmt.Sprint(bad, "!")
		}
		if label != "" {
			out.Text(label, picture.Point{X: plotLeft + (plotRight-plotLeft)*s.share(at), Y: y}, picture.Middle, 12, style(competitor).colour())
		}
	}
}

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
	for i, e := range s.Contest.Competitors {
		aside := 0.03 * (float64(i)/float64(max(1, len(s.Contest.Competitors)-1)) - 0.5) * min(1, float64(len(s.Contest.Competitors)-1)/3)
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
			if math.IsNaN(median) { // the line breaks where most runs are undecided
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
