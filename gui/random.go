package gui

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
	"pegsolitaire/solver/generate"
)

// openGenerated makes a puzzle off the UI goroutine, and opens it with a note, unless the player has moved on.
func (w *window) openGenerated(build func() (model.Puzzle, string, error)) {
	before := w.session.Game
	w.background.Go(func() {
		p, note, err := build()
		w.env.post(func() {
			if err != nil {
				w.tell(i18n.T("No puzzle could be made"), i18n.T("No three holes of this board lie in a line, so no peg can jump."))
			} else if w.session.Game == before {
				w.resume(p, "")
				w.say(note)
			}
		})
	})
}

func (w *window) openDaily() {
	w.openGenerated(func() (model.Puzzle, string, error) {
		p, _ := generate.Daily(time.Now())
		return p, "", nil
	})
}

func (w *window) askRandom() {
	board, name := w.session.Puzzle().Board, w.puzzleName()
	if w.gallery != nil {
		if item := w.gallery.selection(); item != nil && item.broken == nil {
			board, name = item.puzzle.Board, item.name
		}
	}
	want := generate.Medium
	var labels []string
	for d := range generate.Expert + 1 {
		labels = append(labels, difficultyWords(d))
	}
	difficulty := w.options(labels, int(want), func(i int) { want = generate.Difficulty(i) })
	seed := w.Entry(i18n.T("A number; leave it blank for a surprise"), nil)
	var d *dialog
	d = w.showDialog(i18n.T("Random puzzle"), 616, controls.Column(margin,
		w.Text(i18n.T("On the board of: %s", name), controls.Font{Lines: 2}),
		w.Paragraph(i18n.T("It can always be won, and the same seed gives the same puzzle.")),
		difficulty.Container, w.labelled(i18n.T("Seed"), seed),
	), offer{i18n.T("Play"), func() {
		number, err := strconv.ParseUint(strings.TrimSpace(seed.Text), 10, 64)
		if strings.TrimSpace(seed.Text) == "" {
			number = rand.Uint64N(1_000_000)
		} else if err != nil {
			w.tell(i18n.T("That is not a seed"), i18n.T("A seed is a whole number, such as 42."))
			return
		}
		d.dismiss()
		w.openGenerated(func() (model.Puzzle, string, error) {
			p, rating, err := generate.Random(board, want, number)
			if rating != want {
				return p, i18n.T("The nearest difficulty found on this board: %s.", difficultyWords(rating)), err
			}
			return p, "", err
		})
	}}, offer{label: i18n.T("Cancel")})
}
