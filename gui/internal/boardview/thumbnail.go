package boardview

import (
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/model"
)

// Thumbnail paints a position, sharp on this screen, into an image.
func Thumbnail(k *controls.Kit, img *canvas.Image, p model.Puzzle, side float32) *canvas.Image {
	img.Image = art.Picture(p, k.Look, int(k.Scaled(side)*k.PixelsPerUnit()))
	img.FillMode = canvas.ImageFillContain
	img.ScaleMode = canvas.ImageScaleFastest
	img.Refresh()
	return img
}
