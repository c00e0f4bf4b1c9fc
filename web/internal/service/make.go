package service

import (
	"cmp"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/worksheet"
)

// A batch is a list of generated puzzles.
type batch struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
	// Flags are the options with which to read the puzzles.
	Flags string `json:"flags"`
}

// An order has what the generator needs besides its flags.
type order struct {
	Seed     string `json:"seed"`
	IsSingle bool   `json:"isSingle"`
	// Document is the text of an option that takes a file, such as a list of words.
	Document string `json:"document"`
}

func (j *job) generate(a order) (b batch, err error) {
	j.set("seed", a.Seed)
	for _, o := range j.kind.Generator.Options {
		if o.Arity == settings.Document {
			j.set(o.Name, a.Document)
			j.settings.Origins[o.Name] = labelOf(o)
		} else if o.Name == "limit" && a.IsSingle {
			j.set(o.Name, "1")
		}
	}
	work := midend.ReadGenerator(j.kind, j.settings)
	if j.settings.Err != nil {
		return b, j.settings.Err
	}
	err = work(j.ctx, kind.Workshop{
		Note:     func(n *note.Note) { j.notes = append(j.notes, n) },
		Progress: func(kind.Progress) {},
		Take: func(made kind.Made) error {
			b = batch{b.Text + made.Text, b.Count + 1, strings.TrimSpace(strings.Join(made.Rules, " ") + " " + made.Counting)}
			j.progress(replyWith(j, b))
			return worksheet.CheckCount(b.Count)
		},
	})
	return b, err
}

// A printout is an HTML document, the puzzles on it, and the lines that had to be left out.
type printout struct {
	HTML    string     `json:"html"`
	Puzzles []composed `json:"puzzles"`
	LeftOut []leftOut  `json:"leftOut"`
}

// A leftOut is the error that keeps a line off the sheet, with the line's puzzle if it could be read.
type leftOut struct {
	failure
	Of *composed `json:"of,omitempty"`
}

// A layout says what to print.
type layout struct {
	Title string `json:"title"`
	Key   string `json:"key"`
}

func (j *job) worksheet(a layout) (out printout, err error) {
	j.set("title", a.Title)
	j.set("key", a.Key)
	reader, sheet := midend.NewReader(j.kind, j.settings), worksheet.New(j.settings)
	keep := func(line midend.Line) error {
		var of *composed
		if !j.kind.OneLine {
			of = &composed{j.Puzzle, j.Flags}
		} else if line.Puzzle != nil {
			of = &composed{strings.TrimSpace(line.Text), strings.Join(line.Puzzle.Rules(), " ")}
		}
		if line.Err != nil {
			out.LeftOut = append(out.LeftOut, leftOut{j.failureAt(line.Err, line.Number, 0), of})
			return worksheet.CheckCount(len(out.LeftOut))
		}
		out.Puzzles = append(out.Puzzles, *of)
		return nil
	}
	if j.settings.Err == nil && j.kind.OneLine {
		err = sheet.AddLines(j.ctx, reader.Lines(j.ctx, strings.NewReader(j.Puzzle)), keep)
	} else {
		var p *kind.Puzzle
		if p, err = j.open(); err == nil {
			err = cmp.Or(sheet.Add(j.ctx, p), keep(midend.Line{Puzzle: p}))
		}
	}
	if err != nil || sheet.Puzzles == nil {
		return out, err
	}
	var html strings.Builder
	err = sheet.Write(&html)
	out.HTML = html.String()
	return out, err
}
