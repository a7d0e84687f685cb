package art

import (
	"image"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Kind is what a sprite shows.
type Kind uint8

// The kinds.
const (
	Peg Kind = iota
	Shadow
	FinishRing
	boldFinish
	ChosenRing
	HoverRing
	Landing
	Cursor
	Winning
	Losing
	Undecided
	Spark
	socket
	spot
	barrier
)

// Figure is a square picture, drawn centred on a point. It must be comparable, since its painting is kept.
type Figure interface {
	// Side returns its width and height.
	Side() float64
	Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA
}

// Sprite is one of the small figures.
type Sprite struct {
	Kind Kind
	// Tint picks one of the material's tints.
	Tint int
	// Heading is the way of the jump that a verdict is about, or of the link that a barrier bars.
	Heading Point
}

// PegOn returns the ordinary peg for a hole. No jump changes its tint, so on a drawn board all have the same.
func PegOn(h model.Hole) Sprite {
	if h == model.DrawnHole(h.Col+1) {
		return Sprite{Kind: Peg, Tint: 1}
	}
	return Sprite{Kind: Peg, Tint: h.Col&1 + 2*(h.Row&1)}
}

// Side implements Figure.
func (s Sprite) Side() float64 {
	switch s.Kind {
	case boldFinish:
		return 1.3
	case Spark:
		return 0.24
	case Winning, Losing, Undecided, socket, spot, barrier:
		return 0.72
	default:
		return 1.16
	}
}

// Paint implements Figure.
func (s Sprite) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	return b.square(s.Side(), b.shader(s))
}

type brush struct {
	pen
	*themes.Look
}

func (b brush) shader(s Sprite) func(Point) ink {
	switch s.Kind {
	case Peg:
		return b.peg(inkOf(b.Tints[s.Tint]))
	case Shadow:
		return func(p Point) ink { return black.faded(0.3 * ramp(p.Length(), 0.45, 0.1)) }
	case FinishRing:
		return func(p Point) ink {
			const dashes, radius = 12, 0.455
			turn := math.Atan2(p.Y, p.X) / (2 * math.Pi) * dashes
			gap := (math.Abs(turn-math.Round(turn)) - 0.29) * 2 * math.Pi * radius / dashes
			return b.mark(max(b.ring(p, radius, 0.042), gap))
		}
	case boldFinish:
		// It is the same in every theme, since some have marks that are no lighter than their pegs.
		gold, dark := ink{1, 0.87, 0.35, 1}, ink{0.16, 0.09, 0.03, 1}
		return func(p Point) ink { return b.edged(gold, dark, b.ring(p, 0.365, 0.23)) }
	case ChosenRing:
		return func(p Point) ink { return b.mark(b.ring(p, 0.43, 0.055)) }
	case HoverRing:
		return func(p Point) ink { return b.mark(b.ring(p, 0.42, 0.03)).faded(0.8) }
	case Landing:
		return func(p Point) ink { return b.mark(min(b.ring(p, 0.3, 0.045), p.Length()-0.09)) }
	case Cursor:
		return func(p Point) ink {
			p = Point{math.Abs(p.X), math.Abs(p.Y)}
			corner := Point{0.46, 0.46}
			return b.mark(min(p.toSegment(corner, Point{0.26, 0.46}), p.toSegment(corner, Point{0.46, 0.26})) - b.width(0.06)/2)
		}
	case Winning, Losing, Undecided:
		return b.verdict(s)
	case Spark:
		tint := [...]ink{inkOf(b.Accent), inkOf(b.Tints[0]), inkOf(b.Good), inkOf(b.Mark)}[s.Tint]
		return func(p Point) ink { return tint.faded(b.cover(math.Abs(p.X) + math.Abs(p.Y) - 0.1)) }
	case socket:
		return b.socket
	case barrier:
		return func(p Point) ink {
			return b.edged(white, black, turned(p, s.Heading).toSegment(Point{Y: -0.15}, Point{Y: 0.15})-b.width(0.055)/2)
		}
	default:
		return func(p Point) ink { return inkOf(b.Muted).faded(0.55 * b.cover(b.ring(p, 0.13, 0.025))) }
	}
}

// mark fills a shape, with a halo that sets it off from any background.
func (b brush) mark(distance float64) ink {
	return inkOf(b.Halo).faded(0.6*b.cover(distance-b.width(0.014))).with(inkOf(b.Mark), b.cover(distance))
}

// turned returns p in a frame whose x axis is heading.
func turned(p, heading Point) Point {
	unit := heading.Unit()
	return Point{p.dot(unit), unit.cross(p)}
}
