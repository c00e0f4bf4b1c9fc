// Package jigsaw is the tuned encoder of jigsaws.
//
// In goes a puzzle; out come clauses over a variable for each seam and colour, where a seam is the
// edge between two cells. A tile is a piece in one of its rotations. The encoder works in three steps:
//
//  1. It prunes the tiles of each cell to arc consistency, and probes cells with few tiles (prune.go).
//  2. It makes variables for what is left, in the order in which the solver should fill the cells
//     (variables.go). The encoding placement has one for each cell and tile. The encoding piece-cell
//     has one for each cell and piece, and lets the seams imply the rotation (piece_cell.go).
//  3. It states the rules, adds redundant clauses that lead from a seam's colour back to the pieces,
//     and breaks the symmetry of rotating the board if asked to (rotation.go).
//
// For encodings of these puzzles and their phase transition, see Ansótegui, Béjar, Fernández and Mateu, "On the
// Hardness of Solving Edge Matching Puzzles as SAT or CSP Problems", Constraints 18(1), 2013.
package jigsaw

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// These are the names of the encodings.
const (
	Placement = "placement"
	PieceCell = "piece-cell"
)

// An encoder holds the variables of one board while its clauses are written.
type encoder struct {
	*emit.Builder
	*board
	// encoding is Placement or PieceCell.
	encoding string
	// domains lists for each cell the tiles that may still lie there.
	domains [][]placement.ID
	// choices holds for each cell the variables that put a piece there.
	choices [][]choice
	// seamVars holds the variables of each seam.
	seamVars []seamVars
	// frame stands in for the seam on a side that always shows the border.
	frame seamVars
}

// Encode adds the puzzle to b.
func Encode(b *emit.Builder, p *jigsaw.Puzzle) {
	e := &encoder{Builder: b, board: newBoard(p)}
	e.frame = seamVars{[]colour{e.colourOf[jigsaw.Border]}, []cnf.Lit{cnf.True}}
	e.encoding, e.domains = b.Choose(e.choose), e.fittingTiles()
	if !b.Recipe.Unpruned {
		prune(b, e.board, e.domains)
	}
	b.Afford(e.estimatedClauses())
	e.allocate()
	e.eachSeamShowsOneColour()
	e.eachCellHoldsAPiece()
	e.twoSeamsNameThePiece() // In piece-cell, this replaces the previous step for most cells.
	e.eachPieceIsUsedOnce()
	e.piecesShowTheirEdges()
	if !b.Recipe.Minimal {
		e.seamsNeedAPieceOnBothSides() // This lets unit propagation run from seams to pieces too.
	}
	e.keepSmallestRotation()
	e.orderBranching()
}

// choose takes piece-cell, whose conflicts are cheaper, where there will be many
// of them: assemblies are rare, yet two edges seldom settle a cell. Placement
// loads faster, and is better at keeping a large stock of pieces in balance.
func (e *encoder) choose() string {
	if e.tilesPerPair() > 1.3 && !placement.IsUnderConstrained(e.Puzzle) {
		return PieceCell
	}
	return Placement
}

// estimatedClauses lets a board that is too large be refused before any variable is made.
func (e *encoder) estimatedClauses() (clauses int) {
	perTile := 5
	if e.encoding == PieceCell {
		perTile = 9
	}
	uses := make([]int, len(e.classes))
	for _, domain := range e.domains {
		clauses += perTile * len(domain)
		for i, id := range domain {
			if class := e.tiles[id].class; e.encoding == Placement || i == 0 || class != e.tiles[domain[i-1]].class {
				uses[class]++
			}
		}
	}
	for class, n := range uses {
		if copies := e.Copies(class); copies > 1 {
			clauses += 2 * (n + copies*int(e.Cells()))
		} else {
			clauses += e.AtMostOneClauses(n)
		}
	}
	return clauses + int(e.Seams())*e.AtMostOneClauses(min(len(e.edges), len(e.domains[len(e.domains)/2])))
}

// eachSeamShowsOneColour also keeps a cell from holding two tiles, since those would differ on a
// seam.
func (e *encoder) eachSeamShowsOneColour() {
	e.Begin("each seam shows one colour")
	for _, vars := range e.seamVars {
		e.ExactlyOne(vars.lits)
	}
}

func (e *encoder) eachCellHoldsAPiece() {
	e.Begin("each cell holds a piece")
	for cell := range e.Cells() {
		if !e.goesByPairs(cell) {
			e.Clause(e.litsOf(cell)...)
		}
	}
}

func (e *encoder) eachPieceIsUsedOnce() {
	e.Begin("each piece is used once")
	uses := make([][]cnf.Lit, len(e.classes))
	var rotations []cnf.Lit
	for _, cell := range e.cellOrder() {
		choices := e.choices[cell]
		for i, c := range choices {
			class := e.tiles[c.tiles[0]].class
			rotations = append(rotations, c.lit)
			if i+1 < len(choices) && e.tiles[choices[i+1].tiles[0]].class == class {
				continue
			}
			if e.Copies(class) > 1 { // A totalizer is costly, so it gets only one input for each cell.
				rotations = append(rotations[:0], e.Or(rotations...))
			}
			uses[class], rotations = append(uses[class], rotations...), rotations[:0]
		}
	}
	for class, lits := range uses {
		e.Exactly(e.Copies(class), lits)
	}
}

func (e *encoder) piecesShowTheirEdges() {
	e.Begin("pieces show their edges")
	for cell, choices := range e.choices {
		for _, c := range choices {
			if len(c.tiles) > 1 {
				e.seamsShowOneRotation(grid.Cell(cell), c)
				continue
			}
			for _, side := range grid.Sides {
				e.Implies(c.lit, e.shows(grid.Cell(cell), side, e.tiles[c.tiles[0]].colours[side]))
			}
		}
	}
}

// seamsNeedAPieceOnBothSides adds support clauses: a colour on a seam implies one of the pieces
// that can show it there.
func (e *encoder) seamsNeedAPieceOnBothSides() {
	e.Begin("a seam's colour needs a piece on both sides")
	showing := make([][]cnf.Lit, len(e.edges))
	for cell, choices := range e.choices {
		if e.goesByPairs(grid.Cell(cell)) {
			continue
		}
		for side, seam := range e.seams[cell] {
			if seam == grid.Rim {
				continue
			}
			for _, c := range choices {
				for _, id := range c.tiles {
					if lits := &showing[e.tiles[id].colours[side]]; len(*lits) == 0 || (*lits)[len(*lits)-1] != c.lit {
						*lits = append(*lits, c.lit)
					}
				}
			}
			for i, c := range e.seamVars[seam].colours {
				e.Implies(e.seamVars[seam].lits[i], showing[c]...)
				showing[c] = showing[c][:0]
			}
		}
	}
}
