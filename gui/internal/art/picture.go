package art

import (
	"image"
	"image/draw"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Sheet is a painted board that figures are put on.
type Sheet struct {
	Image *image.RGBA

	outline *Outline
	look    *themes.Look
	pitch   float64
	scale   Point // pixels for each pitch, after the image's size was rounded
	painted map[Figure]*image.RGBA
}

func sheetOver(img *image.RGBA, o *Outline, look *themes.Look, pixelsPerPitch float64) *Sheet {
	scale := Point{float64(img.Rect.Dx()) / o.Size.X, float64(img.Rect.Dy()) / o.Size.Y}
	return &Sheet{img, o, look, pixelsPerPitch, scale, map[Figure]*image.RGBA{}}
}

// NewSheet paints an empty board.
func NewSheet(o *Outline, look *themes.Look, pixelsPerPitch float64) *Sheet {
	return sheetOver(PaintBoard(o, look, pixelsPerPitch), o, look, pixelsPerPitch)
}

// Put draws a figure.
func (s *Sheet) Put(f Figure, at Point) {
	if s.painted[f] == nil {
		s.painted[f] = f.Paint(s.look, s.pitch)
	}
	figure := s.painted[f]
	half := float64(figure.Rect.Dx()) / 2
	at = at.Minus(s.outline.Min)
	corner := image.Pt(int(math.Round(at.X*s.scale.X-half)), int(math.Round(at.Y*s.scale.Y-half)))
	draw.Draw(s.Image, figure.Rect.Add(corner), figure, image.Point{}, draw.Over)
}

// Picture paints a position with its finish, to fit a square of side pixels,
// on a clear background. The finish is bold, since it may be all that tells two small pictures apart.
func Picture(p model.Puzzle, look *themes.Look, side int) *image.RGBA {
	return positionSheet(p, look, side).Image
}

func positionSheet(p model.Puzzle, look *themes.Look, side int) *Sheet {
	o := NewOutline(LayoutOf(p))
	sheet := NewSheet(o, look, float64(side)/max(o.Size.X, o.Size.Y))
	emblems, homes := Emblems(p.Start)
	for h := range p.Start.All() {
		sheet.Put(Piece(h, emblems[h]), Point(p.Place(h)))
	}
	for h := range p.Board.Holes().All() {
		switch {
		case homes[h] != 0:
			sheet.Put(Home{homes[h]}, Point(p.Place(h)))
		case p.Finish.Holes.Has(h):
			sheet.Put(Sprite{Kind: boldFinish}, Point(p.Place(h)))
		}
	}
	return sheet
}
