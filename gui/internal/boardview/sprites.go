package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/themes"
)

// sprites hands out images for a frame. An image keeps its picture for life, and
// is only moved and faded, so no texture is rebuilt because a peg moved.
type sprites struct {
	look           *themes.Look
	pixelsPerPitch float64
	pools          map[art.Figure]*spritePool
}

type spritePool struct {
	painted *image.RGBA
	images  []*canvas.Image
	used    int
}

// begin starts a frame, and repaints the sprites if the board's look or resolution has changed.
func (s *sprites) begin(p picture) {
	stale := p.look != s.look || p.pixelsPerPitch != s.pixelsPerPitch
	s.look, s.pixelsPerPitch = p.look, p.pixelsPerPitch
	for _, pool := range s.pools {
		pool.used = 0
		if stale {
			pool.painted = nil
		}
	}
}

// dropUnused frees the sprites that the last frame did not use. Each board and each turn has arrows of its own.
func (s *sprites) dropUnused() {
	for sprite, pool := range s.pools {
		if pool.used == 0 {
			pool.discard()
			delete(s.pools, sprite)
		}
	}
}

func (p *spritePool) discard() {
	for _, img := range p.images {
		discard(img)
	}
}

func (s *sprites) take(sprite art.Figure) *canvas.Image {
	pool := s.pools[sprite]
	if pool == nil {
		pool = new(spritePool)
		if s.pools == nil {
			s.pools = map[art.Figure]*spritePool{}
		}
		s.pools[sprite] = pool
	}
	if pool.painted == nil {
		pool.painted = sprite.Paint(s.look, s.pixelsPerPitch)
	}
	if pool.used == len(pool.images) {
		pool.images = append(pool.images, &canvas.Image{ScaleMode: canvas.ImageScaleFastest})
	}
	img := pool.images[pool.used]
	pool.used++
	if img.Image != image.Image(pool.painted) {
		img.Image = pool.painted
		img.Refresh()
	}
	return img
}

// put adds a sprite to the frame, above those before it.
func (v *View) put(sprite art.Figure, at art.Point, opacity float64) {
	img := v.sprites.take(sprite)
	side := float32(sprite.Side() * v.pitch)
	img.Translucency = 1 - max(0, min(1, opacity))
	img.Resize(fyne.NewSquareSize(side))
	img.Move(v.position(at).SubtractXY(side/2, side/2))
	v.objects = append(v.objects, img)
}
