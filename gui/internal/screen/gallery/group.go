package gallery

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
)

const (
	cardWidth, cardHeight = 140, 160
	leastDoorHeight       = 126
	headingHeight         = 38
	hintHeight            = 44
)

// group is a shelf as the grid shows it: whole, folded to one row, or what a search found on it.
// Its cards' places are worked out, not kept, so a long shelf costs no more than a short one.
type group struct {
	shelf  *shelf
	folded bool
	found  *found

	// The rest is set by arrange.
	top, cardsTop, bottom float32
	cardSize              fyne.Size
	columns, cards        int
	// skipped is how many solved puzzles a folded shelf passes over, and cut is set if it leaves any out.
	skipped int
	cut     bool
	extra   *item // the card that unfolds it, or that stands in for it
}

func (gr *group) count() int {
	switch {
	case gr.found != nil:
		return len(gr.found.places)
	case gr.shelf.contents == nil:
		return 1
	}
	return gr.shelf.contents.count
}

func (gr *group) hidden() bool { return gr.count() == 0 && gr.shelf.hint == "" }

// arrange lays the group out in a width, from a height down. One that is alone in its tab has no need to fold.
func (gr *group) arrange(k *controls.Kit, top, width float32, alone bool) {
	s := gr.shelf
	gr.columns = max(2, int((width+gap)/(k.Scaled(cardWidth)+gap)))
	if s.doors {
		gr.columns = gr.count()
	}
	step := float32(int((width + gap) / float32(gr.columns)))
	gr.cardSize = fyne.NewSize(step-gap, k.Scaled(cardHeight))
	if s.doors {
		gr.cardSize.Height = float32(int(max(k.Scaled(leastDoorHeight), min(0.85*step, k.Scaled(cardHeight-10)))))
	}

	gr.cards = gr.count()
	gr.skipped = 0
	gr.cut = gr.folded && !alone && gr.cards > gr.columns
	if gr.cut {
		gr.skipped = min(s.due, gr.cards-(gr.columns-1))
		gr.cards = gr.columns
	}

	gr.top = top
	gr.cardsTop = top + margin
	if s.title != "" {
		gr.cardsTop = top + k.Scaled(headingHeight)
	}
	rows := (gr.cards + gr.columns - 1) / gr.columns
	switch {
	case rows > 0:
		gr.bottom = gr.cardsTop + float32(rows)*gr.rowHeight() - gap
	case gr.hidden():
		gr.bottom = top
	default:
		gr.bottom = gr.cardsTop + k.Scaled(hintHeight)
	}
}

func (gr *group) rowHeight() float32 { return gr.cardSize.Height + gap }

func (gr *group) position(card int) fyne.Position {
	column, row := card%gr.columns, card/gr.columns
	return fyne.NewPos(margin+float32(column)*(gr.cardSize.Width+gap), gr.cardsTop+float32(row)*gr.rowHeight())
}

// cardsBetween returns the range of the cards that lie between two heights.
func (gr *group) cardsBetween(top, bottom float32) (first, end int) {
	if bottom <= gr.cardsTop {
		return 0, 0
	}
	firstRow := max(0, int((top-gr.cardsTop)/gr.rowHeight()))
	lastRow := int((bottom - gr.cardsTop) / gr.rowHeight())
	return firstRow * gr.columns, min(gr.cards, (lastRow+1)*gr.columns)
}

// nearest returns the card of a row that is nearest to a distance from the left.
func (gr *group) nearest(row int, x float32) int {
	column := min(gr.columns-1, int((x-margin)/(gr.cardSize.Width+gap)))
	return min(gr.cards-1, row*gr.columns+column)
}

func (gr *group) lastRow() int { return (gr.cards - 1) / gr.columns }

func (gr *group) item(card int) *item {
	s := gr.shelf
	switch {
	case gr.found != nil:
		return s.item(gr.found.places[card])
	case s.contents == nil:
		if gr.extra == nil {
			gr.extra = &item{name: i18n.T("Reading…"), icon: controls.Dots, awaited: true}
		}
		return gr.extra
	case gr.cut && card == gr.cards-1:
		if gr.extra == nil || gr.extra.awaited {
			gr.extra = &item{name: i18n.T("Show all %d", gr.count()), about: s.about, icon: controls.Arrow, unfolds: s.id}
		}
		return gr.extra
	}
	return s.item(gr.skipped + card)
}
