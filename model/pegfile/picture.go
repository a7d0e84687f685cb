package pegfile

import (
	"slices"

	"pegsolitaire/model"
)

// Bounds on the text of a picture, with room for frames, walls and axes. They
// keep the work small on any input.
const (
	maxRows      = 200
	maxRowLength = 1024
	maxCells     = 4096
)

// cell is a symbol at its place. Once a picture is aligned, x counts half
// columns, so that the shifted rows of a triangle have a place too.
type cell struct {
	x, y   int
	line   int
	symbol string
}

// picture lists the cells that are not blank, in reading order.
type picture []cell

type point struct{ x, y int }

func tooTall(lineNumber int) *Error {
	return refuse(lineNumber, "the picture has too many rows: the limit for a board is %d×%d", model.MaxSide, model.MaxSide)
}

func tooWide(lineNumber int) *Error {
	return refuse(lineNumber, "the picture is too wide: the limit for a board is %d×%d", model.MaxSide, model.MaxSide)
}

func tooMuch(lineNumber int) *Error {
	return refuse(lineNumber, "the picture is too large: the limit for a board is %d×%d", model.MaxSide, model.MaxSide)
}

func misaligned(lineNumber int) *Error {
	return refuse(lineNumber, "the cells of this row do not line up with the other rows")
}

func (p picture) rows() []picture {
	var rows []picture
	first := 0
	for i, c := range p {
		if i+1 == len(p) || p[i+1].y != c.y {
			rows = append(rows, p[first:i+1])
			first = i + 1
		}
	}
	return rows
}

func (p picture) without(symbol string) picture {
	return slices.DeleteFunc(slices.Clone(p), func(c cell) bool { return c.symbol == symbol })
}

func (p picture) bounds() (low, high point) {
	if len(p) == 0 {
		return low, high
	}
	low, high = point{p[0].x, p[0].y}, point{p[0].x, p[len(p)-1].y}
	for _, c := range p {
		low.x, high.x = min(low.x, c.x), max(high.x, c.x)
	}
	return low, high
}

func (p picture) places() map[point]bool {
	places := make(map[point]bool, len(p))
	for _, c := range p {
		places[point{c.x, c.y}] = true
	}
	return places
}

// neighboursAt counts the cells that lie gap after the last, and gives the line of one.
func (p picture) neighboursAt(gap int) (count, lineNumber int) {
	for i := 1; i < len(p); i++ {
		if p[i].y == p[i-1].y && p[i].x-p[i-1].x == gap {
			count, lineNumber = count+1, p[i].line
		}
	}
	return count, lineNumber
}

// pitch returns the usual distance between the cells of a row.
func (p picture) pitch() int {
	counts := map[int]int{}
	for i := 1; i < len(p); i++ {
		if p[i].y == p[i-1].y {
			counts[p[i].x-p[i-1].x]++
		}
	}
	most := 0
	for _, n := range counts {
		most = max(most, n)
	}
	pitch := 0
	for gap, n := range counts {
		if n*4 >= most && (pitch == 0 || gap < pitch) {
			pitch = gap
		}
	}
	if pitch == 0 {
		return 2
	}
	return pitch
}

// aligned turns character positions into half columns. Either all rows share
// their columns, or alternate rows are shifted by half the pitch.
func (p picture) aligned(pitch int) (picture, *Error) {
	if len(p) == 0 {
		return nil, refuse(0, "there is no picture of a board")
	}
	// The offset that most cells have, in even rows and in odd ones.
	var votes [2]map[int]int
	votes[0], votes[1] = map[int]int{}, map[int]int{}
	offsets := [2]int{-1, -1}
	for _, c := range p {
		side, offset := c.y&1, c.x%pitch
		if votes[side][offset]++; votes[side][offset] > votes[side][offsets[side]] {
			offsets[side] = offset
		}
	}
	shift := max(offsets[0], offsets[1]) - min(offsets[0], offsets[1])
	if min(offsets[0], offsets[1]) < 0 {
		shift = 0
	}
	aligned := slices.Clone(p)
	for i, c := range p {
		own, other := offsets[c.y&1], offsets[1-c.y&1]
		if c.x%pitch != own || shift != 0 && shift != pitch/2 && shift != (pitch+1)/2 && c.y != p[0].y {
			return nil, misaligned(c.line)
		}
		aligned[i].x = c.x / pitch * 2
		if shift != 0 && own > other {
			aligned[i].x++
		}
	}
	return aligned, nil
}

// staggered reports whether some rows lie half a column from the others.
func (p picture) staggered() bool {
	return slices.ContainsFunc(p, func(c cell) bool { return (c.x-p[0].x)&1 != 0 })
}

// mirrored reports whether the shape is the same from the right as from the left.
func (p picture) mirrored() bool { return p.mapsToItself(true, false) }

func (p picture) mapsToItself(flipX, flipY bool) bool {
	low, high := p.bounds()
	places := p.places()
	for at := range places {
		if flipX {
			at.x = low.x + high.x - at.x
		}
		if flipY {
			at.y = low.y + high.y - at.y
		}
		if !places[at] {
			return false
		}
	}
	return true
}

// regular reports whether the shape has a symmetry, as nearly every board does.
func (p picture) regular() bool {
	return p.mirrored() || p.mapsToItself(false, true) || p.mapsToItself(true, true) || isTriangleOrHexagon(p.rowLengths())
}

// connected reports whether the cells form one piece, corners touching or better.
func (p picture) connected() bool {
	if len(p) == 0 {
		return false
	}
	unseen := p.places()
	queue := []point{{p[0].x, p[0].y}}
	delete(unseen, queue[0])
	for ; len(queue) > 0; queue = queue[1:] {
		for dy := -1; dy <= 1; dy++ {
			for dx := -2; dx <= 2; dx++ {
				if next := (point{queue[0].x + dx, queue[0].y + dy}); unseen[next] {
					delete(unseen, next)
					queue = append(queue, next)
				}
			}
		}
	}
	return len(unseen) == 0
}

// rowLengths returns nil unless the rows follow each other and have no gaps.
func (p picture) rowLengths() []int {
	var lengths []int
	for i, row := range p.rows() {
		if row[0].y != p[0].y+i || row[len(row)-1].x-row[0].x != 2*(len(row)-1) {
			return nil
		}
		lengths = append(lengths, len(row))
	}
	return lengths
}

func (p picture) flushLeft() bool {
	return !slices.ContainsFunc(p.rows(), func(row picture) bool { return row[0].x != p[0].x })
}

// centred lays the cells of each row side by side about one axis.
func (p picture) centred() picture {
	centred := slices.Clone(p)
	for _, row := range centred.rows() {
		for i := range row {
			row[i].x = 2*i - len(row)
		}
	}
	return centred
}

// blankCells returns the places in the picture's box that hold no symbol.
func (p picture) blankCells() picture {
	low, high := p.bounds()
	places, staggered := p.places(), p.staggered()
	rows := p.rows()
	var found picture
	for y := low.y; y <= high.y && len(p) > 0; y++ {
		if len(rows) > 1 && rows[1][0].y <= y {
			rows = rows[1:]
		}
		first := low.x
		if staggered {
			first += (p[0].x + y - p[0].y - low.x) & 1
		}
		for x := first; x <= high.x; x += 2 {
			if !places[point{x, y}] {
				found = append(found, cell{x: x, y: y, line: rows[0][0].line})
			}
		}
	}
	return found
}

// enclosedBy keeps the cells that have a cell of others on all four sides, at any distance.
func (p picture) enclosedBy(others picture) picture {
	type span struct{ low, high int }
	across, down := map[int]span{}, map[int]span{}
	widen := func(spans map[int]span, at, to int) {
		s, seen := spans[at]
		if !seen {
			s = span{to, to}
		}
		spans[at] = span{min(s.low, to), max(s.high, to)}
	}
	for _, c := range others {
		widen(across, c.y, c.x)
		for x := c.x - 1; x <= c.x+1; x++ {
			widen(down, x, c.y)
		}
	}
	return slices.DeleteFunc(slices.Clone(p), func(c cell) bool {
		row, column := across[c.y], down[c.x]
		return c.x <= row.low || c.x >= row.high || c.y <= column.low || c.y >= column.high
	})
}

// with merges two pictures in reading order.
func (p picture) with(more picture) picture {
	merged := slices.Concat(p, more)
	slices.SortFunc(merged, func(a, b cell) int {
		if a.y != b.y {
			return a.y - b.y
		}
		return a.x - b.x
	})
	return merged
}
