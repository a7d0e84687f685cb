package art

import (
	"image"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Picture paints a position with its finish, to fit a square of side pixels,
// on a clear background.
func Picture(p model.Puzzle, look *themes.Look, side int) *image.RGBA {
	lattice := p.Board.Lattice()
	o := NewOutline(lattice, slices.Collect(p.Board.Holes().All()), nil)
	pitch := float64(side) / max(o.Size.X, o.Size.Y)
	img := PaintBoard(o, look, pitch)
	sprites := map[Sprite]*image.RGBA{}
	put := func(s Sprite, h model.Hole) {
		if sprites[s] == nil {
			sprites[s] = s.Paint(look, pitch)
		}
		stamp(img, o, sprites[s], Centre(lattice, h))
	}
	for h := range p.Finish.Holes.All() {
		put(Sprite{Kind: FinishRing}, h)
	}
	for h := range p.Start.All() {
		put(PegOn(h), h)
	}
	return img
}
