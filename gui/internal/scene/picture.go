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

// CoordinatesRound returns the scene's coordinates. On a square lattice they line
// up beside the wood, clear of it by clearance. Slanting columns have no such
// line, so on a triangular one each is on the rim, next to its first hole.
func (s *Scene) CoordinatesRound(o *art.Outline, clearance float64) (names []Coordinate) {
	const onRim = 0.66
	if !s.Coordinates {
		return nil
	}
	edge := o.Min.Plus(art.Point{X: art.ShadowRoom - clearance, Y: art.ShadowRoom - clearance})
	var columns, rows [model.MaxSide]bool
	for _, c := range s.Cells {
		if c.Spare {
			continue
		}
		at := s.Centre(c.Hole)
		col := c.Hole.Col - s.Origin.Cols
		row := c.Hole.Row - s.Origin.Rows
		letter, number := art.Point{X: at.X, Y: edge.Y}, art.Point{X: edge.X, Y: at.Y}
		if s.CoordinatesOnWood() {
			letter = at.Plus(s.Centre(model.Hole{Row: -1}).Times(onRim))
			number = at.Minus(art.Point{X: onRim})
		}
		if !columns[col] {
			columns[col] = true
			names = append(names, Coordinate{string(rune('a' + col)), letter})
		}
		if !rows[row] {
			rows[row] = true
			names = append(names, Coordinate{strconv.Itoa(row + 1), number})
		}
	}
	return names
}

// CoordinatesOnWood reports whether the coordinates lie on the board itself.
func (s *Scene) CoordinatesOnWood() bool { return s.Lattice == model.Triangular }

// Picture paints the scene with its coordinates and marks, to fit a square of side pixels.
func (s *Scene) Picture(look *themes.Look, side int) *image.RGBA {
	const clearance, border = 0.35, 0.5
	o := s.Outline()
	pitch := float64(side) / (max(o.Size.X, o.Size.Y) + 2*border)
	sheet := art.NewSheet(o, look, pitch)
	wood := sheet.Image
	inset := image.Pt(int(border*pitch), int(border*pitch))
	sheet.Image = image.NewRGBA(image.Rectangle{inset.Mul(-1), wood.Rect.Max.Add(inset)})
	draw.Draw(sheet.Image, sheet.Image.Rect, image.NewUniform(look.Stage), image.Point{}, draw.Src)
	draw.Draw(sheet.Image, wood.Rect, wood, image.Point{}, draw.Over)
	for _, c := range s.CoordinatesRound(o, clearance) {
		sheet.Put(art.Label{Text: c.Name, OnWood: s.CoordinatesOnWood()}, c.At)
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
	if o.HasGutter(look) {
		for n := range s.Taken {
			sheet.Put(art.Taken{}, o.InGutter(n))
		}
	}
	return sheet.Image
}
