package options

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// BoardOptions are the options that the generator of jigsaws takes too.
var BoardOptions = []settings.Option{
	{
		Name: "size", Label: "Rows × columns", Sample: "such as 4x3", IsCommon: true,
		Usage: "give the board `RxC` cells: R rows and C columns, as in 4x3",
	},
	{
		Name: "no-frame", Label: "There is no frame", Arity: settings.Switch,
		Usage: "allow any colour on the outside of the board, and treat 0 as an ordinary colour",
	},
	{
		Name: "no-turn", Label: "Tiles do not turn", Arity: settings.Switch,
		Usage: "do not allow the pieces to be rotated",
	},
	matchOption,
}

var matchOption = settings.Option{
	Name: "match", Label: "Edges meet", Sample: "same", Choices: []string{"same", "opposite"},
	Usage: "match touching edges by this `RULE`: same, or opposite, where a matches A and 3 matches -3 (default: same)",
}

// JigsawOptions are all the options of a jigsaw.
var JigsawOptions = append([]settings.Option{
	{
		Name: "up-to-rotation", Label: "Count turns of the whole board as one", Arity: settings.Switch,
		Usage: "treat solutions as the same if they differ only by a rotation of the whole board",
	},
	{
		Name: "pin", Label: "Pinned tiles", Sample: "5@r1c1 7@r2c2+90 …", Arity: settings.Repeated,
		Usage: "fix a piece in a cell: the `PIN` 5@r1c2 puts piece 5 in row 1, column 2, " +
			"and 5@r1c2+90 also rotates it clockwise by 90 degrees",
	},
	{
		Name: "edges", Label: "Order of the edges in the text", Sample: "nesw",
		Usage: "read each piece's edges in this `ORDER` of north, east, south and west, such as nswe (default: nesw)",
	},
	{
		Name: "border", Label: "What the text has for the frame", Sample: "0",
		Usage: "read this `COLOUR`, a number or a letter, as the border (default: 0)",
	},
}, BoardOptions...)

// Jigsaw has the fields of jigsaw.Options.
type Jigsaw struct {
	Rows, Cols                              int
	UpToRotation, NoFrame, NoTurn, Opposite bool
	Edges                                   string
	BorderNumber                            int
	BorderLetter                            rune
	Numbered                                bool
}

// ReadJigsaw reads the values of JigsawOptions except the pins, and records any error in the settings.
func ReadJigsaw(s *settings.Settings) Jigsaw {
	size := readSize(s)
	o := Jigsaw{
		Rows: size.Rows, Cols: size.Cols, UpToRotation: s.Has("up-to-rotation"), NoFrame: s.Has("no-frame"), NoTurn: s.Has("no-turn"),
		Opposite: s.Choice(matchOption) == "opposite", Edges: s.Text("edges"),
	}
	if border := strings.ToLower(s.Text("border")); len(border) == 1 && border >= "a" && border <= "z" {
		o.BorderLetter = rune(border[0])
	} else {
		o.BorderNumber = int(s.Number("border", 0, 0, math.MaxInt32))
	}
	s.FailIf(o.UpToRotation && (o.NoTurn || s.Has("pin")),
		"%v cannot be combined with %v or %v, because they fix the board's rotation",
		note.Set("up-to-rotation"), note.Set("pin"), note.Set("no-turn"))
	s.FailIf(s.Has("edges") && o.Edges == "", "%v needs an order, such as nswe", note.Set("edges"))
	return o
}

func readSize(s *settings.Settings) (board grid.Grid) {
	if !s.Has("size") {
		return board
	}
	rows, cols, _ := cutSize(s.Text("size"))
	var rowsErr, colsErr error
	board.Rows, rowsErr = strconv.Atoi(rows)
	board.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil {
		s.Fail(note.New("%v takes ROWSxCOLUMNS, such as 6x12, not %s", note.Set("size"), text.Quote(s.Text("size"))))
	} else if err := board.Check(); err != nil {
		s.Fail(note.New("%v: %w", note.Set("size"), err))
	}
	return board
}

// WithLines adds the options lines of a text, and returns the pins that they name. A field that
// is zero counts as not given.
func (o Jigsaw) WithLines(input string) (_ Jigsaw, pins []string, _ error) {
	given := settings.New()
	given.SetIf(o.Rows != 0 || o.Cols != 0, "size", fmt.Sprint(o.Rows, "x", o.Cols))
	given.SetIf(o.UpToRotation, "up-to-rotation")
	given.SetIf(o.NoFrame, "no-frame")
	given.SetIf(o.NoTurn, "no-turn")
	given.SetIf(o.Opposite, "match", "opposite")
	given.SetIf(o.Edges != "", "edges", o.Edges)
	given.SetIf(o.BorderNumber != 0, "border", strconv.Itoa(o.BorderNumber))
	given.SetIf(o.BorderLetter != 0, "border", string(o.BorderLetter))
	applied, err := apply(input, given, JigsawOptions, ReadJigsaw)
	if applied == nil {
		return o, nil, err
	}
	withLines := ReadJigsaw(applied)
	withLines.Numbered = o.Numbered
	return withLines, applied.Values["pin"], nil
}
