package symbols

import (
	"slices"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
)

const (
	// minBoard is the fewest holes that an outline is believed to surround.
	minBoard = 6
	// minSmallBoard is the fewest whose shape is more than chance.
	minSmallBoard = 10
	// minPaddedBoard is the fewest cells that, amid a margin, look more like a
	// board than like a pattern of pegs on a rectangle.
	minPaddedBoard = 28
	// minNotches is the fewest cells round such a board that look cut away, even with no symmetry.
	minNotches = 12
	// minWallScore is the evidence that makes a symbol a wall: see wallScore.
	minWallScore = 2
)

// findWalls finds the symbols that mean no hole, from the outline that they leave.
func (t *Table) findWalls() *fault.Fault {
	for len(t.open()) > len(t.unfilled()) {
		best := ""
		bestScore := minWallScore - 1
		tied := false
		for _, symbol := range t.open() {
			if score := t.wallScore(symbol); score >= bestScore {
				tied = score == bestScore
				best, bestScore = symbol, score
			}
		}
		if best == "" || tied {
			return nil
		}
		t.Meanings[best] = grid.NoHole
	}
	if len(t.Texts) < 2 || len(t.board()) < len(t.cells) || t.Counts[emptyFinish] > 0 && len(t.open()) < 2 {
		return nil
	}
	for _, symbol := range t.open() {
		err := t.judgeSpareless(symbol)
		if err != nil || t.Meanings[symbol] == grid.NoHole {
			return err
		}
	}
	return nil
}

// wallScore weighs the signs that a symbol is the wall, in a picture that has
// more symbols than pegs and empty holes need.
func (t *Table) wallScore(symbol string) int {
	board := t.board()
	own, rest := board.Part(symbol)
	others := slices.DeleteFunc(t.open(), func(s string) bool { return s == symbol })
	leavesPair := len(others) == 2 && grid.IsClearPair(others[0], others[1])
	corners := board.Corners(own)
	surrounds := len(rest.EnclosedBy(own)) == len(rest)
	isWall := grid.LooksLikeWall(symbol)
	connected := rest.Connected()
	points := func(weight int, holds bool) int {
		if holds {
			return weight
		}
		return 0
	}
	switch {
	case corners == 0 && !surrounds || len(own) == 1:
		return points(minWallScore, isWall && (leavesPair || len(others) < 2))
	case 4*len(rest) < len(board) && !isWall && slices.ContainsFunc(others, grid.LooksLikeWall):
		return 0
	}
	return points(2, corners == 4 || surrounds) + points(1, corners >= 2) + points(3, connected && rest.Regular()) +
		points(2, isWall) + points(1, leavesPair) - points(1, !connected)
}

// judgeSpareless looks for a wall among symbols that could all be pegs and
// holes. It finds one when the board is full or its empty holes are blank, and
// refuses a symbol that seems to do for both the outside and the empty holes.
func (t *Table) judgeSpareless(symbol string) *fault.Fault {
	own, rest := t.cells.Part(symbol)
	corners := t.cells.Corners(own)
	isWall := grid.LooksLikeWall(symbol)
	blanksInside := len(t.blanks) > 0 && t.cells.Corners(t.blanks) == 0
	if len(t.blanks) > 0 && !blanksInside && (!isWall || corners < 2) {
		return nil
	}
	isSurelyPeg := func(other string) bool { return grid.PegOfPair(symbol, other) == grid.Certain }
	if blanksInside && !isWall && slices.ContainsFunc(t.Texts, isSurelyPeg) {
		return nil
	}
	inner := own.EnclosedBy(rest)
	shape := rest.With(inner)
	if framed := len(rest.EnclosedBy(own)) == len(rest); blanksInside && (!framed || rest.Corners(t.blanks) < 4) {
		shape = shape.With(t.blanks)
	}
	// An empty hole on the edge spoils the symmetry, but leaves a large board with its corners cut away.
	notched := corners == 4 && len(rest) >= minPaddedBoard && len(own)-len(inner) >= minNotches
	isOutline := corners == 4 && shape.Regular() || notched || t.padsTriangle(own) ||
		len(shape) > len(own) && (corners >= 2 && isWall || corners > 0 && shape.IsTriangleOrHexagon() && len(shape) >= minSmallBoard)
	if !isOutline || len(shape) < minBoard || !shape.Connected() {
		return nil
	}
	paired := slices.ContainsFunc(t.Texts, func(other string) bool { return grid.PegOfPair(other, symbol) != grid.Unclear })
	low, high := shape.Bounds()
	outerLow, outerHigh := t.cells.Bounds()
	switch {
	case isWall, blanksInside, len(inner) == 0 && (!notched || shape.Regular()) && (!paired || t.Counts[emptyFinish] > 0):
		t.Meanings[symbol] = grid.NoHole
	case t.chosen && !notched:
	case paired && len(shape) < minPaddedBoard && (low != outerLow || high != outerHigh) && !t.padsTriangle(own):
	default:
		return t.doubt(fault.EmptyOrEdge, symbol)
	}
	return nil
}

// padsTriangle reports whether some cells fill a square above its diagonal and little else.
func (t *Table) padsTriangle(own grid.Picture) bool {
	low, high := t.cells.Bounds()
	side := high.Y - low.Y + 1
	above := len(own.Where(func(c grid.Cell) bool { return c.X-low.X > 2*(c.Y-low.Y) }))
	return side >= 4 && len(t.cells) == side*side && above == side*(side-1)/2 && len(own) < above+side
}

// mayBeHoles holds for a wall that stands within the board's box beside blanks, so that only one of the two
// may be no hole. A frame in the symbol of the pegs or of the empty holes is like that.
func (t *Table) mayBeHoles(wall string) bool {
	board := t.board()
	low, high := board.Bounds()
	isWithin := func(c grid.Cell) bool { return c.X >= low.X && c.X <= high.X && c.Y >= low.Y && c.Y <= high.Y }
	// Blanks at the end of a row may only show that it is short.
	isDrawn := func(blank grid.Cell) bool {
		return slices.ContainsFunc(t.cells, func(c grid.Cell) bool { return c.Y == blank.Y && c.X > blank.X })
	}
	own, _ := t.cells.Part(wall)
	if !slices.ContainsFunc(own, isWithin) || !slices.ContainsFunc(t.cells.BlankCells().Where(isWithin), isDrawn) {
		return false
	}
	if t.Meanings[""] == grid.NoHole {
		return t.cells.Corners(own) == 4 || !grid.LooksLikeWall(wall)
	}
	pairsWithWall := func(symbol string) bool { return grid.IsClearPair(symbol, wall) }
	return slices.ContainsFunc(board.Symbols(), pairsWithWall)
}

// checkWalls refuses a wall that only a stray symbol made: with a third symbol
// to place, the pegs or the empty holes pass for the outside.
func (t *Table) checkWalls() *fault.Fault {
	walls := t.meaning(grid.NoHole)
	holes := t.Holes()
	pair := slices.Concat(t.meaning(grid.Peg), t.meaning(grid.Empty), t.open())
	if t.chosen || len(walls) == 0 {
		return nil
	}
	if at := slices.IndexFunc(walls, t.mayBeHoles); at >= 0 {
		t.Meanings[walls[at]] = grid.Undecided
		t.reopen()
		return t.doubt(fault.EmptyOrWall, walls[at])
	}
	if len(pair) != 2 {
		return nil
	}
	wall := slices.MaxFunc(walls, func(a, b string) int { return t.Counts[a] - t.Counts[b] })
	peg := pair[0]
	empty := pair[1]
	isWall := grid.LooksLikeWall(wall)
	rare := t.rarest([]string{empty, peg})
	size := len(holes.Picture)
	clarity := grid.PegOfPair(peg, empty)
	rival := max(grid.PegOfPair(peg, wall), grid.PegOfPair(wall, peg), grid.PegOfPair(wall, empty))
	paired := clarity != grid.Unclear && t.Counts[peg] > 1 &&
		(isWall || t.Counts[empty] > 1 || clarity >= rival && grid.WordMeaning(wall) != grid.Empty)
	// A small shape can be symmetric by chance.
	own, _ := t.cells.Part(wall)
	shapely := holes.Connected() && holes.Regular() &&
		(isWall || size >= minSmallBoard*3/2 || t.cells.Corners(own) == 4 || holes.IsTriangleOrHexagon())
	sound := isWall && !grid.LooksEmpty(peg) || paired || shapely || holes.Connected() && (t.Counts[rare] > 1 || rival == grid.Unclear)
	if 2*size < len(t.cells) {
		sound = shapely && (size >= minSmallBoard || isWall && size >= minBoard) ||
			paired && holes.Connected() && (isWall || size >= minSmallBoard || clarity > rival && 4*size >= len(t.cells))
	}
	if sound {
		return nil
	}
	t.Meanings[wall], t.Meanings[peg], t.Meanings[empty] = grid.Undecided, grid.Undecided, grid.Undecided
	return t.doubt(fault.MostlyWall, rare, fault.Quote(wall))
}
