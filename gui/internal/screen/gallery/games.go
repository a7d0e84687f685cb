package gallery

import (
	"cmp"
	"sync"
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

const (
	unfinishedID = "/unfinished"
	mistakesID   = "/mistakes"
	endedID      = "/ended"
)

func (g *Screen) gameShelves() []*shelf {
	all := sync.OnceValue(g.models.Store.Games)
	unfinished := g.gameShelf(unfinishedID, i18n.T("Unfinished games"), all, func(l store.Listed) bool { return l.Unfinished })
	unfinished.hint = i18n.T("Games that you leave in the middle wait for you here.")
	ended := g.gameShelf(endedID, i18n.T("Other games that have ended"), all, func(l store.Listed) bool {
		return !l.Unfinished && (l.Overtaken || !g.hasCard(l))
	})
	return []*shelf{unfinished, g.mistakes(), ended}
}

// hasCard reports whether a puzzle's card or a day of the calendar opens a game.
func (g *Screen) hasCard(l store.Listed) bool {
	p := *cmp.Or(l.Forward, &l.Puzzle)
	switch l.Origin.Kind {
	case store.Daily:
		return true
	case store.MyBoard:
		b, found := g.models.Store.BoardByID(l.Origin.ID)
		return found && b.Err == nil && store.PuzzleKey(b.Document.Puzzle) == store.PuzzleKey(p)
	default:
		return g.models.Library.Holds(p, l.Origin)
	}
}

func (g *Screen) gameShelf(id, title string, all func() []store.Listed, belongs func(store.Listed) bool) *shelf {
	read := func() *contents {
		var games []*store.Listed
		for i, l := range all() {
			if belongs(l) {
				games = append(games, &all()[i])
			}
		}
		labels := sync.OnceValue(func() (labels []label) {
			for _, l := range games {
				it := gameItem(*l)
				labels = append(labels, label{name: it.name, facts: it.caption})
			}
			return labels
		})
		return &contents{
			count: len(games),
			item: func(at int) *item {
				it := gameItem(*games[at])
				it.open = func() { g.resume(*games[at]) }
				return it
			},
			find: func(q query) found { return q.on(title, len(games), func(at int) label { return labels()[at] }) },
		}
	}
	return &shelf{id: id, tab: myGamesTab, title: title, read: once(read)}
}

func gameItem(l store.Listed) *item {
	view := session.ViewOf(l.Puzzle, l.Forward)
	voice := words.VoiceOf(view, l.Puzzle)
	name, _ := words.Puzzle(l.Puzzle, l.Origin.CatalogID())
	seen := session.Seen(view, l.Puzzle.From(l.Pegs))
	return &item{
		name:    voice.Name(name),
		caption: words.Joined(words.Pegs(seen.Start.Len()), l.Saved.Format(time.DateOnly)),
		about:   words.Sentences(i18n.T("Last played at %s.", l.Saved.Format("15:04")), voice.Goal()),
		puzzle:  seen,
	}
}

func (g *Screen) resume(l store.Listed) {
	if g.models.Session.ResumeListed(l) {
		g.links.Play()
		return
	}
	shell.Tell(g.host, i18n.T("That game is open in another window"), i18n.T("Close it there first, so that neither overwrites the other."))
}

func (g *Screen) mistakes() *shelf {
	title := i18n.T("My mistakes")
	read := func() *contents {
		mistakes := g.models.Store.Mistakes(g.links.Now())
		return &contents{
			count: len(mistakes),
			item:  func(at int) *item { return g.mistakeItem(mistakes[at]) },
			find: func(q query) found {
				return q.on(title, len(mistakes), func(at int) label { return puzzleLabel(mistakes[at].Puzzle, "") })
			},
		}
	}
	hint := i18n.T("The positions that Find mistake shows you collect here.")
	return &shelf{id: mistakesID, tab: myGamesTab, title: title, hint: hint, read: once(read)}
}

func (g *Screen) mistakeItem(m store.Mistake) *item {
	p := words.Mistake(m)
	name, about := words.Puzzle(p, "")
	return &item{
		name:    name,
		caption: words.Joined(words.Pegs(p.Start.Len()), m.Found.Local().Format(time.DateOnly)),
		about:   words.Sentences(i18n.T("Here %s lost the game.", words.Chain(p.Labels(), m.Jump)), about, words.Goal(p)),
		puzzle:  p,
		mistake: &m,
		open: func() {
			g.models.Session.Retry(p, store.Origin{})
			g.links.Play()
		},
	}
}
