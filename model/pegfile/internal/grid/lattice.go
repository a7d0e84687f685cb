package grid

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
)

// Holes is the part of a picture that is holes.
type Holes struct {
	Picture
	meanings map[string]Meaning
	padded   bool // a symbol, and not only blanks, stood for no hole
}

// Holes leaves out the symbols that mean no hole.
func (p Picture) Holes(meanings map[string]Meaning) Holes {
	holes := p.Where(func(c Cell) bool { return meanings[c.Symbol] != NoHole })
	return Holes{holes, meanings, len(holes) < len(p)}
}

// Lattice reads the lattice from the shape, and says so if that is in doubt.
func (h Holes) Lattice() (lattice model.Lattice, doubt *fault.Fault) {
	lengths := h.rowLengths()
	line := h.Picture[0].Line
	switch {
	case !h.padded && h.Staggered() && h.IsTriangleOrHexagon() && h.lostFirstIndent():
		return model.Triangular, fault.LostIndent.At(line)
	case h.Staggered(), h.IsTriangleOrHexagon(), h.chequered():
		return model.Triangular, nil
	case len(lengths) < 3:
	case everyStep(lengths, isOne) && len(lengths) > 3, everyStep(lengths, isOdd) && h.flushLeft() && len(lengths) > 4:
		return model.Triangular, fault.Steps.At(line)
	case !h.padded && (h.LostIndents() || h.flushLeft() && lengths[0] == lengths[len(lengths)-1] && slices.Max(lengths) > lengths[0]+4):
		return model.Square, fault.LostIndents.At(line)
	case !h.padded && h.lostFirstIndent():
		return model.Square, fault.LostIndent.At(line)
	}
	return model.Square, nil
}

// CheckPadding catches a cell too few or too many in a picture that is padded
// to a rectangle, since the rest of that row has slipped.
func (h Holes) CheckPadding(whole Picture) *fault.Fault {
	rows := whole.Rows()
	if !h.padded || len(rows) < 4 || whole.Staggered() {
		return nil
	}
	end := func(row Picture) int { return row[len(row)-1].X }
	usual := end(rows[0])
	if end(rows[1]) == end(rows[2]) {
		usual = end(rows[1])
	}
	odd := slices.DeleteFunc(rows, func(row Picture) bool { return end(row) == usual })
	if len(odd) != 1 || h.meanings[""] == Empty && end(odd[0]) < usual {
		return nil
	}
	return fault.ShortRow.At(odd[0][0].Line)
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

// IsTriangleOrHexagon judges by the lengths of the rows, however they are indented.
func (p Picture) IsTriangleOrHexagon() bool {
	lengths := p.rowLengths()
	if len(lengths) < 3 || !everyStep(lengths, isOne) {
		return false
	}
	first := lengths[0]
	last := lengths[len(lengths)-1]
	widest := slices.Max(lengths)
	isTriangle := min(first, last) == 1 && widest == len(lengths)
	isHexagon := min(first, last) > 1 && max(first, last) < widest && 2*widest-first-last+1 == len(lengths)
	return isTriangle || isHexagon
}

// LostIndents reports whether the rows are flush left, and make a cross or diamond when centred.
func (p Picture) LostIndents() bool {
	lengths := p.rowLengths()
	return everyStep(lengths, func(step int) bool { return !isOdd(step) }) && p.flushLeft() &&
		max(lengths[0], lengths[len(lengths)-1]) < slices.Max(lengths)
}

// lostFirstIndent spots a symmetric board from which a paste trimmed the leading spaces.
func (h Holes) lostFirstIndent() bool {
	rows := h.Rows()
	top := rows[0]
	below := h.Picture[len(rows[0]):]
	low, high := below.Bounds()
	return len(rows) > 3 && top[0].X <= low.X && top[len(top)-1].X < high.X && below.mirrored() &&
		(len(top) == len(rows[len(rows)-1]) || h.IsTriangleOrHexagon())
}

// chequered reports whether the holes lie on one colour of a chessboard, which
// is how a table of cells shows shifted rows.
func (p Picture) chequered() bool {
	isOtherColour := func(c Cell) bool { return (c.X-p[0].X+2*(c.Y-p[0].Y))&3 != 0 }
	return len(p) >= 6 && !slices.ContainsFunc(p, isOtherColour) && p.Connected()
}

// Puzzle places the holes on a lattice.
func (h Holes) Puzzle(lattice model.Lattice) (model.Puzzle, *fault.Fault) {
	drawn := h.Picture
	if lattice == model.Triangular && !h.Staggered() {
		drawn = h.restaggered()
	}
	first := drawn[0]
	inOddRow := func(c Cell) bool { return isOdd(c.Y - first.Y) }
	slanted := drawn.Staggered() || lattice == model.Triangular && !slices.ContainsFunc(drawn, inOddRow)
	cells := make([]model.Cell, len(drawn))
	left, right := 0, 0
	for i, c := range drawn {
		x, y := c.X-first.X, c.Y-first.Y
		if slanted {
			x += y
		}
		m := h.meanings[c.Symbol]
		cells[i] = model.Cell{
			Hole:   model.Hole{Col: x >> 1, Row: y},
			Peg:    m == Peg || m == PegFinish,
			Finish: m == EmptyFinish || m == PegFinish,
		}
		left = min(left, x>>1)
		right = max(right, x>>1)
	}
	puzzle, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		return puzzle, fault.TooBig.At(first.Line, right-left+1, drawn[len(drawn)-1].Y-first.Y+1)
	}
	return puzzle, nil
}

// restaggered shifts the rows of a triangular board that was drawn on squares.
// A shape that it leaves alone is taken to be in columns already.
func (h Holes) restaggered() Picture {
	if h.chequered() {
		halved := slices.Clone(h.Picture)
		for i := range halved {
			halved[i].X = (halved[i].X - h.Picture[0].X) / 2
		}
		return halved
	}
	if h.IsTriangleOrHexagon() || everyStep(h.rowLengths(), isOdd) && h.flushLeft() && !h.padded {
		return h.Centred()
	}
	return h.Picture
}
