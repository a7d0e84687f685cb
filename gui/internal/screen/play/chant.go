package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
)

const wordsInRow = 3

// chantBox shows the words of a block's chant. The one for the next jump is lit, light on dark, and those already said are faint.
type chantBox struct {
	all   fyne.CanvasObject
	rows  [2]fyne.CanvasObject
	words [2 * wordsInRow]*controls.Text
	tiles [2 * wordsInRow]*controls.Surface
}

func newChantBox(k *controls.Kit) *chantBox {
	const gap = 4
	c := &chantBox{}
	for r := range c.rows {
		row := controls.Row(gap)
		for i := r * wordsInRow; i < (r+1)*wordsInRow; i++ {
			c.words[i] = k.Text("", controls.Font{Size: 12.5, Bold: true, Lines: 2, Align: fyne.TextAlignCenter})
			c.tiles[i] = k.Surface(controls.Panel, controls.Radius)
			row.Add(controls.Stretch(controls.Inset(2, 4, c.words[i], c.tiles[i])))
		}
		c.rows[r] = row
	}
	c.all = controls.Column(gap, c.rows[:]...)
	return c
}

// show shows a chant of which so many words are said, or nothing if it has none.
func (c *chantBox) show(chant []string, said int) {
	controls.SetVisible(c.all, len(chant) > 0)
	controls.SetVisible(c.rows[1], len(chant) > wordsInRow)
	for i, word := range chant {
		front, back := controls.Plain, controls.Panel
		if i < said {
			front = controls.Muted
		} else if i == said {
			front, back = controls.Panel, controls.Plain
		}
		c.words[i].SetText(word)
		c.words[i].SetTone(front)
		c.tiles[i].SetTone(back)
	}
}
