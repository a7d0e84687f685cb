package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
)

const (
	wordsInRow = 3
	chantRows  = 5 // as many as the longest plan in numbers can need
)

// chantBox shows the words of a chant. The one for the next jump is lit, and those already said are faint.
type chantBox struct {
	all   fyne.CanvasObject
	rows  [chantRows]fyne.CanvasObject
	words [chantRows * wordsInRow]*controls.Text
	tiles [chantRows * wordsInRow]*controls.Surface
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
	for r, row := range c.rows {
		controls.SetVisible(row, len(chant) > r*wordsInRow)
	}
	var words [len(c.words)]string
	copy(words[:], chant)
	for i, word := range words {
		front, back := controls.Plain, controls.Panel
		if i < said {
			front = controls.Muted
		} else if i == said && word != "" {
			front, back = controls.Panel, controls.Plain
		}
		c.words[i].SetText(word)
		c.words[i].SetTone(front)
		c.tiles[i].SetTone(back)
	}
}
