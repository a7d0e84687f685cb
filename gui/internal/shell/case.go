package shell

import (
	"image"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

const swatchPixels = 64

var swatches = [...]image.Image{
	art.Shade{Colour: 0}.Swatch(swatchPixels),
	art.Shade{Colour: 1}.Swatch(swatchPixels),
	art.Shade{Colour: 2}.Swatch(swatchPixels),
}

// CaseNews returns the news that a position is lost, for the picture of its case. turn goes to its proof, and back.
func CaseNews(v words.Voice, c *why.Case, title string, turn func()) News {
	n := News{Mood: controls.Sorry, Icon: controls.Cross, Title: title, Detail: v.Case(c)}
	if r, _ := c.Proof(); r.Colours != [3]model.Set{} {
		for i, holes := range r.Colours {
			pegs := c.Puzzle.Start.Len() - c.Puzzle.Start.Minus(holes).Len()
			n.Legend = append(n.Legend, Swatch{swatches[i], words.Pegs(pegs)})
		}
	}
	switch proofs := len(c.Proofs()); {
	case proofs == 0:
	case c.Proving == 0:
		n.Offers = []Offer{{Label: i18n.T("Show the proof"), Run: turn}}
	case c.Proving < proofs:
		n.Offers = []Offer{{Label: i18n.T("Next reason"), Run: turn}}
	default:
		n.Offers = []Offer{{Label: i18n.T("Hide the proof"), Run: turn}}
	}
	return n
}
