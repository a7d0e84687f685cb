package gallery

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/generate"
	"pegsolitaire/solver/teach"
)

// item is what a card stands for.
type item struct {
	name, caption, about string
	// puzzle is what the card's picture shows, unless it has an icon. mark is written on that.
	puzzle model.Puzzle
	icon   controls.Icon
	mark   string
	stars  int
	open   func()
	// unfolds is set for the last card of a folded shelf, to the id of that shelf.
	unfolds string

	// broken is for what cannot be read, and awaited for the card that stands in for a shelf while that is read.
	broken, awaited bool
	// unrated is set for a puzzle of the player's own, until its caption has its score.
	unrated bool
	// board and mistake are set for the things that the player can change.
	board   *store.Board
	mistake *store.Mistake
}

func (it *item) isPuzzle() bool { return it.icon == "" }

func (it *item) changeable() bool { return it.board != nil || it.mistake != nil }

// describe says all that is known of an item.
func (it *item) describe() string {
	if it.about == "" {
		return it.name
	}
	return i18n.T("%s: %s", it.name, it.about)
}

// puzzleItem returns the item of a puzzle that opens with the game that was left on it.
func (g *Screen) puzzleItem(p model.Puzzle, from store.Origin, difficulty string, par int) *item {
	name, about := words.Puzzle(p, from.CatalogID())
	record := g.records()[store.PuzzleKey(p)]
	return &item{
		name:    name,
		caption: caption(p, ratingOf(difficulty)),
		unrated: from.Kind == store.MyBoard || from.Kind == store.InPack,
		about:   words.Sentences(about, words.Goal(p), words.Record(record)),
		puzzle:  p,
		stars:   record.Stars(par),
		open: func() {
			g.models.Session.Resume(p, from)
			g.links.Play()
		},
	}
}

// rate puts the scores that are known on the cards in view, and has the rest sought.
func (g *Screen) rate(inView []spot) {
	var unknown []model.Puzzle
	for _, at := range inView {
		it := at.group.item(at.card)
		if !it.unrated {
			continue
		}
		r, known := g.ratings.Of(it.puzzle)
		if !known {
			unknown = append(unknown, it.puzzle)
		} else if text := words.Rating(r); text != "" {
			it.caption = caption(it.puzzle, text)
		}
		it.unrated = !known
	}
	g.ratings.SeekSoon(unknown)
}

// caption gives two facts. The finish is one of them, since it may be all that tells two cards apart.
func caption(p model.Puzzle, rating string) string {
	const mostHolesNamed = 2
	var facts []string
	if rating != "" {
		facts = append(facts, rating)
	}
	finish := teach.Target(p)
	if facts == nil || finish.Any() {
		facts = append(facts, words.Pegs(p.Start.Len()))
	}
	switch {
	case finish.Stuck > 0:
		facts = append(facts, i18n.T("get stuck with %d", finish.Stuck))
	case finish.Pegs() > mostHolesNamed:
		facts = append(facts, i18n.N(finish.Pegs(), "leave %d peg", "leave %d pegs"))
	case !finish.Any():
		facts = append(facts, i18n.T("finish on %v", p.Labels().Finish(finish)))
	}
	return words.Joined(facts...)
}

// ratingOf translates a file's difficulty, if it is one of ours.
func ratingOf(difficulty string) string {
	d, err := generate.ParseDifficulty(difficulty)
	if err != nil {
		return ""
	}
	return words.Difficulty(d)
}

func brokenItem(name, about string, open func()) *item {
	return &item{name: name, caption: i18n.T("Broken file"), about: about, icon: controls.Cross, broken: true, open: open}
}
