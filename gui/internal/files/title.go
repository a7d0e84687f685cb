package files

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"

	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

const maxTitleRunes = 80

// paintTitle sets a picture's title in at most so many pixels across. It uses the
// window's fonts, which have every script, and so it is for the UI goroutine.
func paintTitle(title string, look *themes.Look, width int) image.Image {
	text := canvas.NewText(words.Clipped(model.PlainText(title), maxTitleRunes), look.Text)
	text.TextStyle.Bold = true
	text.Alignment = fyne.TextAlignCenter
	text.TextSize = float32(width) / 22
	margin := text.TextSize
	text.TextSize *= min(1, (float32(width)-2*margin)/text.MinSize().Width)
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(text)
	c.Resize(fyne.NewSize(text.MinSize().Width+margin, 2*margin))
	return c.Capture()
}
