// Package picture draws SVG from a few primitives.
package picture

import (
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"strings"
)

// A Colour is a CSS colour, never a user's text.
type Colour string

// The colours that all pictures share.
const (
	Ink   Colour = "#222222"
	Faint Colour = "#cccccc"
	Paper Colour = "#ffffff"
	Blue  Colour = "#1f5fa8"
	Red   Colour = "#d01818"
	Blush Colour = "#ffc9c4"
)

// An Anchor says which part of a text lies at its point.
type Anchor string

// The anchors.
const (
	Start  Anchor = "start"
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// A Point is in pixels from the top left.
type Point struct{ X, Y float64 }

// A Picture is a drawing of a fixed size.
type Picture struct {
	Size       Point
	FillsPaper bool // FillsPaper scales the picture to the Printable area if it is written alone.
	body       strings.Builder
}

// Printable is the area in millimetres that both A4 and Letter have within their margins.
var Printable = Point{185, 250}

// New returns a blank picture.
func New(width, height float64) *Picture { return &Picture{Size: Point{width, height}} }

// Polygon draws a filled shape with an outline.
func (p *Picture) Polygon(fill, outline Colour, corners ...Point) {
	fmt.Fprintf(&p.body, `<polygon fill="%s" stroke="%s" points="%s"/>`+"\n", fill, outline, pointList(corners))
}

// Box draws a filled rectangle with an outline.
func (p *Picture) Box(fill, outline Colour, from, to Point) {
	p.Polygon(fill, outline, from, Point{to.X, from.Y}, to, Point{from.X, to.Y})
}

// Line draws straight lines through the points.
func (p *Picture) Line(colour Colour, width float64, points ...Point) {
	fmt.Fprintf(&p.body, `<polyline fill="none" stroke="%s" stroke-width="%g" points="%s"/>`+"\n", colour, width, pointList(points))
}

// Dashes is like Line, but dashed. The pattern holds the lengths of strokes and gaps alternately.
func (p *Picture) Dashes(colour Colour, pattern []int, points ...Point) {
	fmt.Fprintf(&p.body, `<g stroke-dasharray="%s">`, strings.Trim(fmt.Sprint(pattern), "[]"))
	p.Line(colour, 1.5, points...)
	p.body.WriteString("</g>\n")
}

// Text writes s, vertically centred on the point.
func (p *Picture) Text(s string, at Point, anchor Anchor, size float64, colour Colour) {
	const baselineDrop = 0.35 // Not every viewer supports dominant-baseline.
	fmt.Fprintf(&p.body, `<text x="%.1f" y="%.1f" text-anchor="%s" font-size="%g" fill="%s">`,
		at.X, at.Y+baselineDrop*size, anchor, size, colour)
	_ = xml.EscapeText(&p.body, []byte(s)) // Writing to a strings.Builder cannot fail.
	p.body.WriteString("</text>\n")
}

// Metadata adds lines of text that are kept in the file but not drawn.
func (p *Picture) Metadata(lines string) {
	p.body.WriteString("<metadata>\n")
	for line := range strings.Lines(lines) {
		_ = xml.EscapeText(&p.body, []byte(strings.TrimSuffix(line, "\n"))) // Writing to a strings.Builder cannot fail.
		p.body.WriteString("\n")
	}
	p.body.WriteString("</metadata>\n")
}

func pointList(points []Point) string {
	parts := make([]string, len(points))
	for i, point := range points {
		parts[i] = fmt.Sprintf("%.1f,%.1f", point.X, point.Y)
	}
	return strings.Join(parts, " ")
}

// Caption returns a picture of one line of text.
func Caption(s string) *Picture {
	const size = 20
	p := New(size*0.7*float64(len([]rune(s))), 2*size)
	p.Text(s, Point{0, size}, Start, size, Ink)
	return p
}

// String returns the picture as an SVG document.
func (p *Picture) String() string {
	var svg strings.Builder
	_ = Write(&svg, p) // Writing to a strings.Builder cannot fail.
	return svg.String()
}

// Bare is like String, but leaves out the margin.
func (p *Picture) Bare() string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g" %s>%s</svg>`, p.Size.X, p.Size.Y, font, p.body.String())
}

const font = `font-family="DejaVu Sans, Verdana, sans-serif"`

// Headed returns the picture under a title and some short lines, which are sized to its width.
func (p *Picture) Headed(title string, lines []string) *Picture {
	const lineLength = 32 // in ems
	size := math.Round(max(p.Size.X, p.Size.Y*Printable.X/Printable.Y) / lineLength * 0.7)
	top := size * (3 + 1.4*float64(len(lines)))
	out := New(max(p.Size.X, lineLength*size), top+p.Size.Y)
	out.FillsPaper = p.FillsPaper
	out.Text(title, Point{0, size}, Start, 1.5*size, Ink)
	for i, line := range lines {
		out.Text(line, Point{0, size * (2.8 + 1.4*float64(i))}, Start, size, Ink)
	}
	fmt.Fprintf(&out.body, "<g transform=\"translate(0 %.1f)\">\n%s</g>\n", top, p.body.String())
	return out
}

// Write lays out one or more pictures in rows, as an SVG document.
func Write(w io.Writer, pictures ...*Picture) error {
	const gap = 16
	var tile Point
	for _, p := range pictures {
		tile = Point{max(tile.X, p.Size.X+gap), max(tile.Y, p.Size.Y+gap)}
	}
	n := len(pictures)
	across := min(n, int(math.Ceil(math.Sqrt(2*float64(n)*tile.Y/tile.X))))
	width, height := math.Ceil(gap+float64(across)*tile.X), math.Ceil(gap+float64((n+across-1)/across)*tile.Y)
	size := fmt.Sprintf(`width="%.0f" height="%.0f"`, width, height)
	if scale := min(Printable.X/width, Printable.Y/height); n == 1 && pictures[0].FillsPaper {
		size = fmt.Sprintf(`width="%.1fmm" height="%.1fmm"`, scale*width, scale*height)
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %.0f %.0f" %s>`+"\n", size, width, height, font)
	fmt.Fprintf(&out, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", Paper)
	for i, p := range pictures {
		fmt.Fprintf(&out, "<g transform=\"translate(%.1f %.1f)\">\n%s</g>\n",
			gap+float64(i%across)*tile.X, gap+float64(i/across)*tile.Y, p.body.String())
	}
	_, err := io.WriteString(w, out.String()+"</svg>\n")
	return err
}

// Tint returns the n-th of a run of light colours, each far in hue from the last.
func Tint(n int) Colour { return shade(n, 0.45+0.1*float64(n%3), 0.98) }

// Tone is like Tint, but dark enough for lines on paper.
func Tone(n int) Colour { return shade(n, 0.85, 0.7) }

func shade(n int, saturation, value float64) Colour {
	const goldenAngle = 0.381966 // This is a fraction of the full circle.
	sixths := 6 * math.Mod(float64(n%1000)*goldenAngle, 1)
	channel := func(offset float64) int {
		k := math.Mod(offset+sixths, 6)
		return int(255 * value * (1 - saturation*max(0, min(k, 4-k, 1))))
	}
	return Colour(fmt.Sprintf("#%02x%02x%02x", channel(5), channel(3), channel(1)))
}
