package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// packOf writes a pack with a puzzle for each letter. The same letter is the same puzzle, and "!" is a broken one.
func packOf(name, letters string) []byte {
	text := "name: " + name + "\n"
	for _, letter := range letters {
		row := "o q ."
		if letter != '!' {
			row = "o o" + strings.Repeat(" .", int(letter-'a')+1)
		}
		text += "---\nname: " + string(letter) + "\n\n" + row + "\n"
	}
	return []byte(text)
}

func open(t testing.TB, dir string) *Library {
	stored := store.Open(dir, func(w store.Warning) { t.Error(w) })
	t.Cleanup(stored.Close)
	return New(stored)
}

func shelve(t *testing.T, packs ...string) *Library {
	l := open(t, t.TempDir())
	for i, letters := range packs {
		name := string(rune('p' + i))
		must(l.Add(name, packOf(name, letters)))
	}
	return l
}

func (l *Library) first() *Shelf { return l.Shelf(l.Packs()[0]) }

func solved(entries ...Entry) map[string]store.Record {
	records := map[string]store.Record{}
	for _, e := range entries {
		records[e.Key] = store.Record{Moves: store.Best{Value: 1}}
	}
	return records
}

func TestBesideVisitsEveryPlaceOnceWhateverIsRepeated(t *testing.T) {
	l := shelve(t, "aab!a", "!", "bca")
	for _, by := range []int{1, -1} {
		start := BuiltIn()[0].Entry(0)
		seen := map[store.Origin]bool{}
		e := start
		for !seen[e.Origin] {
			seen[e.Origin] = true
			e = l.Beside(e.Puzzle, e.Origin, by, nil)
		}
		if want := len(catalog.All()) + 7; len(seen) != want || e != start {
			t.Errorf("by %d: %d places of %d, and then %v", by, len(seen), want, e.Origin)
		}
	}
}

func TestWinningWhatNextGivesSolvesEachPuzzleInOrder(t *testing.T) {
	l := shelve(t, "abac!d", "cebf")
	records := solved()
	var names string
	for e := l.first().Entry(0); e.Origin.Kind == store.InPack; e = l.Next(e.Puzzle, e.Origin, records) {
		names += e.Name
		records[e.Key] = store.Record{Moves: store.Best{Value: 1}}
	}
	if names != "abcdef" {
		t.Errorf("played %q", names)
	}
}

func TestWhenAllIsSolvedNextGoesOnInOrder(t *testing.T) {
	l := shelve(t, "ab")
	all := []Entry{l.first().Entry(0), l.first().Entry(1)}
	for _, shelf := range BuiltIn() {
		all = append(all, shelf.entries...)
	}
	for i, e := range all[:3] {
		if got := l.Next(e.Puzzle, e.Origin, solved(all...)); got != all[i+1] {
			t.Errorf("after %v comes %v", e.Origin, got.Origin)
		}
	}
}

func TestAPuzzleFromNoShelfLeadsToOneAsLarge(t *testing.T) {
	l := shelve(t)
	english, _ := Find("english")
	next := l.Next(english.Puzzle, store.Origin{Kind: store.InPack, ID: "gone.pegs", Number: 3}, nil)
	if next.Pegs < mostPegsToMatch || next.Origin.Kind != store.BuiltIn {
		t.Errorf("%v, of %d pegs", next.Origin, next.Pegs)
	}
	before := l.Beside(english.Puzzle, store.Origin{}, -1, nil)
	if l.Beside(english.Puzzle, store.Origin{}, 1, nil) != next || l.Beside(before.Puzzle, before.Origin, 1, nil) != next {
		t.Error("it does not stand just before that one")
	}
}

func TestAGameKeepsItsPlaceInAnUpdatedPack(t *testing.T) {
	for edition, want := range map[string]string{"dabc": "ac", "bca": "c", "adc": "ad", "ac": "ac", "a": "a"} {
		l := shelve(t, "abc")
		b := l.first().Entry(1)
		if err := l.Replace(l.Packs()[0], packOf("p", edition)); err != nil {
			t.Fatal(err)
		}
		var got string
		for _, e := range []Entry{l.Beside(b.Puzzle, b.Origin, -1, nil), l.Next(b.Puzzle, b.Origin, nil)} {
			if e.Origin.Kind == store.InPack {
				got += e.Name
			}
		}
		if got != want || l.Holds(b.Puzzle, b.Origin) != strings.Contains(edition, "b") {
			t.Errorf("in %q its neighbours are %q, want %q", edition, got, want)
		}
	}
}

func TestAnEditionIsKnownByItsNameOrItsPuzzles(t *testing.T) {
	l := shelve(t, "abc", "defg")
	for _, c := range []struct {
		name, letters, shelf string
		added, removed       int
	}{
		{"p", "abch", "p", 1, 0},
		{"p", "h", "p", 1, 3},
		{"Renamed", "deefh", "q", 1, 1},
		{Untitled, "abch", "p", 1, 0},
		{"Other", "adh", "", 0, 0},
	} {
		u, found := l.FindUpdate(t.Context(), c.name, must(pack.Parse(packOf(c.name, c.letters), "")))
		if found != (c.shelf != "") || found && (u.Shelf.Name != c.shelf || u.Added != c.added || u.Removed != c.removed) {
			t.Errorf("%+v: %+v", c, u)
		}
	}
}

func TestAnIndexIsUsedUntilItIsDamagedOrItsPackChanges(t *testing.T) {
	dir := t.TempDir()
	must(open(t, dir).Add("p", packOf("p", "a!b")))
	path := filepath.Join(dir, "packs", "p.pegs")
	names := func() (all string) {
		for _, puzzle := range open(t, dir).first().Puzzles {
			all += puzzle.Name[:1]
		}
		return all
	}
	write := func(path string, data []byte) {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := []string{names()}

	// Only an index could give the old names for a file that looks the same.
	modified := must(os.Stat(path)).ModTime()
	write(path, packOf("p", "b!a"))
	if err := os.Chtimes(path, modified, modified); err != nil {
		t.Fatal(err)
	}
	got = append(got, names())

	write(filepath.Join(dir, "cache", "p.pegs.index"), []byte("damaged"))
	got = append(got, names())

	write(path, packOf("p", "cd"))
	got = append(got, names())
	if want := []string{"apb", "apb", "bpa", "cd"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestAPacksEntriesAreItsPuzzlesAndItsFaultsNameTheirLines(t *testing.T) {
	written := pack.Pack{Name: "All"}
	for _, e := range catalog.All() {
		part := pack.Puzzle{}
		part.Document.Puzzle = e.Puzzle
		written.Puzzles = append(written.Puzzles, part)
	}
	l := shelve(t, "a!")
	must(l.Add("z", pack.Format(written)))
	shelf := l.Shelf(l.Packs()[1])
	for at, part := range written.Puzzles {
		if got := shelf.Entry(at); got.Puzzle != part.Document.Puzzle || got.Err != nil {
			t.Fatalf("%s came back as %+v", part.Document.Puzzle.Name, got)
		}
	}
	if fault := l.first().Fault(1); l.first().Entry(1).Err == nil || !strings.Contains(fault.Error(), "puzzle 2, line 9") {
		t.Error(fault)
	}
}

// BenchmarkNext is what each redraw of a win's card costs, with no pack and from the middle of twenty full ones.
func BenchmarkNext(b *testing.B) {
	english, _ := Find("english")
	crowded := open(b, b.TempDir())
	full := pack.Pack{Puzzles: make([]pack.Puzzle, pack.MaxPuzzles)}
	for i := range full.Puzzles {
		full.Puzzles[i].Document.Puzzle = english.Puzzle
	}
	data := pack.Format(full)
	for range 20 {
		must(crowded.Add("full", data))
	}
	run := func(name string, l *Library, e Entry) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				l.Next(e.Puzzle, e.Origin, nil)
			}
		})
	}
	run("empty", open(b, b.TempDir()), english)
	run("crowded", crowded, crowded.Shelf(crowded.Packs()[10]).Entry(pack.MaxPuzzles/2))
}
