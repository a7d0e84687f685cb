package pegfile

import "slices"

const (
	// minBoard is the fewest holes that an outline is believed to surround.
	minBoard = 6
	// minPaddedBoard is the fewest cells that, amid a margin, look more like a
	// board than like a pattern of pegs on a rectangle.
	minPaddedBoard = 28
	// minWallScore is the evidence that makes a symbol a wall: see wallScore.
	minWallScore = 2
)

// findWalls finds the symbols that mean no hole, from the outline that they leave.
func (t *symbolTable) findWalls() *Error {
	for len(t.open()) > len(t.unfilled()) {
		best, bestScore, tied := "", minWallScore-1, false
		for _, symbol := range t.open() {
			if score := t.wallScore(symbol); score >= bestScore {
				best, bestScore, tied = symbol, score, score == bestScore
			}
		}
		if best == "" || tied {
			return nil
		}
		t.meanings[best] = NoHole
	}
	if len(t.board()) < len(t.cells) || t.counts[finishSymbol] > 0 && len(t.open()) < 2 {
		return nil
	}
	for _, symbol := range t.open() {
		if len(t.texts) < 2 {
			break
		}
		if err := t.judgeSpareless(symbol); err != nil || t.meanings[symbol] == NoHole {
			return err
		}
	}
	return nil
}

// wallScore weighs the signs that a symbol is the wall, in a picture that has
// more symbols than pegs and empty holes need.
func (t *symbolTable) wallScore(symbol string) int {
	board := t.board()
	rest := board.without(symbol)
	others := slices.DeleteFunc(t.open(), func(s string) bool { return s == symbol })
	leavesPair := len(others) == 2 && isClearPair(others[0], others[1])
	corners := countCorners(board, board.only(symbol))
	surrounds := len(rest.enclosedBy(board.only(symbol))) == len(rest)
	isWall := looksLikeWall(symbol)
	if corners == 0 && !surrounds || t.counts[symbol] == 1 {
		if isWall && (leavesPair || len(others) < 2) {
			return minWallScore
		}
		return 0
	}
	if 4*len(rest) < len(board) && !isWall && slices.ContainsFunc(others, looksLikeWall) {
		return 0
	}
	score := 0
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{corners == 4 || surrounds, 2},
		{corners >= 2, 1},
		{rest.regular() && rest.connected(), 3},
		{isWall, 2},
		{leavesPair, 1},
		{!rest.connected(), -1},
	} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}

// judgeSpareless looks for a wall among symbols that could all be pegs and
// holes. It finds one when the board is full or its empty holes are blank, and
// refuses a symbol that seems to do for both the outside and the empty holes.
func (t *symbolTable) judgeSpareless(symbol string) *Error {
	own, rest := t.cells.only(symbol), t.cells.without(symbol)
	corners := countCorners(t.cells, own)
	blanksInside := len(t.blanks) > 0 && countCorners(t.cells, t.blanks) == 0
	framed := len(rest.enclosedBy(own)) == len(rest)
	if len(t.blanks) > 0 && !blanksInside && (!looksLikeWall(symbol) || corners < 2) {
		return nil
	}
	inner := own.enclosedBy(rest)
	shape := rest.with(inner)
	if blanksInside && (!framed || countCorners(rest, t.blanks) < 4) {
		shape = shape.with(t.blanks)
	}
	isOutline := corners == 4 && shape.regular() || corners > 0 && isTriangleOrHexagon(shape.rowLengths()) && len(shape) >= 10 && len(shape) > len(own) ||
		t.padsTriangle(symbol) || corners >= 2 && looksLikeWall(symbol) && len(shape) > len(own)
	if !isOutline || len(shape) < minBoard || !shape.connected() {
		return nil
	}
	paired := slices.ContainsFunc(t.texts, func(other string) bool { return pegOfPair(other, symbol) != unclear })
	switch {
	case looksLikeWall(symbol), blanksInside, len(inner) == 0 && (!paired || t.counts[finishSymbol] > 0):
		t.meanings[symbol] = NoHole
	case t.chosen, paired && len(shape) < minPaddedBoard && !sameBounds(shape, t.cells) && !t.padsTriangle(symbol):
	default:
		return refuse(t.lineOf(symbol), "%s could be an empty hole of a rectangular board, or no hole", quote(symbol))
	}
	return nil
}

// padsTriangle reports whether a symbol fills a square above its diagonal and little else.
func (t *symbolTable) padsTriangle(symbol string) bool {
	low, high := t.cells.bounds()
	side := high.y - low.y + 1
	above := 0
	for _, c := range t.cells.only(symbol) {
		if c.x-low.x > 2*(c.y-low.y) {
			above++
		}
	}
	return side >= 4 && len(t.cells) == side*side && above == side*(side-1)/2 && t.counts[symbol] < above+side
}

func sameBounds(a, b picture) bool {
	lowA, highA := a.bounds()
	lowB, highB := b.bounds()
	return lowA == lowB && highA == highB
}

func (p picture) only(symbol string) picture {
	return slices.DeleteFunc(slices.Clone(p), func(c cell) bool { return c.symbol != symbol })
}

// countCorners counts the corners of a picture's box that hold one of cells.
func countCorners(box, cells picture) int {
	low, high := box.bounds()
	corners := 0
	for _, corner := range []point{low, {high.x, low.y}, {low.x, high.y}, high} {
		if slices.ContainsFunc(cells, func(c cell) bool { return c.y == corner.y && max(c.x-corner.x, corner.x-c.x) <= 1 }) {
			corners++
		}
	}
	return corners
}
