package boardview

import (
	"math"

	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/scene"
)

const (
	arcHeight  = 0.55
	liftHeight = 0.03
	faintAlpha = 0.6
	sparks     = 56
)

// draw rebuilds the list of objects, from the bottom up.
func (v *View) draw() {
	if v.backdrop.shown.outline != v.outline || v.outline == nil {
		return
	}
	v.sprites.begin(v.backdrop.shown)
	v.objects = append(v.objects[:0], v.ticker, v.backdrop.image)
	for _, text := range v.labels.shown {
		v.objects = append(v.objects, text)
	}
	v.drawStamps(v.scene.Below())
	for i := range v.scene.Cells {
		v.drawRings(&v.scene.Cells[i])
	}
	for i := range v.scene.Cells {
		v.drawPeg(&v.scene.Cells[i])
	}
	v.drawStamps(v.scene.Above())
	v.drawGutter()
	v.drawFlight()
	if v.carrying {
		v.put(art.Sprite{Kind: art.Shadow}, v.at.Plus(art.Point{X: 0.08, Y: 0.2}), 1)
		v.put(v.origin.Piece(), v.at, 1)
	}
	v.drawConfetti()
	v.objects = append(v.objects, v.note.shown...)
	canvas.Refresh(v.ticker)
}

func (v *View) drawRings(c *scene.Cell) {
	at := v.scene.Centre(c.Hole)
	inAir := v.flight != nil && !v.flight.dropped
	if ring := c.Ring(); ring != nil {
		v.put(ring, at, 1)
	}
	switch {
	case inAir && c.Hole == v.flight.jump.To:
	case c.Held:
		v.put(art.Sprite{Kind: art.ChosenRing}, at, 1)
	case c.Active && v.hovering && c.Hole == v.hovered:
		v.put(art.Sprite{Kind: art.HoverRing}, at, 1)
	}
}

func (v *View) drawPeg(c *scene.Cell) {
	at := v.scene.Centre(c.Hole)
	f := v.flight
	switch {
	case v.roll != nil && c.Hole == v.roll.hole:
	case f != nil && c.Hole == v.scene.Over(f.jump):
		// It leaves after the jumper has passed, or when undone returns before that.
		gone := max(0, 2*f.progress-1)
		if f.undone {
			gone = max(0, 1-2*f.progress)
		} else if f.dropped {
			gone = f.progress
		}
		v.put(c.Piece(), at.Minus(art.Point{Y: 0.3 * gone}), 1-gone)
	case !c.Peg, f != nil && !f.dropped && c.Hole == f.jump.To, v.carrying && c.Hole == v.origin.Hole:
	case c.Held:
		v.put(c.Piece(), at.Minus(art.Point{Y: liftHeight}), 1)
	case f == nil && c.Faint:
		v.put(c.Piece(), at, faintAlpha)
	default:
		v.put(c.Piece(), at, 1)
	}
}

func (v *View) drawStamps(stamps []scene.Stamp) {
	atRest := v.flight == nil && !v.carrying
	for _, s := range stamps {
		if !s.Still || atRest {
			v.put(s.Figure, s.At, 1)
		}
	}
}

func (v *View) drawFlight() {
	f := v.flight
	if f == nil || f.dropped {
		return
	}
	along := f.progress * f.progress * (3 - 2*f.progress)
	height := math.Sin(math.Pi * f.progress)
	ground := v.scene.Centre(v.scene.Over(f.jump)).Plus(v.scene.Course(f.jump).At(along))
	v.put(art.Sprite{Kind: art.Shadow}, ground.Plus(art.Point{X: 0.15 * height, Y: 0.1}), height)
	v.put(v.scene.Cell(f.jump.To).Piece(), ground.Minus(art.Point{X: 0.12 * height, Y: arcHeight * height}), 1)
}

func (v *View) drawConfetti() {
	t := v.celebration
	if t <= 0 || t >= 1 {
		return
	}
	var source art.Point
	pegs := 0.0
	for _, c := range v.scene.Cells {
		if c.Peg {
			source = source.Plus(v.scene.Centre(c.Hole))
			pegs++
		}
	}
	reach := 0.42 * min(v.outline.Size.X, v.outline.Size.Y) * (1 - (1-t)*(1-t)*(1-t))
	for i := range sparks {
		const goldenAngle = 2.39996
		y, x := math.Sincos(goldenAngle * float64(i))
		offset := art.Point{X: x, Y: y}.Times(reach * math.Sqrt(float64(i+4)/sparks)).Plus(art.Point{Y: 0.6 * t * t})
		v.put(art.Sprite{Kind: art.Spark, Tint: i % 4}, source.Times(1/pegs).Plus(offset), 3*(1-t))
	}
}
