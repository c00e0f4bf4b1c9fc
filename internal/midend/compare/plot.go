package compare

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

const (
	// plotLeft and plotRight are the ends of the horizontal axis, and lineHeight is that of a line
	// of text, all in pixels.
	plotLeft, plotRight, lineHeight = 84, 724, 20
	// minTimeDecade starts an axis of times at a millisecond.
	minTimeDecade = -3
)

// A Subject is what the title of a plot says about the inputs.
type Subject struct {
	// Kind is the name of the kind of puzzle.
	Kind string
	// Options holds the options that all inputs share, spelled as in an options line.
	Options []string
}

func (s Subject) title(inputs string) string {
	if len(s.Options) == 0 {
		return s.Kind + ": " + inputs
	}
	return fmt.Sprintf("%s (%s): %s", s.Kind, strings.Join(s.Options, " "), inputs)
}

// conditions describes what each run was asked to do.
func (c Contest) conditions() string {
	goal := fmt.Sprintf("Up to %d solutions", c.Limit)
	switch c.Limit {
	case 0:
		goal = "All solutions"
	case 1:
		goal = "First solution"
	}
	parts := []string{goal, fmt.Sprint("timeout ", c.Timeout.Seconds(), " s")}
	if c.Repeat > 1 {
		parts = append(parts, fmt.Sprintf("median of %d repeats", c.Repeat))
	}
	if c.AsExported {
		parts = append(parts, "formulas as exported")
	}
	return strings.Join(parts, ", ")
}

// A plot is a picture that grows downwards as parts are added to it.
type plot struct{ *picture.Picture }

func newPlot(metadata string) plot {
	p := plot{picture.New(plotRight+lineHeight, 0)}
	p.Metadata(metadata)
	return p
}

// extend makes room at the bottom, and returns the top of that room.
func (p plot) extend(height float64) (top float64) {
	top, p.Size.Y = p.Size.Y, p.Size.Y+height
	return top
}

// newLine makes room for a line of text, and returns its middle.
func (p plot) newLine() (y float64) { return p.extend(lineHeight) + lineHeight/2 }

// paragraph adds text that starts at x, in as many lines as it needs.
func (p plot) paragraph(s string, x, size float64) {
	columns := int((p.Size.X - x) / charWidth(size))
	for line := range strings.Lines(text.Wrap(fit(s, 4*columns), "", columns)) {
		p.Text(fit(strings.TrimSpace(line), columns), picture.Point{X: x, Y: p.newLine()}, picture.Start, size, picture.Ink)
	}
}

// charWidth estimates the mean width of a character, since only the viewer knows its font.
func charWidth(size float64) float64 { return 0.58 * size }

func (p plot) heading(title, subtitle string) {
	p.paragraph(title, 0, 18)
	p.extend(lineHeight / 4)
	p.paragraph(subtitle, 0, 13)
	p.extend(lineHeight)
}

// panel adds a panel, with room below it for the labels of its horizontal axis.
func (p plot) panel(height float64, minDecade int) panel {
	top := p.extend(height + 2.5*lineHeight)
	return panel{Picture: p.Picture, top: top, bottom: top + height, minDecade: minDecade, maxDecade: minDecade + 1}
}

func (p plot) legend(scores []Score) {
	for i, score := range scores {
		y := p.Size.Y + lineHeight/2
		style(i).line(p.Picture, picture.Point{X: lineHeight, Y: y}, picture.Point{X: plotLeft - 8, Y: y})
		style(i).mark(p.Picture, picture.Point{X: (lineHeight + plotLeft - 8) / 2, Y: y})
		p.paragraph(fit(score.String(), 36)+": "+score.tally(), plotLeft, 12)
	}
}

func (p plot) write(out io.Writer) error { return picture.Write(out, p.Picture) }

// A panel is a pair of axes, of which the vertical one is logarithmic.
type panel struct {
	*picture.Picture
	top, bottom float64
	// minDecade and maxDecade are the powers of ten at the ends of the vertical axis.
	minDecade, maxDecade int
}

// include extends the vertical axis up to a value.
func (p *panel) include(value float64) {
	if value > 0 {
		p.maxDecade = max(p.maxDecade, int(math.Ceil(math.Log10(value))))
	}
}

// across returns the position that lies a share of the way along the horizontal axis.
func across(share float64) float64 { return plotLeft + (plotRight-plotLeft)*share }

// at returns the point for a value. A value below the axis is drawn on it.
func (p panel) at(share, value float64) picture.Point {
	rise := max(0, math.Log10(value)-float64(p.minDecade)) / float64(p.maxDecade-p.minDecade)
	return picture.Point{X: across(share), Y: p.bottom - (p.bottom-p.top)*rise}
}

var superscripts = strings.NewReplacer(
	"-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
)

// label spells a power of ten. If one label of the axis would be too long to read, all have exponents.
func (p panel) label(decade int) string {
	const maxPlainDecade = 4
	if p.maxDecade > maxPlainDecade {
		return "10" + superscripts.Replace(strconv.Itoa(decade))
	}
	return strconv.FormatFloat(math.Pow10(decade), 'f', -1, 64)
}

func (p panel) drawAxes(unit, caption string) {
	for decade := p.minDecade; decade <= p.maxDecade; decade++ {
		left := p.at(0, math.Pow10(decade))
		p.Line(picture.Faint, 1, left, p.at(1, math.Pow10(decade)))
		p.Text(p.label(decade)+unit, picture.Point{X: left.X - 6, Y: left.Y}, picture.End, 12, picture.Ink)
	}
	p.Line(picture.Ink, 1, picture.Point{X: plotLeft, Y: p.top}, p.at(0, 0), p.at(1, 0))
	p.Text(caption, picture.Point{X: across(0.5), Y: p.bottom + 34}, picture.Middle, 13, picture.Ink)
}

func (p panel) tick(share float64, label string) {
	p.Text(label, picture.Point{X: across(share), Y: p.bottom + 14}, picture.Middle, 12, picture.Ink)
}

// A style identifies a competitor by the shape of its marks and its dashes, and not by colour alone.
type style int

func (s style) mark(out *picture.Picture, at picture.Point) {
	const radius = 5
	shape := [...]struct{ corners, rotation float64 }{{12, 0}, {3, 0}, {4, 0.5}, {4, 0}, {3, 0.5}}[s%5]
	var corners []picture.Point
	for i := range int(shape.corners) {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + shape.rotation) / shape.corners)
		corners = append(corners, picture.Point{X: at.X + radius*sin, Y: at.Y - radius*cos})
	}
	out.Polygon([...]picture.Colour{s.colour(), picture.Paper}[s%2], s.colour(), corners...)
}

func (s style) line(out *picture.Picture, points ...picture.Point) {
	out.Dashes(s.colour(), [...][]int{{1, 0}, {7, 4}, {2, 3}, {9, 3, 2, 3}}[s%4], points...)
}

func (s style) colour() picture.Colour { return picture.Tone(int(s)) }
