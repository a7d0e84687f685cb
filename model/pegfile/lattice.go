package pegfile

import (
	"slices"

	"pegsolitaire/model"
)

// holeMap is the part of a picture that is holes.
type holeMap struct {
	picture
	meanings map[string]Meaning
	padded   bool // a symbol, and not only blanks, stood for no hole
}

func (p picture) holes(meanings map[string]Meaning) holeMap {
	holes := holeMap{meanings: meanings}
	for _, c := range p {
		if m := meanings[c.symbol]; m == Peg || m == Empty || m == EmptyFinish {
			holes.picture = append(holes.picture, c)
		} else {
			holes.padded = true
		}
	}
	return holes
}

// inferLattice reads the lattice from the shape, and says so if it is in doubt.
func (h holeMap) inferLattice() (lattice model.Lattice, doubt string) {
	lengths := h.rowLengths()
	switch {
	case h.staggered(), isTriangleOrHexagon(lengths):
		return model.Triangular, ""
	case h.chequered():
		return model.Triangular, ""
	case len(lengths) < 3:
		return model.Square, ""
	case everyStep(lengths, isOne) && len(lengths) > 3, everyStep(lengths, isOdd) && h.flushLeft() && len(lengths) > 4:
		return model.Triangular, "the rows could be steps on a square lattice or a shape on a triangular one"
	case !h.padded && h.flushLeft() && isCentrable(lengths):
		return model.Square, "the rows all start at the left, as if their indentation was lost: indent them, or choose a lattice to take them as drawn"
	case !h.padded && h.lostFirstIndent():
		return model.Square, "the first row starts at the left, as if its indentation was lost: indent it, or choose a lattice to take it as drawn"
	}
	return model.Square, ""
}

func isOne(step int) bool { return step == 1 || step == -1 }

func isOdd(step int) bool { return step&1 != 0 }

func everyStep(lengths []int, holds func(step int) bool) bool {
	for i := 1; i < len(lengths); i++ {
		if !holds(lengths[i] - lengths[i-1]) {
			return false
		}
	}
	return len(lengths) > 1
}

func isTriangleOrHexagon(lengths []int) bool {
	if len(lengths) < 3 || !everyStep(lengths, isOne) {
		return false
	}
	first, last, widest := lengths[0], lengths[len(lengths)-1], slices.Max(lengths)
	isTriangle := min(first, last) == 1 && widest == len(lengths)
	isHexagon := min(first, last) > 1 && max(first, last) < widest && 2*widest-first-last+1 == len(lengths)
	return isTriangle || isHexagon
}

// isCentrable reports whether rows of these lengths make a cross or diamond when centred.
func isCentrable(lengths []int) bool {
	widest := slices.Max(lengths)
	return lengths[0] < widest && lengths[len(lengths)-1] < widest &&
		everyStep(lengths, func(step int) bool { return !isOdd(step) })
}

// lostFirstIndent spots a symmetric board from which a paste trimmed the leading spaces.
func (h holeMap) lostFirstIndent() bool {
	rows := h.rows()
	below := h.picture[len(rows[0]):]
	low, high := below.bounds()
	top := rows[0]
	return len(rows) > 3 && top[0].x == low.x && top[len(top)-1].x < high.x && below.mirrored() &&
		len(top) == len(rows[len(rows)-1])
}

// chequered reports whether the holes lie on one colour of a chessboard, which
// is how a table of cells shows shifted rows.
func (h holeMap) chequered() bool {
	first := h.picture[0]
	return len(h.picture) >= 6 && h.connected() && !slices.ContainsFunc(h.picture, func(c cell) bool {
		return (c.x-first.x+2*(c.y-first.y))&3 != 0
	})
}

// puzzle places the holes on a lattice.
func (h holeMap) puzzle(lattice model.Lattice) (model.Puzzle, *Error) {
	drawn := h.picture
	if lattice == model.Triangular && !h.staggered() {
		drawn = h.restaggered()
	}
	first := drawn[0]
	slanted := drawn.staggered() || lattice == model.Triangular && !slices.ContainsFunc(drawn, func(c cell) bool {
		return isOdd(c.y - first.y)
	})
	cells := make([]model.Cell, len(drawn))
	for i, c := range drawn {
		x, y := c.x-first.x, c.y-first.y
		if slanted {
			x += y
		}
		meaning := h.meanings[c.symbol]
		cells[i] = model.Cell{Hole: model.Hole{Col: x >> 1, Row: y}, Peg: meaning == Peg, Finish: meaning == EmptyFinish}
	}
	puzzle, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		return model.Puzzle{}, refuse(first.line, "%v", err)
	}
	return puzzle, nil
}

// restaggered shifts the rows of a triangular board that was drawn on squares.
// A shape that it leaves alone is taken to be in columns already.
func (h holeMap) restaggered() picture {
	if h.chequered() && len(h.rows()) > 1 {
		halved := slices.Clone(h.picture)
		for i := range halved {
			halved[i].x = (halved[i].x - h.picture[0].x) / 2
		}
		return halved
	}
	lengths := h.rowLengths()
	if isTriangleOrHexagon(lengths) || everyStep(lengths, isOdd) && h.flushLeft() && !h.padded {
		return h.centred()
	}
	return h.picture
}
