package i18n

import (
	"testing"

	"pegsolitaire/model/catalog"
)

func TestEnglishListsEveryPuzzle(t *testing.T) {
	var texts []string
	for _, s := range catalog.Shelves() {
		texts = append(texts, s.Name, s.Short, s.About)
		for _, e := range s.Entries {
			texts = append(texts, e.Puzzle.Name, e.Puzzle.About)
		}
	}
	wantFile(t, "puzzles.en.json", map[string]message{}, texts)
}
