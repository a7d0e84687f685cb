package store

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pegsolitaire/model"
)

const annotated = `// Drawn for the club.
format: 2
name: Warm-up
group: club

o o . o .   // the only row

moves: a1-c1 {the obvious one}
other: a1-c1 d1-b1
`

func putBoard(t *testing.T, s *Store, file, text string) Board {
	t.Helper()
	check(t, os.MkdirAll(s.BoardsDir(), 0o700))
	check(t, os.WriteFile(s.boardPath(file), []byte(text), 0o600))
	return s.Board(file)
}

func textOf(s *Store, b Board) string { return string(must(os.ReadFile(s.boardPath(b.File.Path)))) }

func withName(p model.Puzzle, name string) model.Puzzle {
	p.Name = name
	return p
}

func TestABoardKeepsItsIDAndNoOtherEverHasIt(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		seen := map[string]bool{}
		fresh := func(b Board) Board {
			t.Helper()
			if seen[b.ID] || b.ID == "" {
				t.Errorf("%s has the id %q", b.File.Path, b.ID)
			}
			seen[b.ID] = true
			return b
		}
		wantIn := func(b Board, file string) {
			t.Helper()
			if got, _ := s.BoardByID(b.ID); got.File.Path != file || file != "" && s.Board(file).ID != b.ID {
				t.Errorf("%s is in %q, want %q", b.ID, got.File.Path, file)
			}
		}
		old := fresh(putBoard(t, s, "warm-up.peg", annotated))
		must(s.RenameBoard(old, "../Zed"))
		fresh(putBoard(t, s, "warm-up.peg", annotated))
		wantIn(old, "zed.peg")

		undo := must(s.DeleteBoard(old))
		wantIn(old, "")
		usurper := fresh(must(s.AddBoard(withName(english(), "Zed"))))
		check(t, undo())
		wantIn(old, "zed-2.peg")
		wantIn(usurper, "zed.peg")

		must(s.RenameBoard(old, "ZED"))
		wantIn(old, "zed-2.peg")
		must(s.DeleteBoard(usurper))
		fresh(putBoard(t, s, "zed.peg", annotated))
		fresh(must(s.DuplicateBoard(old, "Zed")))
	})
}

func TestChangesToABoardKeepAllThatItsFileHeld(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		b := putBoard(t, s, "warm-up.peg", annotated)
		if got := textOf(s, must(s.ReviseBoard(b, b.Document.Puzzle))); got != annotated || s.EarlierVersions(b) != nil {
			t.Errorf("a save with no change gave:\n%s", got)
		}
		for _, name := range []string{"Hook", "Copy"} {
			change := map[string]func(Board, string) (Board, error){"Hook": s.RenameBoard, "Copy": s.DuplicateBoard}[name]
			if got := textOf(s, must(change(b, name))); got != strings.Replace(annotated, "Warm-up", name, 1) {
				t.Errorf("%s gave:\n%s", name, got)
			}
		}
		if _, err := s.ReviseBoard(b, english()); !errors.Is(err, ErrChanged) {
			t.Errorf("a board was replaced unseen: %v", err)
		}
		got := textOf(s, must(s.ReviseBoard(s.Board("hook.peg"), english())))
		for _, kept := range []string{"Drawn for the club.", "group: club", "the only row", "the obvious one", "a1-c1 d1-b1"} {
			if !strings.Contains(got, kept) {
				t.Errorf("no %q in:\n%s", kept, got)
			}
		}
	})
}

func TestAReplacedVersionCanBeHadBackUnderTheNewName(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		b := putBoard(t, s, "warm-up.peg", annotated)
		check(t, s.Overwrite(s.boardPath("warm-up.peg"), strings.NewReader("name: Warm-up\n\no o .\n")))
		b = must(s.RenameBoard(b, "Hook"))
		versions := s.EarlierVersions(b)
		if len(versions) != 1 {
			t.Fatalf("%d versions", len(versions))
		}
		b = must(s.RestoreBoard(versions[0]))
		if got := textOf(s, b); got != strings.Replace(annotated, "Warm-up", "Hook", 1) {
			t.Errorf("it came back as:\n%s", got)
		}
		versions = s.EarlierVersions(b)
		if len(versions) != 1 || versions[0].Document.Puzzle.Board.Holes().Len() != 3 {
			t.Errorf("what it held was not kept: %+v", versions)
		}
	})
}

func TestOnlyAFileCanBringATextThatIsPastTheLimits(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		long := strings.Repeat("界", MaxAboutRunes+1)
		wordy := english()
		wordy.About = long
		b := putBoard(t, s, "old.peg", "name: "+long+"\nabout: "+long+"\n\no o .")
		_, nameErr := s.AddBoard(withName(english(), long))
		_, renameErr := s.RenameBoard(b, long+"!")
		_, aboutErr := s.AddBoard(wordy)
		if !errors.Is(nameErr, ErrLongName) || !errors.Is(renameErr, ErrLongName) || !errors.Is(aboutErr, ErrLongAbout) {
			t.Error(nameErr, renameErr, aboutErr)
		}
		if p := must(s.ReviseBoard(b, withName(wordy, long))).Document.Puzzle; p.Name != long || p.About != long {
			t.Error("the file's own texts were cut")
		}
	})
}

func TestAnEmptyFileIsNoBoardButABrokenOneIs(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		putBoard(t, s, "empty.peg", "")
		putBoard(t, s, "broken.peg", "?")
		if boards := s.Boards(); len(boards) != 1 || boards[0].File.Path != "broken.peg" || boards[0].Err == nil {
			t.Errorf("%+v", boards)
		}
	})
}

func TestWindowsNeverTakeOneName(t *testing.T) {
	const windows, each = 4, 5
	dir := t.TempDir()
	var all sync.WaitGroup
	for range windows {
		all.Go(func() {
			visit(dir, func(s *Store) {
				for range each {
					must(s.RenameBoard(must(s.AddBoard(english())), "Same"))
				}
			})
		})
	}
	all.Wait()
	visit(dir, func(s *Store) {
		ids := map[string]bool{}
		for _, b := range s.Boards() {
			ids[b.ID] = true
		}
		if len(ids) != windows*each {
			t.Errorf("%d boards", len(ids))
		}
	})
}

// changeBoardsForEver adds boards and packs, and moves the first board about.
func changeBoardsForEver(dir string) {
	s := newStore(dir, func(w Warning) { panic(w) })
	b, _ := s.BoardByID("warm-up.peg")
	fmt.Println("ready")
	for i := 0; ; i++ {
		must(s.DeleteBoard(must(s.AddBoard(english()))))
		must(s.RenameBoard(b, fmt.Sprint("Name ", i%3)))
		must(s.create(s.path(packsFolder), "a.pegs", []byte("o o .")))
	}
}

func TestAKillLeavesNoEmptyFileAndLosesNoID(t *testing.T) {
	if dir := os.Getenv("CHANGE_BOARDS_FOR_EVER"); dir != "" {
		changeBoardsForEver(dir)
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(2, 2))
	visit(dir, func(s *Store) { putBoard(t, s, "warm-up.peg", annotated) })
	for range 30 {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "CHANGE_BOARDS_FOR_EVER="+dir)
		lines := bufio.NewScanner(must(child.StdoutPipe()))
		check(t, child.Start())
		lines.Scan()
		time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
		check(t, child.Process.Kill())
		_ = child.Wait() // it was killed
		visit(dir, func(s *Store) {
			if b, found := s.BoardByID("warm-up.peg"); !found || !strings.Contains(textOf(s, b), "the obvious one") {
				t.Fatalf("the board has lost its id or its text: %+v", s.BoardFiles())
			}
		})
		for _, path := range must(filepath.Glob(filepath.Join(dir, "*", "*.peg*"))) {
			if must(os.Stat(path)).Size() == 0 {
				t.Fatalf("%s is empty", path)
			}
		}
	}
}

func TestTheSamplesOfIDsTablesAndDraftsOpen(t *testing.T) {
	visitSamples(t, "v1", func(s *Store) {
		if b := putBoard(t, s, "renamed.peg", annotated); b.ID != "old-name.peg" || s.Board("line.peg").ID != "line.peg" {
			t.Errorf("id %q", b.ID)
		}
		_, table, _ := s.ClaimTable()
		anywhere := table.FinishChosen && table.Finish.Any()
		if table.Board.Finish.String() != "c1" || table.Board.Board.Grid(table.Pegs) != "..ooo" || !anywhere {
			t.Errorf("table %+v", table)
		}
	})
	visitSamples(t, "v3", func(s *Store) {
		_, d := s.ClaimDraft()
		source := Source{ID: "line.peg", Digest: "0123456789abcdef0123"}
		if d.Source != source || !d.Named || d.Opened != "line.peg" || d.Undo[0].Name != "Sketch" {
			t.Errorf("draft %+v", d)
		}
	})
}

func TestADraftOfVersion2FindsItsBoardAfterARename(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		b := putBoard(t, s, "warm-up.peg", annotated)
		old := fmt.Sprintf(`{"version":2,"name":"Warm-up","board":{"path":"warm-up.peg","digest":%q},
			"lattice":"square","rows":"oo.oo","locked":true,"unsaved":true}`, b.File.Digest)
		check(t, os.MkdirAll(s.path(draftsFolder), 0o700))
		check(t, os.WriteFile(s.path("drafts/draft-1.json"), []byte(old), 0o600))
		must(s.RenameBoard(b, "Hook"))
		_, d := s.ClaimDraft()
		if d.Source != (Source{ID: b.ID, Digest: DrawingDigest(b.Document.Puzzle)}) || d.Named || d.Opened != b.ID || d.Rows != "oo.oo" {
			t.Errorf("%+v", d)
		}
	})
}
