package encode

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// textbookJigsaw states a board with a variable for each piece, position and rotation.
//
// A tile is a piece in one of its rotations, and a seam is where two cells meet. The variables are
//
//	shows(s, k)    seam s has the colour k
//	placed(c, t)   cell c holds tile t, for each t that the frame and the pins allow there
//
// Identical pieces are one piece with several copies, and rotations that look alike are one tile, so
// each assembly has one model.
//
// The tuned encoder, in internal/jigsaw, first prunes the tiles and colours that cannot stand anywhere.
// It adds clauses that lead from a seam back to the tiles, and on tightly constrained boards it has
// no variables for rotations.
func textbookJigsaw(b *emit.Builder, p *jigsaw.Puzzle) {
	board := placement.New(p)
	seams := newSeams(b, board)
	shows := func(seam grid.Seam, colour jigsaw.Edge) cnf.Lit { return seams[seam].Is(int(colour)) }

	placed := make([][]cnf.Lit, board.Cells())  // placed[c] is in the order of the tiles that fit c.
	uses := make([][]cnf.Lit, len(p.Classes())) // uses has the same variables, by piece.
	for cell := range board.Cells() {
		fitting := board.Fitting(cell)
		placed[cell] = b.NewVars(len(fitting), func(i int) string { return board.CellHolds(cell, fitting[i]) })
		for i, tile := range fitting {
			piece := board.Tiles[tile].Class
			uses[piece] = append(uses[piece], placed[cell][i])
		}
	}
	affordJigsaw(b, board, uses)

	// (1) For each seam s:  Σₖ shows(s, k) = 1.
	b.Begin("each seam shows one colour")
	for _, seam := range seams {
		b.ExactlyOne(seam.Lits)
	}

	// (2) For each cell c:  ⋁ₜ placed(c, t).
	// Two tiles in one cell would differ on a seam, so (1) and (4) forbid a second.
	b.Begin("each cell holds a piece")
	for cell := range board.Cells() {
		b.Clause(placed[cell]...)
	}

	// (3) For each piece p:  Σ placed(c, t) = copies(p), over all cells c and the tiles t of p.
	b.Begin("each piece is used once")
	for piece := range uses {
		b.Exactly(board.Copies(piece), uses[piece])
	}

	// (4) For each cell c, tile t and side d with a seam:  placed(c, t) → shows(seam(c, d), colour(t, d)).
	// Neighbours share a seam, so this is what makes their edges match.
	b.Begin("pieces show their edges")
	for cell := range board.Cells() {
		for i, tile := range board.Fitting(cell) {
			for _, side := range grid.Sides {
				if seam := board.Seam(cell, side); seam != grid.Rim {
					b.Implies(placed[cell][i], shows(seam, board.Tiles[tile].Seams[side]))
				}
			}
		}
	}

	if p.UpToRotation() {
		keepOneRotation(b, board, seams, placed)
	}
}

// newSeams makes the variables shows(s, k).
func newSeams(b *emit.Builder, board *placement.Board) []constraint.OneHot {
	var colours []int
	for _, colour := range board.Colours() {
		colours = append(colours, int(colour))
	}
	seams := make([]constraint.OneHot, board.Seams())
	for seam := range board.Seams() {
		cell, side := board.Owner(seam)
		label := func(i int) string { return board.SeamShows(cell, side, jigsaw.Edge(colours[i])) }
		seams[seam] = constraint.OneHot{Values: colours, Lits: b.NewVars(len(colours), label)}
		b.BindSlot(cnf.Slot(seam), seams[seam])
	}
	return seams
}

// keepOneRotation breaks the symmetry of rotating the whole board. It keeps the rotation that the
// puzzle counts.
func keepOneRotation(b *emit.Builder, board *placement.Board, seams []constraint.OneHot, placed [][]cnf.Lit) {
	b.Begin("only one rotation of the board counts")

	// (5) If a corner piece has no twin, then for its tiles t and each cell c but the first corner:  ¬placed(c, t).
	if anchor, hasAnchor := board.Puzzle.Anchor(); hasAnchor {
		for cell := range board.Cells() {
			for i, tile := range board.Fitting(cell) {
				if board.Tiles[tile].Class == anchor && !board.IsAnchorCell(cell) {
					b.Clause(-placed[cell][i])
				}
			}
		}
		return
	}

	// (6) Otherwise, for each rotation r of the board:  seams ≤ r(seams), in dictionary order.
	for r, rotation := range board.Rotations() {
		rotated := make([]constraint.OneHot, len(seams))
		for seam, move := range rotation {
			rotated[seam].Values = seams[seam].Values
			for _, colour := range seams[seam].Values {
				if move.Flips { // Seen from its other side, a head is a tail.
					colour = int(board.Puzzle.Mate(jigsaw.Edge(colour)))
				}
				rotated[seam].Lits = append(rotated[seam].Lits, seams[move.To].Is(colour))
			}
		}
		b.LexLessOrEqual(seams, rotated, func(seam int) string {
			return fmt.Sprintf("rotation %d of the board has the same colours up to seam %d", r+1, seam)
		})
	}
}

// affordJigsaw estimates (1), (3) and (4), so that a board that is too large is refused at once.
func affordJigsaw(b *emit.Builder, board *placement.Board, uses [][]cnf.Lit) {
	clauses, colours := 0, len(board.Colours())
	for range board.Seams() {
		clauses += b.AtMostOneClauses(colours)
		b.Afford(clauses)
	}
	for piece, lits := range uses {
		clauses += (4 + board.Copies(piece)) * len(lits)
		if board.Copies(piece) == 1 {
			clauses += b.AtMostOneClauses(len(lits))
		}
		b.Afford(clauses)
	}
}
