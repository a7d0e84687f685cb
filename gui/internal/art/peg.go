package art

import (
	"math"

	"pegsolitaire/themes"
)

const pegRadius = 0.365

func (b brush) socket(p Point) ink {
	radius := map[themes.PegShape]float64{themes.Marble: 0.245, themes.Tee: 0.125, themes.Disc: 0.2}[b.Peg]
	d := p.Length() - radius
	floor := inkOf(b.Hole)
	if b.Outlined {
		return inkOf(b.Edge).with(floor, b.cover(d+b.width(0.04))).faded(b.cover(d))
	}
	if b.Grain == 0 {
		return floor.faded(b.cover(d))
	}
	// The lamp at the top left lights the far wall and lip, and leaves the near ones dark.
	far := p.dot(Point{0.5, 0.86}) / (p.Length() + 1e-9)
	lip := ramp(d, 0.05, 0)
	c := black.faded(0.22*lip*clamp(-far)).with(ink{1, 0.93, 0.8, 1}, 0.45*lip*clamp(far))
	glow := ramp(p.Minus(Point{0.25 * radius, 0.4 * radius}).Length(), 1.25*radius, 0)
	return c.with(floor.lit(0.55+0.95*glow), b.cover(d))
}

func (b brush) peg(tint ink) func(Point) ink {
	switch b.Peg {
	case themes.Marble:
		return func(p Point) ink { return b.marble(p, tint) }
	case themes.Tee:
		return func(p Point) ink { return b.tee(p, tint) }
	default:
		// A rim in the board's colour shows only on a patch, which may be as light or as dark as the peg.
		return func(p Point) ink { return b.edged(tint, inkOf(b.Light), p.Length()-pegRadius) }
	}
}

func (b brush) marble(p Point, tint ink) ink {
	shadow := black.faded(0.5 * ramp(p.Minus(Point{0.045, 0.075}).Length(), pegRadius+0.085, pegRadius-0.1))
	inside := b.cover(p.Length() - pegRadius)
	if inside == 0 {
		return shadow
	}
	n := p.Times(1 / pegRadius)
	up := math.Sqrt(clamp(1 - n.dot(n)))
	c := tint.lit(0.3 + 0.85*clamp(-0.42*n.X-0.55*n.Y+0.72*up))
	// Light that has passed through the glass gathers on the far side.
	c = c.with(tint.with(white, 0.35), 0.5*ramp(n.Minus(Point{0.33, 0.48}).Length(), 0.55, 0)*ramp(up, 0.1, 0.6))
	c = c.with(tint.with(white, 0.75), 0.55*ramp(n.Minus(Point{-0.3, -0.4}).Length(), 0.62, 0))
	glint := turned(n.Minus(Point{-0.36, -0.46}), Point{0.8, -0.6})
	c = c.with(white, 0.92*ramp(Point{glint.X / 0.26, glint.Y / 0.16}.Length(), 1, 0.6))
	return shadow.with(c, inside)
}

// tee is a golf tee seen from in front and a little above: a long shaft in the hole, flaring to a narrow cup.
func (b brush) tee(p Point, tint ink) ink {
	const headY, headRadius, squash, footY = -0.43, 0.205, 0.45, 0.085
	// Its shadow starts at its foot, and widens as the cup does.
	foot, fall := Point{0.01, footY - 0.03}, Point{0.36, 0.27}
	along := clamp(p.Minus(foot).dot(fall) / fall.dot(fall))
	c := black.faded((0.36 - 0.16*along) * ramp(p.toSegment(foot, foot.Plus(fall))-0.06-0.06*along*along, 0.03, -0.03))

	flare := clamp((-0.12 - p.Y) / (-0.12 - headY))
	half := 0.075 + 0.012*clamp(-p.Y/0.12) + (headRadius-0.087)*math.Pow(flare, 1.8)
	stem := max((math.Abs(p.X)-half)*(1-0.3*flare), headY-p.Y, p.Y-footY+5*p.X*p.X)
	side := p.X / half
	c = c.with(tint.lit(0.35), b.cover(stem-b.width(0.012)))
	c = c.with(tint.lit(0.86-0.24*side-0.2*ramp(p.Y, -0.03, footY)).with(white, 0.35*ramp(math.Abs(side+0.45), 0.4, 0)), b.cover(stem))

	top := Point{p.X, (p.Y - headY) / squash}
	head := (top.Length() - headRadius) * 0.6
	cup := ramp(top.Length(), 0.86*headRadius, 0.7*headRadius)
	face := tint.with(white, 0.3*(1-cup)).lit(1 + cup*(0.8*top.dot(Point{0.6, 0.8})-0.14))
	return c.with(tint.lit(0.4), b.cover(head-b.width(0.01))).with(face, b.cover(head))
}
