package i18n

import (
	"testing"

	"pegsolitaire/model/catalog"
)

func TestEnglishListsEveryPuzzle(t *testing.T) {
	var texts []string
	for _, e := range catalog.All() {
		texts = append(texts, e.Puzzle.Name, e.Puzzle.About)
	}
	wantFile(t, "puzzles.en.json", map[string]message{}, texts)
}
