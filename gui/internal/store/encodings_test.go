package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"pegsolitaire/model/pack"
)

func TestBoardsAndPacksInTheEncodingsOfVersion11StillOpen(t *testing.T) {
	const text = "name: Café\nabout: ●\no o .\n"
	for name, stored := range map[string]string{
		"UTF-8":             text,
		"Windows-1252":      strings.Replace(text, "é", "\xe9", 1),
		"unmarked UTF-16LE": must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
		"unmarked UTF-16BE": must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
		"UTF-32LE":          must(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder().String(text)),
		"UTF-32BE":          must(utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewEncoder().String(text)),
	} {
		dir := t.TempDir()
		packPath := filepath.Join(dir, packsFolder, "a.pegs")
		for _, path := range []string{packPath, filepath.Join(dir, boardsFolder, "a.peg")} {
			check(t, os.MkdirAll(filepath.Dir(path), 0o700))
			check(t, os.WriteFile(path, []byte(stored), 0o600))
		}
		visit(dir, func(s *Store) {
			board := s.Board("a.peg")
			puzzle := must(pack.Parse(must(pack.Load(packPath)), "a.pegs")).Puzzles[0]
			if p := board.Document.Puzzle; board.Err != nil || p.Name != "Café" || p.About != "●" || puzzle.Document.Puzzle != p {
				t.Errorf("%s: the board is %+v, and the pack has %+v", name, board, puzzle)
			}
		})
		original, err := os.ReadFile(filepath.Clean(filepath.Join(dir, originalsFolder, "a.pegs")))
		if converted := stored != text; converted != (err == nil) || converted && string(original) != stored {
			t.Errorf("%s: the original was kept as %q, %v", name, original, err)
		}
	}
}
