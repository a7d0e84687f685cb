package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func TestVersion3OfAGameOpens(t *testing.T) {
	visitSamples(t, "v3", func(s *Store) {
		_, g := s.ClaimLastGame()
		want := "{pack friends.pegs 2} {{/home/a/b.peg 0123456789abcdef0123} 1} {[a1-c1 d1-b1] 1 plan}"
		if got := fmt.Sprint(g.Origin, g.File, g.Solution); got != want || len(g.Tries) != 2 {
			t.Error(got)
		}
		if got := fmt.Sprint(g.Remarks); got != "[{0 a1-c1 Well begun Begun }]" {
			t.Error(got)
		}
	})
}

func TestVersion1OfTheLastGamesAndTheDailiesOpens(t *testing.T) {
	visitSamples(t, "v1", func(s *Store) {
		got := fmt.Sprint(s.last.read().Games, s.Dailies())
		if got != "[games/0123456789abcdef0123-1.json] map[2026-01-05:0123456789abcdef0123]" {
			t.Error(got)
		}
	})
}

func namedRow(name string) model.Puzzle {
	p := must(model.ParseGrid(model.Square, "oo.o", "any"))
	p.Name = name
	return p
}

func writeIn(t *testing.T, dir, name string, data []byte) {
	check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
	check(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
}

// writeOldGame stores a game of one jump as version 2 did: by its name, and with the attempt's file if it has one.
func writeOldGame(t *testing.T, dir, name, file string, reversed bool) {
	const puzzle = `"name":%q,"lattice":"square","grid":"oo.o","finish":"any"`
	text := fmt.Sprintf(`{"version":2,"catalog_id":"",`+puzzle+`,"jumps":"start a1-c1","parents":[0,0],"next":[1,0],"at":1,`, name)
	if reversed {
		text += fmt.Sprintf(`"reverse_of":{`+puzzle+`},`, name)
	}
	text += fmt.Sprintf(`"tries":[{"nanoseconds":5,"file":{"path":%q,"digest":"d"}}]}`, file)
	writeIn(t, dir, numberedName(gamesFolder, gameID{puzzle: namedRow(name), reversed: reversed}.key(), 1), []byte(text))
}

func TestOldGamesFindTheirOrigins(t *testing.T) {
	dir := t.TempDir()
	const boardLikeADaily = "Daily puzzle 2026-01-06"
	writeIn(t, dir, "boards/mine.peg", pegfile.Format(pegfile.Document{Puzzle: namedRow(boardLikeADaily)}))
	writeIn(t, dir, "packs/gift.pegs", []byte("name: Gift\n---\nname: First\n\no o .\n---\nname: Second\n\no o . o\n"))
	writeIn(t, dir, recordsFile, fmt.Appendf(nil, `{"version":1,"records":{%q:{"moves":{"value":2}}}}`, PuzzleKey(namedRow(""))))
	want := map[string]Origin{
		"Daily puzzle 2026-01-05": {Kind: Daily, ID: "2026-01-05"},
		boardLikeADaily:           {Kind: MyBoard, ID: "mine.peg"},
		"Second":                  {Kind: InPack, ID: "gift.pegs", Number: 2},
		"Filed":                   {Kind: InFile, ID: "/home/a/b.peg"},
		"Pasted":                  {},
	}
	files := map[string]string{"Filed": "/home/a/b.peg", "Second": "/home/a/second.peg"}
	for name := range want {
		writeOldGame(t, dir, name, files[name], false)
	}
	warnings := visit(dir, func(s *Store) {
		if days := s.Dailies(); len(days) != 1 || days["2026-01-05"] == "" {
			t.Errorf("the dailies are %v", days)
		}
		for _, listed := range s.Games() {
			slot, g := s.ClaimListed(listed)
			slot.Release()
			name := g.Tree.Puzzle().Name
			_, again := s.ClaimGame(namedRow(name), want[name])
			if g.Origin != want[name] || again.Tree.Played() != 1 || again.File != g.File || g.File.Path != files[name] {
				t.Errorf("%s is from %+v, and comes back with %d jumps", name, g.Origin, again.Tree.Played())
			}
		}
		if len(s.Games()) != len(want) {
			t.Errorf("%d games are left", len(s.Games()))
		}
	})
	if warnings != nil {
		t.Error(warnings)
	}
}

func TestAnOldGameIsFoundFromItsCardEvenAfterARename(t *testing.T) {
	dir := t.TempDir()
	board := Origin{Kind: MyBoard, ID: "old.peg"}
	writeOldGame(t, dir, "Old", "", false)
	writeOldGame(t, dir, "Old", "", true)
	visit(dir, func(s *Store) {
		s.AdoptGames(namedRow("Old"), board)
		_, forwards := s.ClaimGame(namedRow("New"), board)
		_, backwards := s.ClaimReversed(namedRow("New"), board, namedRow("New"))
		if forwards.Tree.Played() != 1 || backwards.Tree.Played() != 1 || backwards.Forward.Name != "New" {
			t.Errorf("%+v, %+v", forwards, backwards)
		}
	})
}

func TestTheLastGameDoesNotDependOnTheClock(t *testing.T) {
	dir := t.TempDir()
	var first string
	visit(dir, func(s *Store) {
		slot, _ := playOn(s, 1)
		slot.MarkLast()
		first = s.path(slot.name)
		slot, g := s.ClaimGame(namedRow("Later"), Origin{})
		slot.SaveGame(g)
		slot.MarkLast()
	})
	tomorrow := time.Now().Add(24 * time.Hour)
	check(t, os.Chtimes(first, tomorrow, tomorrow))
	visit(dir, func(s *Store) {
		if _, g := s.ClaimLastGame(); g.Tree.Puzzle().Name != "Later" {
			t.Error(g.Tree.Puzzle().Name)
		}
	})
}

func TestAGameOfOnlyDeletedLinesIsListed(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		slot, g := playOn(s, 2)
		g.Tree.DeleteLine()
		g.Tree.GoTo(0)
		slot.SaveGame(g)
		if len(unfinished(s)) != 1 {
			t.Error("it is not listed")
		}
	})
}

func TestOneFailedReadStopsNoLaterSave(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) { s.SaveCourse(Course{Done: []string{"jump"}}) })
	warnings := 0
	s := newStore(dir, func(Warning) { warnings++ })
	s.readFile = func(string) ([]byte, error) { return nil, errors.New("it is in use") }
	s.SaveCourse(Course{Done: []string{"finish"}})
	s.Flush()
	s.Flush()
	s.readFile = os.ReadFile
	s.Flush()
	visit(dir, func(s *Store) {
		if got := fmt.Sprint(s.Course().Done); got != "[finish jump]" || warnings != 1 {
			t.Errorf("%s, after %d warnings", got, warnings)
		}
	})
}

func TestAFolderThatCannotBeReadIsOneWarning(t *testing.T) {
	dir := t.TempDir()
	var warnings []Warning
	s := newStore(filepath.Join(dir, "loop"), func(w Warning) { warnings = append(warnings, w) })
	if err := os.Symlink("loop", s.dir); err != nil {
		t.Skip("no links here")
	}
	s.Settings()
	s.Records()
	s.Course()
	if len(warnings) != 1 || warnings[0].Path != s.dir {
		t.Error(warnings)
	}
}

func TestAGameTakesTheNameThatItsBoardHasNow(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		b := must(s.AddBoard(namedRow("Old")))
		slot, g := s.ClaimReversed(b.Document.Puzzle, b.Origin(), b.Document.Puzzle)
		check(t, g.Tree.Play(g.Tree.Puzzle().Board.Jumps(g.Tree.Pegs())[0]))
		slot.SaveGame(g)
		s.Games()
		must(s.RenameBoard(b, "New"))
		must(s.AddBoard(namedRow("Old")))
		_, last := s.ClaimLastGame()
		if listed := s.Games(); listed[0].Puzzle.Name != "New" || last.Forward.Name != "New" {
			t.Errorf("it is listed as %q, and resumed as %q", listed[0].Puzzle.Name, last.Forward.Name)
		}
	})
}
