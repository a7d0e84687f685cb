package art

import (
	"slices"

	"pegsolitaire/model"
)

// Layout is where a board's holes and lines are seen.
type Layout struct {
	Holes []Point
	// Spare holds places with no hole that are to be in view all the same.
	Spare []Point
	// Lines show where pegs may pass. Each leads from one hole to another.
	Lines [][]Point
	// Cuts holds the ends of each link that is cut.
	Cuts [][2]Point
	// Solid fills all that the lines enclose with wood, for a board whose holes lie far apart.
	Solid bool
}

// LayoutOf returns a puzzle's layout, turned as it is shown.
func LayoutOf(p model.Puzzle) Layout {
	l := Layout{Lines: LinesOf(StrokesOf(p), p.Display), Solid: p.Board.Lattice() == model.Drawn}
	for h := range p.Board.Holes().All() {
		l.Holes = append(l.Holes, Point(p.Place(h)))
	}
	for _, cut := range p.Board.Cuts() {
		l.Cuts = append(l.Cuts, [2]Point{Point(p.Place(cut.A)), Point(p.Place(cut.B))})
	}
	return l
}

// Slanted reports whether rows and columns that are meant to be level and upright are seen on the slant.
func Slanted(p model.Puzzle) bool {
	l := p.Board.Lattice()
	return p.Display.Turn%90 != 0 && (l == model.Square || l == model.Diagonal)
}

// StrokesOf returns the lines to cut into a puzzle's board, before it is turned. Rows and columns
// that stand on the slant get lines too, since they would be taken for diagonals.
func StrokesOf(p model.Puzzle) (strokes []model.Stroke) {
	if !Slanted(p) || !p.Board.Regular() {
		return p.Board.Strokes()
	}
	for _, l := range p.Board.Links() {
		strokes = append(strokes, model.Stroke{Link: l, Points: []model.Point{p.Board.Place(l.A), p.Board.Place(l.B)}})
	}
	return strokes
}

// LinesOf returns where some strokes are seen.
func LinesOf(strokes []model.Stroke, d model.Display) [][]Point {
	lines := make([][]Point, len(strokes))
	for i, stroke := range strokes {
		for _, p := range stroke.Points {
			lines[i] = append(lines[i], Point(d.Move(p)))
		}
	}
	return lines
}

// Equal reports whether two layouts have the same wood.
func (l Layout) Equal(other Layout) bool {
	samePlaces := slices.Equal(l.Holes, other.Holes) && slices.Equal(l.Spare, other.Spare)
	sameLines := slices.Equal(l.Cuts, other.Cuts) && slices.EqualFunc(l.Lines, other.Lines, slices.Equal)
	return samePlaces && sameLines && l.Solid == other.Solid
}

// Centre returns where a place of a lattice lies, before the board is turned.
func Centre(l model.Lattice, h model.Hole) Point { return Point(l.Place(h)) }

// bounds returns the corners of the box round some points, of which there must be one.
func bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}
