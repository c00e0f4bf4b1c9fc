package service

import (
	"cmp"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/worksheet"
)

// A batch is new puzzles.
type batch struct {
	Text    string `json:"text"`
	Count   int    `json:"count"`
	Picture string `json:"picture,omitempty"`
	Flags   string `json:"flags"` // with which to read them
}

func (j *job) generate() (b batch, err error) {
	work := midend.ReadGenerator(j.kind, j.settings)
	if j.settings.Err != nil {
		return b, j.settings.Err
	}
	err = work(j.ctx, kind.Workshop{
		Note:     func(n *note.Note) { j.notes = append(j.notes, n) },
		Progress: func(kind.Progress) {},
		Take: func(made kind.Made) error {
			b.Text, b.Count, b.Flags = b.Text+made.Text, b.Count+1, strings.Join(made.Rules, " ")
			if made.Picture != nil {
				b.Picture = made.Picture.String()
			}
			j.progress(replyWith(j, b))
			return worksheet.CheckCount(b.Count)
		},
	})
	return b, err
}

// sheets holds two HTML documents.
type sheets struct {
	Puzzles string `json:"puzzles"`
	Key     string `json:"key"`
}

func (j *job) worksheet() (s sheets, err error) {
	reader, sheet := midend.NewReader(j.kind, j.settings), worksheet.New(j.settings)
	j.settings.FailIf(j.kind.Name != catalog.ForWorksheets.Name, "this kind of puzzle has no worksheets")
	if j.settings.Err != nil {
		return s, j.settings.Err
	}
	err = sheet.AddLines(j.ctx, reader.Lines(j.ctx, strings.NewReader(j.Puzzle)), func(line midend.Line) error { return line.Err })
	if err != nil {
		return s, err
	}
	var puzzles, key strings.Builder
	sheet.HasPuzzles, sheet.HasKey = true, false
	err = sheet.Write(&puzzles)
	sheet.HasPuzzles, sheet.HasKey = false, true
	err = cmp.Or(err, sheet.Write(&key))
	return sheets{puzzles.String(), key.String()}, err
}
