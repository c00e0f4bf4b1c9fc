package jigsaw

import (
	"errors"

	"github.com/satpuzzle/satpuzzle/internal/text"
)

// ReadAnswer reads one assembly in the required format and checks it as the
// contest does: any turn of the board is right, and so is the mirror image of
// a whole assembly. For the answer NONE it returns nil, without judging it.
func (p *Puzzle) ReadAnswer(answer string) (Assembly, error) {
	lines, err := text.AllLines(answer)
	switch {
	case err != nil:
		return nil, err
	case len(lines) == 0:
		return nil, errors.New("the answer is empty")
	case lines[0].Is("NONE"):
		return nil, text.NothingAfter(lines, 1, "NONE")
	}
	var assembly Assembly
	for _, line := range lines[:min(len(lines), len(p.pieces))] {
		fields := line.Fields()
		if len(fields) != fieldsPerPiece {
			return nil, text.Errorf(line.Number, "expected a piece number and four edges, not %s", text.Quote(line.Text))
		}
		piece, err := parsePiece(fields, p.lettered)
		if err != nil {
			return nil, err
		}
		assembly = append(assembly, piece)
	}
	if err := text.NothingAfter(lines, len(p.pieces), "the last cell"); err != nil {
		return nil, err
	}
	if len(assembly) < len(p.pieces) {
		return nil, text.Errorf(lines[len(lines)-1].Number, "the answer ends after %d of %d cells", len(assembly), len(p.pieces))
	}
	if fault := p.checkEitherWay(assembly); fault != nil {
		return nil, text.Errorf(lines[fault.cell].Number, "%v", fault)
	}
	return assembly, nil
}

// checkEitherWay blames the reading, straight or mirrored, that holds longer.
func (p *Puzzle) checkEitherWay(a Assembly) *cellError {
	var straight, mirrored *cellError
	if !errors.As(p.checkRules(a, false), &straight) || !errors.As(p.checkRules(a, true), &mirrored) {
		return nil
	}
	if mirrored.cell > straight.cell {
		return mirrored
	}
	return straight
}
