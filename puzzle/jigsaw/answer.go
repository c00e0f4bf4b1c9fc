package jigsaw

import (
	"cmp"
	"errors"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
)

// ScanAnswer reads someone's answer, which is one assembly in the format of [Puzzle.Format], and
// checks it as the contest does. Any rotation of the board is accepted. Under the default rules, so
// is the mirror image of a whole assembly. For the answer NONE it returns nil, and does not check
// that the puzzle is unsolvable. It stops at the first error, which is a *puzzle.ParseError unless
// reading failed.
func (p *Puzzle) ScanAnswer(answer io.Reader) (Assembly, error) {
	var assembly Assembly
	var lines []int // lines holds the line number of each cell.
	form := scan.Form{Denial: "NONE", Sample: "a line for each cell, row by row, such as 5 0 a b 0"}
	denied, err := scan.Answer(answer, form, func(line scan.Line) error {
		fields := line.Fields()
		switch {
		case len(assembly) == len(p.pieces):
			return line.Unexpected("the last cell")
		case len(fields) != fieldsPerPiece:
			return scan.Unreadable{Cause: "expected a piece number and four edges"}
		}
		number, numberErr := fields[0].Number("a piece number")
		face, faceErr := p.options.parseFace(fields[1:])
		assembly, lines = append(assembly, Piece{number, face}), append(lines, line.Number)
		return scan.Garbled(cmp.Or(numberErr, faceErr))
	})
	if denied || err != nil {
		return nil, err
	}
	if len(assembly) < len(p.pieces) {
		return nil, scan.Errorf(lines[len(lines)-1], "the answer ends after %d of %d cells", len(assembly), len(p.pieces))
	}
	if broken := p.checkEitherWay(assembly); broken != nil {
		return nil, scan.Errorf(lines[broken.cell], "%v", broken)
	}
	return assembly, nil
}

// checkEitherWay accepts an assembly or its mirror image. If both are wrong, it reports the error
// that comes later, since that is more likely the one that the author meant.
func (p *Puzzle) checkEitherWay(a Assembly) *cellError {
	var straight, mirrored *cellError
	if !errors.As(p.checkRules(a, false), &straight) || !p.hasContestRules() {
		return straight
	}
	if !errors.As(p.checkRules(a, true), &mirrored) {
		return nil
	}
	if mirrored.cell > straight.cell {
		return mirrored
	}
	return straight
}
