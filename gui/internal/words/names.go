package words

import (
	"cmp"
	"slices"
	"sync"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// Names that the program gives. Like those of the built-in puzzles they are stored in English, and translated when shown.
const (
	MyBoard      = "My board"
	MyTable      = "My table"
	MyPack       = "My boards"
	MistakeAbout = "You went wrong from here. Win it without help to clear it from My mistakes."
)

// GivenNames lists the patterns of all such names, with those of the daily and random puzzles.
var GivenNames = []string{MyBoard, MyTable, MyPack, library.Untitled, library.Untitled + " %v", "Daily puzzle %v",
	"Daily puzzle %v, varied", "Random puzzle %v"}

func isGiven(name string) bool {
	pattern, _ := i18n.Pattern(name)
	return slices.Contains(GivenNames, pattern)
}

// Described returns a puzzle's name and description, translated unless they are a player's own.
func Described(p model.Puzzle) (name, about string) {
	name, about = i18n.Puzzle(p.Name), i18n.Puzzle(p.About)
	if name == p.Name && about == p.About || isGiven(p.Name) || builtIn()[named{p.Name, p.Board}] {
		return name, about
	} else if p.About == MistakeAbout {
		return p.Name, about
	}
	return p.Name, p.About
}

// named is what a position or a variation of a puzzle keeps of it.
type named struct {
	name  string
	board model.Board
}

var builtIn = sync.OnceValue(func() map[named]bool {
	all := map[named]bool{}
	for _, e := range catalog.All() {
		all[named{e.Puzzle.Name, e.Puzzle.Board}] = true
	}
	return all
})

// Puzzle is like Described, and has a name for a puzzle that has none.
func Puzzle(p model.Puzzle, catalogID string) (name, about string) {
	if catalogID != "" {
		return i18n.Puzzle(p.Name), i18n.Puzzle(p.About)
	}
	name, about = Described(p)
	return cmp.Or(name, i18n.T("Untitled board")), about
}

// Subject returns the name of the puzzle on the board.
func Subject(s *session.Session) string {
	name, _ := Puzzle(s.Puzzle(), s.Origin.CatalogID())
	return VoiceOf(s.View, s.Puzzle()).Name(name)
}

// Shelf returns a shelf's name, translated unless it is a player's own.
func Shelf(s *library.Shelf) string {
	if !s.IsPack() || isGiven(s.Name) {
		return i18n.Puzzle(s.Name)
	}
	return s.Name
}

// Mistake returns the puzzle of one of My mistakes, described.
func Mistake(m store.Mistake) model.Puzzle {
	m.Puzzle.About = MistakeAbout
	return m.Puzzle
}
