package gallery

import (
	"slices"
	"strings"

	"pegsolitaire/gui/internal/job"
)

// query is what was typed in the search box, in lower case.
type query struct {
	words []string
	whole string
}

// label is the text by which a card is found. Its name and its id also find it exactly.
type label struct{ name, id, facts string }

// found is the places on a shelf that match. exact is the index among them of the first that was named, or -1.
type found struct {
	places []int
	exact  int
}

func parseQuery(text string) query {
	words := strings.Fields(strings.ToLower(text))
	return query{words, strings.Join(words, " ")}
}

// on finds the cards of a shelf that hold every word, in their own label or in the shelf's title.
func (q query) on(title string, count int, labelOf func(at int) label) found {
	title = strings.ToLower(title)
	wanted := slices.DeleteFunc(slices.Clone(q.words), func(word string) bool { return strings.Contains(title, word) })
	f := found{exact: -1}
	for at := range count {
		l := labelOf(at)
		text := strings.ToLower(l.name + " " + l.id + " " + l.facts)
		if slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) }) {
			continue
		}
		named := strings.EqualFold(l.name, q.whole) || strings.EqualFold(l.id, q.whole)
		if named && f.exact < 0 {
			f.exact = len(f.places)
		}
		f.places = append(f.places, at)
	}
	return f
}

func (g *Screen) isSearching() bool { return strings.TrimSpace(g.frame.search.Text) != "" }

// search shows the built-in puzzles that match at once, and then each shelf of the player's as a job gets to it.
func (g *Screen) search() {
	q := parseQuery(g.frame.search.Text)
	if g.aim == nil {
		// Enter should open the puzzle that was named, and not one that merely mentions it.
		g.aim = func(gr *group) (int, bool) { return gr.found.exact, gr.found.exact >= 0 }
	}
	g.grid.show(nil)
	own := slices.IndexFunc(g.shelves, func(s *shelf) bool { return s.id == myBoardsID })
	for _, s := range g.shelves[:own] {
		if s.contents.find != nil {
			g.addFound(s, s.contents.find(q))
		}
	}
	slow := g.shelves[own:]
	g.searching.Go(func(j *job.Job) {
		for _, s := range slow {
			if j.Context().Err() != nil {
				return
			}
			c := s.read()
			f := c.find(q)
			if f.places == nil {
				continue
			}
			j.Tell(func() {
				g.receive(s, c)
				g.addFound(s, f)
				g.settle()
			})
		}
	})
}

func (g *Screen) addFound(s *shelf, f found) {
	if f.places != nil {
		g.grid.add(&group{shelf: s, found: &f})
	}
}
