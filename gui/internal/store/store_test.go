package store

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func english() model.Puzzle {
	entry, _ := catalog.Find("english")
	return entry.Puzzle
}

func unfinished(s *Store) []Listed {
	return slices.DeleteFunc(s.Games(), func(l Listed) bool { return !l.Unfinished })
}

// visit opens a store, uses it and closes it, and returns its warnings.
func visit(dir string, use func(*Store)) (warnings []Warning) {
	var lock sync.Mutex
	s := Open(dir, func(w Warning) {
		lock.Lock()
		defer lock.Unlock()
		warnings = append(warnings, w)
	})
	use(s)
	s.Close()
	return warnings
}

// playOn claims the English game, plays so many first jumps, and saves.
func playOn(s *Store, jumps int) (*Slot, Game) {
	slot, g := s.ClaimGame(english(), FromCatalog("english"))
	for range jumps {
		_ = g.Tree.Play(english().Board.Jumps(g.Tree.Pegs())[0])
	}
	slot.SaveGame(g)
	return slot, g
}

func TestTheLastGameComesBackWithItsHistory(t *testing.T) {
	dir := t.TempDir()
	var saved Game
	visit(dir, func(s *Store) {
		other, _ := catalog.Find("cross")
		slot, g := s.ClaimGame(other.Puzzle, FromCatalog(other.ID))
		slot.SaveGame(g)
		slot, saved = playOn(s, 3)
		saved.Tree.Undo()
		slot.SaveGame(saved)
	})
	visit(dir, func(s *Store) {
		_, g := s.ClaimLastGame()
		if !reflect.DeepEqual(g, saved) || len(unfinished(s)) != 1 {
			t.Errorf("%+v, want %+v", g, saved)
		}
	})
}

func TestTwoWindowsKeepTheirOwnGamesAndShareRecords(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(first *Store) {
		playOn(first, 3)
		first.AddRecord("a", Record{Pegs: Best{Value: 3}})
		visit(dir, func(second *Store) {
			if slot, _ := second.ClaimLastGame(); slot != nil {
				t.Error("the second window took the first one's game")
			}
			playOn(second, 5)
			second.AddRecord("b", Record{Pegs: Best{Value: 5}})
		})
	})
	visit(dir, func(s *Store) {
		games := unfinished(s)
		if len(games) != 2 || games[0].Pegs.Len() != 27 || games[1].Pegs.Len() != 29 || len(s.Records()) != 2 {
			t.Errorf("%d games, %v", len(games), s.Records())
		}
	})
}

func TestAnUnusableFileIsNeverLost(t *testing.T) {
	for content, want := range map[string]Trouble{`{"version":1,"attem`: Damaged, ``: Damaged, `{}`: Damaged,
		`{"version":99,"tries":"x"}`: Newer} {
		dir := t.TempDir()
		var names []string
		visit(dir, func(s *Store) {
			slot, _ := playOn(s, 1)
			names = []string{slot.name, settingsFile, recordsFile}
		})
		for _, name := range names {
			check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		}
		warnings := visit(dir, func(s *Store) {
			s.ChangeSettings(s.Settings(), Settings{Theme: "flat"})
			s.Records()
			s.AddRecord("a", Record{Pegs: Best{Value: 2}})
			if _, g := playOn(s, 2); g.Tree.Played() != 2 || len(s.Records()) != 1 {
				t.Error("play did not go on")
			}
		})
		for _, w := range warnings {
			if w.Trouble != want || string(must(os.ReadFile(w.Path))) != content {
				t.Errorf("%q: %+v", content, w)
			}
		}
		if len(warnings) != len(names) {
			t.Errorf("%q: %v", content, warnings)
		}
	}
}

func TestAGameWithAnIllegalJumpCountsAsDamaged(t *testing.T) {
	dir := t.TempDir()
	var path string
	visit(dir, func(s *Store) {
		slot, _ := playOn(s, 1)
		path = s.path(slot.name)
	})
	check(t, os.WriteFile(path, bytes.Replace(must(os.ReadFile(path)), []byte("d2-d4"), []byte("d1-d3"), 1), 0o600))
	if warnings := visit(dir, func(s *Store) { s.ClaimLastGame() }); len(warnings) != 1 || warnings[0].Trouble != Damaged {
		t.Error(warnings)
	}
}

func TestAnUnwritableDiskWarnsOnceAndKeepsGamesInMemory(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(blocker, nil, 0o600))
	warnings := visit(filepath.Join(blocker, "data"), func(s *Store) {
		slot, _ := playOn(s, 2)
		slot.Release()
		s.ChangeSettings(Settings{}, Settings{Theme: "flat"})
		if _, g := playOn(s, 1); g.Tree.Played() != 3 {
			t.Errorf("%d jumps", g.Tree.Played())
		}
	})
	if len(warnings) != 1 || warnings[0].Trouble != Unwritable {
		t.Error(warnings)
	}
}

func TestUnaidedRecordsOutrankHelpedOnes(t *testing.T) {
	helped := Record{Best{1, true}, Best{18, true}, Best{9, true}, 0}
	own := Record{Best{1, false}, Best{25, false}, Best{99, false}, 0}
	if helped.Merged(own) != own || own.Merged(helped) != own || helped.Merged(Record{Pegs: Best{Value: 4}}) != helped {
		t.Error("wrong record kept")
	}
}

func TestANameCannotChooseItsPath(t *testing.T) {
	for name, want := range map[string]string{
		"../x": "x", `..\..\x`: "x", "CON": "board-con", "com1": "board-com1", "nul.txt": "nul-txt", "": "board", "/": "board",
		"\x1b[2J": "2j", "Échiquier 7×7": "échiquier-7-7", strings.Repeat("a", 300): strings.Repeat("a", maxStemRunes),
	} {
		if got := FileStem(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept.peg")
	check(t, os.WriteFile(path, []byte("old"), 0o400))
	if newStore(t.TempDir(), nil).Overwrite(path, strings.NewReader("new")) == nil || string(must(os.ReadFile(path))) != "old" {
		t.Error("it was replaced")
	}
}

// saveForEver counts up in the game's clock, and prints each count once it is on disk.
func saveForEver(dir string) {
	s := newStore(dir, func(w Warning) { panic(w) })
	slot, g := s.ClaimGame(english(), FromCatalog("english"))
	for {
		g.Tries[0].Elapsed++
		slot.SaveGame(g)
		s.Flush()
		fmt.Println(int64(g.Tries[0].Elapsed))
	}
}

func TestKilledWhileSaving(t *testing.T) {
	if dir := os.Getenv("SAVE_FOR_EVER"); dir != "" {
		saveForEver(dir)
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 1))
	kills := 200
	if testing.Short() {
		kills = 10
	}
	for range kills {
		child := exec.Command(os.Args[0], "-test.run=^TestKilledWhileSaving$")
		child.Env = append(os.Environ(), "SAVE_FOR_EVER="+dir)
		counts := bufio.NewScanner(must(child.StdoutPipe()))
		check(t, child.Start())
		counts.Scan()
		last := counts.Text()
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		check(t, child.Process.Kill())
		for counts.Scan() {
			last = counts.Text()
		}
		_ = child.Wait() // it was killed
		warnings := visit(dir, func(s *Store) {
			slot, g := s.ClaimLastGame()
			if slot == nil {
				t.Fatal("the game is gone")
			}
			if ahead := int(g.Tries[0].Elapsed) - must(strconv.Atoi(last)); ahead != 0 && ahead != 1 {
				t.Fatalf("state %d on disk, after %s was written", g.Tries[0].Elapsed, last)
			}
		})
		if warnings != nil {
			t.Fatal(warnings)
		}
	}
}
