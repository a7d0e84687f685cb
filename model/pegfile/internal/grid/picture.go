// Package grid holds a picture of a board: its cells, their geometry and their lattice.
package grid

import (
	"cmp"
	"slices"
)

// Bounds on a picture, with room for frames, walls and axes. They keep the work small on any input.
const (
	MaxRows    = 200
	MaxCells   = 4096
	MaxBytes   = 32 << 10
	MaxSymbols = 8
)

// Point is a place in a picture. Once that is aligned, X counts half columns,
// so that the shifted rows of a triangle have a place too.
type Point struct{ X, Y int }

// Cell is a symbol at its place.
type Cell struct {
	Point
	Line   int
	Symbol string
}

// Picture lists the cells that are not blank, in reading order.
type Picture []Cell

// Rows cuts a picture into the rows that have cells. They share its storage.
func (p Picture) Rows() []Picture {
	var rows []Picture
	first := 0
	for i, c := range p {
		if i+1 == len(p) || p[i+1].Y != c.Y {
			rows = append(rows, p[first:i+1])
			first = i + 1
		}
	}
	return rows
}

// Symbols lists the kinds of cell in order of first appearance, and stops one past MaxSymbols.
func (p Picture) Symbols() []string {
	var symbols []string
	for _, c := range p {
		if len(symbols) <= MaxSymbols && !slices.Contains(symbols, c.Symbol) {
			symbols = append(symbols, c.Symbol)
		}
	}
	return symbols
}

// Where returns a copy of the cells that pass a test.
func (p Picture) Where(holds func(Cell) bool) Picture {
	return slices.DeleteFunc(slices.Clone(p), func(c Cell) bool { return !holds(c) })
}

// Part returns the cells with a symbol, and the others.
func (p Picture) Part(symbol string) (own, rest Picture) {
	return p.Where(func(c Cell) bool { return c.Symbol == symbol }), p.Where(func(c Cell) bool { return c.Symbol != symbol })
}

// With merges two pictures.
func (p Picture) With(more Picture) Picture {
	return slices.SortedFunc(slices.Values(slices.Concat(p, more)), readingOrder)
}

func readingOrder(a, b Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// Bounds returns two corners of the smallest box round the cells.
func (p Picture) Bounds() (low, high Point) {
	if len(p) > 0 {
		low = p[0].Point
		high = p[len(p)-1].Point
	}
	for _, c := range p {
		low.X, high.X = min(low.X, c.X), max(high.X, c.X)
	}
	return low, high
}

// Corners counts the corners of the picture's box that hold one of cells.
func (p Picture) Corners(cells Picture) int {
	low, high := p.Bounds()
	corners := 0
	for _, at := range []Point{low, {high.X, low.Y}, {low.X, high.Y}, high} {
		if slices.ContainsFunc(cells, func(c Cell) bool { return c.Y == at.Y && max(c.X-at.X, at.X-c.X) <= 1 }) {
			corners++
		}
	}
	return corners
}

func (p Picture) places() map[Point]bool {
	places := make(map[Point]bool, len(p))
	for _, c := range p {
		places[c.Point] = true
	}
	return places
}

// Staggered reports whether some rows lie half a column from the others.
func (p Picture) Staggered() bool {
	return slices.ContainsFunc(p, func(c Cell) bool { return isOdd(c.X - p[0].X) })
}

// SameShape reports whether one picture is the other, shifted.
func (p Picture) SameShape(q Picture) bool {
	return slices.EqualFunc(p, q, func(c, d Cell) bool { return c.X-p[0].X == d.X-q[0].X && c.Y-p[0].Y == d.Y-q[0].Y })
}

// mirrored reports whether the shape is the same from the right as from the left.
func (p Picture) mirrored() bool { return p.mapsToItself(-1, 1) }

func (p Picture) mapsToItself(signX, signY int) bool {
	image := slices.Clone(p)
	for i, c := range p {
		image[i].Point = Point{signX * c.X, signY * c.Y}
	}
	slices.SortFunc(image, readingOrder)
	return p.SameShape(image)
}

// Regular reports whether the shape has a symmetry, as nearly every board does.
func (p Picture) Regular() bool { return p.Symmetries() > 0 }

// Symmetries counts the ways in which the shape is regular.
func (p Picture) Symmetries() (n int) {
	for _, holds := range []bool{p.mirrored(), p.mapsToItself(1, -1), p.mapsToItself(-1, -1), p.IsTriangleOrHexagon()} {
		if holds {
			n++
		}
	}
	return n
}

// steps lists the ways from a cell to its neighbours.
var steps = []Point{{2, 0}, {-2, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}

func (p Picture) hasAt(from, step Point, times int) bool {
	_, found := slices.BinarySearchFunc(p, Cell{Point: Point{from.X + times*step.X, from.Y + times*step.Y}}, readingOrder)
	return found
}

// CanJumpTo reports whether two cells stand in line with a place.
func (p Picture) CanJumpTo(place Point) bool {
	return slices.ContainsFunc(steps, func(step Point) bool { return p.hasAt(place, step, 1) && p.hasAt(place, step, 2) })
}

// Flanks reports whether a place lies between two cells.
func (p Picture) Flanks(place Point) bool {
	return slices.ContainsFunc(steps, func(step Point) bool { return p.hasAt(place, step, 1) && p.hasAt(place, step, -1) })
}

// Connected reports whether the cells form one island.
func (p Picture) Connected() bool { return len(p.islands()) == 1 }

// islands returns the size of each piece whose cells touch, at their corners or better.
func (p Picture) islands() []int {
	var sizes []int
	unseen := p.places()
	for _, c := range p {
		if !unseen[c.Point] {
			continue
		}
		delete(unseen, c.Point)
		island := []Point{c.Point}
		for i := 0; i < len(island); i++ {
			for near := range 5 * 3 {
				if next := (Point{island[i].X + near%5 - 2, island[i].Y + near/5 - 1}); unseen[next] {
					delete(unseen, next)
					island = append(island, next)
				}
			}
		}
		sizes = append(sizes, len(island))
	}
	return sizes
}

// rowLengths returns nil unless the rows follow each other and have no gaps.
func (p Picture) rowLengths() []int {
	var lengths []int
	for i, row := range p.Rows() {
		if row[0].Y != p[0].Y+i || row[len(row)-1].X-row[0].X != 2*(len(row)-1) {
			return nil
		}
		lengths = append(lengths, len(row))
	}
	return lengths
}

func (p Picture) flushLeft() bool {
	return !slices.ContainsFunc(p.Rows(), func(row Picture) bool { return row[0].X != p[0].X })
}

// Centred lays the cells of each row side by side about one axis.
func (p Picture) Centred() Picture {
	centred := slices.Clone(p)
	for _, row := range centred.Rows() {
		for i := range row {
			row[i].X = 2*i - len(row)
		}
	}
	return centred
}

// BlankCells returns the places in the picture's box that hold no symbol.
func (p Picture) BlankCells() Picture {
	low, high := p.Bounds()
	places := p.places()
	staggered := p.Staggered()
	rows := p.Rows()
	var found Picture
	for y := low.Y; y <= high.Y; y++ {
		if len(rows) > 1 && rows[1][0].Y <= y {
			rows = rows[1:]
		}
		first := low.X
		if staggered {
			first += (p[0].X + y - p[0].Y - low.X) & 1
		}
		for x := first; x <= high.X; x += 2 {
			if !places[Point{x, y}] {
				found = append(found, Cell{Point{x, y}, rows[0][0].Line, ""})
			}
		}
	}
	return found
}

// EnclosedBy keeps the cells that have a cell of others on all four sides, at any distance.
func (p Picture) EnclosedBy(others Picture) Picture {
	left := map[int]int{}
	right := map[int]int{}
	top := map[int]int{}
	bottom := map[int]int{}
	// The last to be written is the outermost, going forwards and going backwards.
	for i, c := range others {
		back := others[len(others)-1-i]
		right[c.Y], left[back.Y] = c.X, back.X
		for near := -1; near <= 1; near++ {
			bottom[c.X+near], top[back.X+near] = c.Y, back.Y
		}
	}
	return p.Where(func(c Cell) bool { return c.X > left[c.Y] && c.X < right[c.Y] && c.Y > top[c.X] && c.Y < bottom[c.X] })
}
