package scene

import (
	"image"
	"image/draw"
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Coordinate is a column's letter or a row's number, with its place.
type Coordinate struct {
	Name string
	At   art.Point
}

// CoordinatesRound returns the scene's coordinates, each clear of the wood by clearance.
func (s *Scene) CoordinatesRound(o *art.Outline, clearance float64) (names []Coordinate) {
	if !s.Coordinates {
		return nil
	}
	var columns, rows [model.MaxSide]bool
	for _, c := range s.Cells {
		if h := c.Hole; !columns[h.Col] {
			columns[h.Col] = true
			names = append(names, Coordinate{string(rune('a' + h.Col)), s.beyond(o, h, model.Hole{Row: -1}, clearance)})
		}
		if h := c.Hole; !rows[h.Row] {
			rows[h.Row] = true
			names = append(names, Coordinate{strconv.Itoa(h.Row + 1), s.beyond(o, h, model.Hole{Col: -1}, clearance)})
		}
	}
	return names
}

// beyond returns a place clear of the wood, reached from h by repeating step. On
// a square lattice the labels line up; on a triangular one they follow the edge.
func (s *Scene) beyond(o *art.Outline, h, step model.Hole, clearance float64) art.Point {
	at, heading := s.Centre(h), s.Centre(step)
	if s.Lattice != model.Triangular {
		edge := o.Min.Plus(art.Point{X: art.ShadowRoom - clearance, Y: art.ShadowRoom - clearance})
		if step.Row != 0 {
			return art.Point{X: at.X, Y: edge.Y}
		}
		return art.Point{X: edge.X, Y: at.Y}
	}
	for o.Distance(at) < 0 {
		at = at.Plus(heading.Times(0.02))
	}
	return at.Plus(heading.Times(1.2 * clearance))
}

// Picture paints the scene with its coordinates and marks, to fit a square of side pixels.
func (s *Scene) Picture(look *themes.Look, side int) *image.RGBA {
	const clearance, border = 0.35, 0.5
	o := s.Outline()
	pitch := float64(side) / (max(o.Size.X, o.Size.Y) + 2*border)
	sheet := art.NewSheet(o, look, pitch)
	wood, inset := sheet.Image, image.Pt(int(border*pitch), int(border*pitch))
	sheet.Image = image.NewRGBA(image.Rectangle{inset.Mul(-1), wood.Rect.Max.Add(inset)})
	draw.Draw(sheet.Image, sheet.Image.Rect, image.NewUniform(look.Stage), image.Point{}, draw.Src)
	draw.Draw(sheet.Image, wood.Rect, wood, image.Point{}, draw.Over)
	for _, c := range s.CoordinatesRound(o, clearance) {
		sheet.Put(art.Label{Text: c.Name}, c.At)
	}
	stamps := func(under bool) {
		for _, stamp := range s.Stamps {
			if stamp.Under == under {
				sheet.Put(stamp.Figure, stamp.At)
			}
		}
	}
	stamps(true)
	for _, c := range s.Cells {
		if c.Finish {
			sheet.Put(art.Sprite{Kind: art.FinishRing}, s.Centre(c.Hole))
		}
		if c.Peg {
			sheet.Put(art.PegOn(c.Hole), s.Centre(c.Hole))
		}
	}
	stamps(false)
	return sheet.Image
}
