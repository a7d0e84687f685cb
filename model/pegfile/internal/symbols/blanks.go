package symbols

import (
	"slices"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
)

// maxNotched is the most cells of a board in whose edge a blank vacancy is looked for.
const maxNotched = 300

// settleBlanks decides whether blanks are empty holes, which they can be only
// in a picture with no other symbol for one.
func (t *Table) settleBlanks() *fault.Fault {
	board := t.board()
	blanksOutline := t.cells.Corners(t.blanks) > 0 || len(board) == len(t.cells) || board.Corners(t.blanks) == 4
	enclosed := t.blanks.EnclosedBy(board)
	var notches grid.Picture
	// Pegs that lie apart from each other can hardly be a whole board.
	if blanksOutline && (board.Connected() || len(t.Texts) > 1) {
		if len(board.Symbols()) == 1 {
			notches = notchesIn(board.With(enclosed), t.blanks)
		}
		t.blanks = enclosed.With(notches)
	}
	roles := t.unfilled()
	open := t.open()
	withinWall := !blanksOutline && board.Corners(t.blanks) == 0 && t.cells.Neighbours(4) != nil
	switch {
	case t.Meanings[""] != grid.Undecided:
	case withinWall && len(open) == 2 && t.Counts[t.rarest(open)] == 1:
		// The blanks may be the empty holes and the lone symbol a typo.
		return t.doubt(fault.SpareSymbol, t.rarest(open))
	case len(t.blanks) == 0, len(open) >= len(roles), t.Counts[emptyFinish] > 0, !slices.Contains(roles, grid.Empty):
		t.Meanings[""] = grid.NoHole
	case !blanksOutline || len(roles) == 1:
		t.Meanings[""] = grid.Empty
	case len(t.blanks) == 1 && len(enclosed) == 1 && board.CanJumpTo(enclosed[0].Point) && board.With(enclosed).Regular():
		// As no hole, the blank would leave a full board on which nothing can move.
		t.Meanings[""] = grid.Empty
	default:
		return fault.InnerBlank.At(t.blanks[0].Line)
	}
	return nil
}

// notchesIn returns the blanks in the edge of a shape that may be empty holes: those
// between two of its cells, and any that would make it more symmetric.
func notchesIn(shape, blanks grid.Picture) grid.Picture {
	if len(shape) > maxNotched || len(shape) < minBoard {
		return nil
	}
	symmetries := shape.Symmetries()
	return blanks.Where(func(blank grid.Cell) bool {
		if slices.Contains(shape, blank) || !shape.CanJumpTo(blank.Point) {
			return false
		}
		return shape.Flanks(blank.Point) || shape.With(grid.Picture{blank}).Symmetries() > symmetries
	})
}
