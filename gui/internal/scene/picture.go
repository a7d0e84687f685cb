package scene

import (
	"image"
	"image/draw"
	"slices"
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

// CoordinatesRound returns the scene's coordinates. Where rows and columns are level and upright they line
// up above the wood and to its left, clear of it by clearance. Slanting ones have no such
// line, so each name is on the rim, next to its first hole.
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
		switch {
		case s.CoordinatesOnWood():
			letter = at.Plus(s.Centre(model.Hole{Row: -1}).Times(onRim))
			number = at.Plus(s.Centre(model.Hole{Col: -1}).Times(onRim))
		case s.Display.Turn%180 != 0:
			letter, number = number, letter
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
func (s *Scene) CoordinatesOnWood() bool {
	return s.Lattice == model.Triangular || s.Display.Turn%90 != 0
}

// Picture paints the scene with its coordinates and marks, to fit a square of side pixels.
func (s *Scene) Picture(look *themes.Look, side int) *image.RGBA { return s.Easel(look, side)(s) }

// Easel paints the scene's wood once, and returns Picture for any scene of the same board. Each picture lasts until the next.
func (s *Scene) Easel(look *themes.Look, side int) func(*Scene) *image.RGBA {
	const clearance, border = 0.35, 0.5
	o := art.NewOutline(s.Layout())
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
	bare := slices.Clone(sheet.Image.Pix)
	return func(shown *Scene) *image.RGBA {
		copy(sheet.Image.Pix, bare)
		shown.putPieces(sheet)
		if o.HasGutter(look) {
			for n := range shown.Taken {
				sheet.Put(art.Taken{}, o.InGutter(n))
			}
		}
		return sheet.Image
	}
}

func (s *Scene) putPieces(sheet *art.Sheet) {
	for _, stamp := range s.Below() {
		sheet.Put(stamp.Figure, stamp.At)
	}
	for _, c := range s.Cells {
		if ring := c.Ring(); ring != nil {
			sheet.Put(ring, s.Centre(c.Hole))
		}
	}
	for _, c := range s.Cells {
		if c.Peg {
			sheet.Put(c.Piece(), s.Centre(c.Hole))
		}
	}
	for _, stamp := range s.Above() {
		sheet.Put(stamp.Figure, stamp.At)
	}
}
