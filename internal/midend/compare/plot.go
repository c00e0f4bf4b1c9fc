package compare

import (
	"fmt"
	"math"
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
)

// A plot's frame and line height, in pixels.
const plotLeft, plotRight, lead = 84, 724, 20

// A panel has a logarithmic scale upwards.
type panel struct {
	*picture.Picture
	top, bottom     float64
	lowest, highest int // powers of ten
}

func (p *panel) include(value float64) {
	if value > 0 {
		p.highest = max(p.highest, int(math.Ceil(math.Log10(value))))
	}
}

// at takes the share of the way across.
func (p panel) at(share, value float64) picture.Point {
	rise := max(0, math.Log10(value)-float64(p.lowest)) / float64(p.highest-p.lowest)
	return picture.Point{X: plotLeft + (plotRight-plotLeft)*share, Y: p.bottom - (p.bottom-p.top)*rise}
}

func (p panel) drawAxes(unit, across string) {
	for decade := p.lowest; decade <= p.highest; decade++ {
		left := p.at(0, math.Pow10(decade))
		p.Line(picture.Faint, 1, left, p.at(1, math.Pow10(decade)))
		label := strconv.FormatFloat(math.Pow10(decade), 'f', -1, 64)
		if decade > 6 {
			label = fmt.Sprint("1e", decade)
		}
		p.Text(label+unit, picture.Point{X: left.X - 6, Y: left.Y}, picture.End, 12, picture.Ink)
	}
	p.Line(picture.Ink, 1, picture.Point{X: plotLeft, Y: p.top}, p.at(0, 0), p.at(1, 0))
	p.Text(across, picture.Point{X: (plotLeft + plotRight) / 2, Y: p.bottom + 34}, picture.Middle, 13, picture.Ink)
}

func (p panel) tick(share float64, label string) {
	p.Text(label, picture.Point{X: p.at(share, 0).X, Y: p.bottom + 14}, picture.Middle, 12, picture.Ink)
}

// A style tells an entrant by the shape of its marks and its dashes, and not by colour alone.
type style int

func (s style) mark(out *picture.Picture, at picture.Point) {
	const radius = 5
	shape := [...]struct{ corners, turn float64 }{{12, 0}, {3, 0}, {4, 0.5}, {4, 0}, {3, 0.5}}[s%5]
	var corners []picture.Point
	for i := range int(shape.corners) {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + shape.turn) / shape.corners)
		corners = append(corners, picture.Point{X: at.X + radius*sin, Y: at.Y - radius*cos})
	}
	out.Polygon([...]picture.Colour{s.colour(), picture.Paper}[s%2], s.colour(), corners...)
}

func (s style) line(out *picture.Picture, points ...picture.Point) {
	out.Dashes(s.colour(), [...][]int{{1, 0}, {7, 4}, {2, 3}, {9, 3, 2, 3}}[s%4], points...)
}

func (s style) colour() picture.Colour { return picture.Tone(int(s)) }

func drawLegend(out *picture.Picture, top float64, scores []Score) {
	for i, score := range scores {
		y := top + float64(i)*lead
		style(i).line(out, picture.Point{X: lead, Y: y}, picture.Point{X: plotLeft - 8, Y: y})
		style(i).mark(out, picture.Point{X: (lead + plotLeft - 8) / 2, Y: y})
		out.Text(fit(score.String(), 36)+": "+score.tally(), picture.Point{X: plotLeft, Y: y}, picture.Start, 12, picture.Ink)
	}
}
