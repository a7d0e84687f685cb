package teach

import (
	"slices"

	"pegsolitaire/model"
)

// place is a part of the board that has a name.
type place int

const (
	nowhere place = iota
	middle
	top
	bottom
	left
	right
	topArm
	bottomArm
	leftArm
	rightArm
	topLeft
	topRight
	bottomLeft
	bottomRight
)

// On a larger board a block is too small a part of "the top" to be called that.
const mostHolesForPlaces = 81

// bearing is a direction on the screen, with the names of what lies that way.
type bearing struct {
	across, down int
	plain, arm   place
}

var bearings = []bearing{
	{0, -1, top, topArm}, {0, 1, bottom, bottomArm}, {-1, 0, left, leftArm}, {1, 0, right, rightArm},
	{-1, -1, topLeft, nowhere}, {1, -1, topRight, nowhere}, {-1, 1, bottomLeft, nowhere}, {1, 1, bottomRight, nowhere},
}

// seen returns what a place is called on a board that is turned or flipped. One that then lies between two bearings has no name.
func (at place) seen(d model.Display) place {
	from := slices.IndexFunc(bearings, func(b bearing) bool { return at == b.plain || at == b.arm })
	if at == nowhere || from < 0 {
		return at
	}
	way := d.Move(model.Point{X: float64(bearings[from].across), Y: float64(bearings[from].down)})
	to := slices.IndexFunc(bearings, func(b bearing) bool { return way == model.Point{X: float64(b.across), Y: float64(b.down)} })
	switch {
	case to < 0:
		return nowhere
	case at == bearings[from].arm:
		return bearings[to].arm
	}
	return bearings[to].plain
}

// screen gives holes their places as drawn, in whole numbers, from the board's centre.
type screen struct {
	lattice model.Lattice
	holes   []model.Hole
	x, y    int // sums over the holes
}

func newScreen(b model.Board) screen {
	s := screen{lattice: b.Lattice(), holes: slices.Collect(b.Holes().All())}
	for _, h := range s.holes {
		s.x += s.lattice.DrawnColumn(h)
		s.y += h.Row
	}
	return s
}

func (s screen) point(h model.Hole) (x, y int) {
	x = len(s.holes)*s.lattice.DrawnColumn(h) - s.x
	y = len(s.holes)*h.Row - s.y
	if s.lattice == model.Triangular {
		return 4 * x, 7 * y
	}
	return 4 * x, 8 * y
}

// toward returns how far a hole lies along a bearing, and how far off its line.
func (s screen) toward(b bearing, h model.Hole) (along, aside int) {
	x, y := s.point(h)
	aside = x*b.down - y*b.across
	return x*b.across + y*b.down, max(aside, -aside)
}

// placeOf names a block by a landmark in it. Each place has one landmark, and a
// plan seldom clears a hole twice, so its steps seldom share a name.
func placeOf(b model.Board, block model.Set) place {
	if b.Holes().Len() > mostHolesForPlaces {
		return nowhere
	}
	s := newScreen(b)
	found := nowhere
	nearest := 0
	for _, bearing := range bearings {
		landmark := slices.MaxFunc(s.holes, func(g, h model.Hole) int {
			alongG, asideG := s.toward(bearing, g)
			alongH, asideH := s.toward(bearing, h)
			return 2*(alongG-alongH) - (asideG - asideH)
		})
		if !block.Has(landmark) {
			continue
		}
		if s.isArm(bearing, landmark) {
			return bearing.arm
		}
		var along, aside int
		for h := range block.All() {
			x, y := s.point(h)
			along += x*bearing.across + y*bearing.down
			aside += x*bearing.down - y*bearing.across
		}
		// The block must lie within 27 degrees of the bearing, and the nearest bearing wins.
		off := 100 * max(aside, -aside) / max(along, 1)
		onBearing := along > 0 && off <= 50
		if onBearing && (found == nowhere || off < nearest) {
			found = bearing.plain
			nearest = off
		}
	}
	centre := slices.MinFunc(s.holes, func(g, h model.Hole) int {
		gx, gy := s.point(g)
		hx, hy := s.point(h)
		return gx*gx + gy*gy - hx*hx - hy*hy
	})
	if found == nowhere && block.Has(centre) {
		return middle
	}
	return found
}

// isArm reports whether the board ends, at a landmark, in two like rows of at most half its width.
func (s screen) isArm(b bearing, landmark model.Hole) bool {
	if b.arm == nowhere || s.lattice == model.Triangular {
		return false
	}
	widths := map[int]int{}
	widest := 0
	for _, h := range s.holes {
		depth := (landmark.Col-h.Col)*b.across + (landmark.Row-h.Row)*b.down
		widths[depth]++
		widest = max(widest, widths[depth])
	}
	return widths[-1] == 0 && widths[0] == widths[1] && 2*widths[0] <= widest
}
