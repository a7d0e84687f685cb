package art

import (
	"image"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// jumpLine joins two neighbouring holes. It stops short of their centres, so that pegs and empty holes stay plain to see.
type jumpLine struct{ heading Point }

// Side implements Figure.
func (jumpLine) Side() float64 { return 1 }

// Paint implements Figure.
func (l jumpLine) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	const clearance = 0.24
	b := brush{pen{pixelsPerPitch}, look}
	end := l.heading.Times(0.5 - clearance/l.heading.Length())
	return b.square(l.Side(), func(p Point) ink { return b.mark(p.toSegment(end, end.Times(-1)) - b.width(0.07)/2) })
}

// PictureWithJumpLines is Picture with a line wherever a peg can pass from one hole to the next, which shows the lattice.
func PictureWithJumpLines(p model.Puzzle, look *themes.Look, side int) *image.RGBA {
	sheet := positionSheet(p, look, side)
	if !p.Board.Regular() {
		return sheet.Image // its lines are in the wood
	}
	for _, link := range jumpLinks(p.Board) {
		from, to := Point(p.Place(link.A)), Point(p.Place(link.B))
		heading := to.Minus(from)
		sheet.Put(jumpLine{heading}, from.Plus(heading.Times(0.5)))
	}
	return sheet.Image
}

// jumpLinks lists each pair of neighbours that is part of three holes in a line, once.
func jumpLinks(board model.Board) []model.Link {
	used := map[model.Link]bool{}
	for _, path := range board.Paths() {
		used[model.LinkOf(path.From, path.Over)] = true
	}
	return slices.DeleteFunc(board.Links(), func(l model.Link) bool { return !used[l] })
}
