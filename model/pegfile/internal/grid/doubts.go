package grid

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const (
	// minIsland is the fewest holes that make a jump, and so could be a board.
	minIsland = 3
	// minLinks is the fewest dashes between other cells that look like more than chance.
	minLinks = 3
	// linkSymbols are drawn between holes, and for empty holes too.
	linkSymbols = "-—―_=~+:.·"
)

// Doubt finds signs that the holes are more than a board: a count taken for a row, two boards,
// a frame, or the lines between holes. The rules are the symbols of lines drawn just above and below.
func (h Holes) Doubt(rules []string) *fault.Fault {
	return cmp.Or(h.countAsRow(), h.frame(rules), h.twoBoards(), h.dashedCells())
}

func (h Holes) countAsRow() *fault.Fault {
	rows := h.Rows()
	low, _ := h.Bounds()
	last := len(rows) - 1
	for _, end := range [][2]int{{0, min(1, last)}, {last, max(0, last-1)}} {
		row, next := rows[end[0]], rows[end[1]]
		isNumber := plaintext.IsDigits(row[0].Symbol) && (len(row) == 1 || len(row) == 2 && len(next) > 3)
		if isNumber && row[0].X <= low.X+1 && !h.padded && !h.IsTriangleOrHexagon() && !h.mirrored() {
			return fault.CountOrRow.At(row[0].Line)
		}
	}
	return nil
}

// twoBoards also looks without each outer row, since the bases of two triangles may touch.
func (h Holes) twoBoards() *fault.Fault {
	rows := h.Rows()
	for _, part := range []Picture{h.Picture, h.Picture[len(rows[0]):], h.Picture[:len(h.Picture)-len(rows[len(rows)-1])]} {
		if islands := slices.DeleteFunc(part.islands(), func(size int) bool { return size < minIsland }); len(islands) > 1 {
			return fault.Islands.At(h.Picture[0].Line)
		}
	}
	return nil
}

// frame spots one symbol all along an edge. A board narrows towards its edges, so where it
// narrows and then has a full edge, or where a rule of that symbol joins two full edges, that may be a frame.
func (h Holes) frame(rules []string) *fault.Fault {
	rows := h.Rows()
	columns := h.transposed().Rows()
	for _, lines := range [][]Picture{rows, columns} {
		for range 2 {
			if isBar(lines) && hasWaist(lines) {
				return fault.Framed.At(lines[0][0].Line, fault.Quote(lines[0][0].Symbol))
			}
			slices.Reverse(lines)
		}
	}
	left := columns[0]
	right := columns[len(columns)-1]
	if len(left) == len(rows) && len(right) == len(rows) && len(left.With(right).Symbols()) == 1 && slices.Contains(rules, left[0].Symbol) {
		return fault.Framed.At(left[0].Line, fault.Quote(left[0].Symbol))
	}
	return nil
}

// isBar reports whether the first line is of one symbol, and as long as any.
func isBar(lines []Picture) bool {
	isLonger := func(line Picture) bool { return len(line) > len(lines[0]) }
	return len(lines) > 3 && len(lines[0]) > 3 && len(lines[0].Symbols()) == 1 && !slices.ContainsFunc(lines, isLonger)
}

// hasWaist reports whether the second line is clearly shorter than the first and than a later one.
func hasWaist(lines []Picture) bool {
	isLonger := func(line Picture) bool { return len(line) > len(lines[1])+1 }
	return isLonger(lines[0]) && slices.ContainsFunc(lines[2:], isLonger)
}

func (p Picture) transposed() Picture {
	turned := slices.Clone(p)
	for i, c := range p {
		turned[i].Point = Point{c.Y, c.X}
	}
	slices.SortFunc(turned, readingOrder)
	return turned
}

// dashedCells spots a symbol that parts all other cells of every row, as the dashes of "o-o---o" do.
func (h Holes) dashedCells() *fault.Fault {
	for _, symbol := range h.Symbols() {
		if symbol == "" || !strings.Contains(linkSymbols, symbol) {
			continue
		}
		dashes, others := h.Part(symbol)
		stride, links := 0, 0 // all gaps in a row are multiples of the stride
		for i := 1; i < len(others); i++ {
			if others[i].Y == others[i-1].Y {
				stride = commonDivisor(stride, (others[i].X-others[i-1].X)/2)
				links++
			}
		}
		// With a column for each link, the picture is far wider than it is tall.
		isStretched := h.widest() > len(h.Rows())+1
		isDoubled := symbol == "-" && h.widest() >= 2*len(h.Rows())-1
		if stride != 1 && isStretched && (links >= minLinks || isDoubled) {
			return fault.DashedCells.At(dashes[0].Line, fault.Quote(symbol))
		}
	}
	return nil
}

func commonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
