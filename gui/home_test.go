package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/catalog"
)

var galleryTabs = []string{"Home", "Puzzles", "Pictures", "Full boards", "My boards", "My games"}

// card returns the tile of the card in view whose name begins so.
func (p *player) card(name string) *controls.Tile {
	p.tb.Helper()
	var tile, named *controls.Tile
	p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) {
		if t, is := o.(*controls.Tile); is {
			tile = t
		} else if text, is := o.(*controls.Text); is && named == nil && strings.HasPrefix(text.Content(), name) {
			named = tile
		}
	})
	if named == nil {
		p.tb.Fatalf("no card %q in:\n%s", name, p.words())
	}
	return named
}

func (p *player) clickCard(name string) {
	p.tb.Helper()
	p.now = p.now.Add(time.Second)
	test.Tap(p.card(name))
	p.settle()
}

func (p *player) search(text string) {
	p.typeText(text)
	p.settle()
}

func (p *player) scrollCards(by float32) {
	test.Scroll(p.Canvas, fyne.NewPos(5, 300), 0, -by)
	p.settle()
}

func (p *player) wantOrigin(want store.Origin) {
	p.tb.Helper()
	if p.session.Origin != want || !p.play.Showing() {
		p.tb.Fatalf("the game is from %+v, want %+v", p.session.Origin, want)
	}
}

// rowsPack writes a pack with a puzzle of one jump for each letter. The same letter is the same puzzle.
func rowsPack(letters string) string {
	text := "name: From a friend\n"
	for _, letter := range letters {
		text += fmt.Sprintf("---\nname: Row %c\n\no o%s\n", letter, strings.Repeat(" .", int(letter-'a')+1))
	}
	return text
}

func TestHomeHasItsDoorsAndTheFamousBoardsInTheSmallestWindow(t *testing.T) {
	p := newPlayer(t, "tee")
	p.window.Native().Resize(fyne.NewSize(shell.LeastWidth, shell.LeastHeight))
	p.choose("Boards")
	p.sees("Home, on", "Play\n", "Daily puzzle\n", "Learn\n", "My table\n", "Open…\n", "English\n", "French\n", "Triangle 15\n")
	p.clickCard("English")
	p.tapHoles("d2 d4")
	p.choose("Boards")
	p.sees("Continue\n")
	p.press(fyne.KeyReturn)
	p.wantOrigin(store.FromCatalog("english"))
	p.wantPlayed(1)

	doors := map[string]string{"Learn": "Start this lesson", "My table": "Which board do you have?", "Open…": "Open a board"}
	for door, shown := range doors {
		p.choose("Boards")
		p.clickCard(door)
		p.sees(shown)
		p.press(fyne.KeyEscape)
	}
}

func TestEveryBuiltInShelfIsInATabAndOpensWhole(t *testing.T) {
	p := newPlayer(t, "english")
	p.window.Native().Resize(fyne.NewSize(700, 1000))
	p.choose("Boards")
	var seen string
	for _, tab := range galleryTabs[1:] {
		p.click(tab)
		seen += p.words()
	}
	for _, s := range catalog.Shelves() {
		if title := fmt.Sprintf("%s · 0 of %d\n", s.Name, len(s.Entries)); strings.Count(seen, title) != 1 {
			t.Errorf("%q is not in just one tab", title)
		}
	}

	basics := catalog.Shelves()[0].Entries
	p.click("Puzzles")
	p.doesNotSee(basics[len(basics)-1].Puzzle.Name)
	p.clickCard(fmt.Sprint("Show all ", len(basics)))
	p.sees(basics[len(basics)-1].Puzzle.Name)
	p.doesNotSee("Long sweeps")
	p.press(fyne.KeyEscape)
	p.sees("Long sweeps")
	p.press(fyne.KeyDown, fyne.KeyRight, fyne.KeyReturn)
	p.wantOrigin(store.FromCatalog(catalog.Shelves()[1].Entries[1].ID))
}

func TestTheStreakCountsOnlyDailiesAndIsNamedWhereverItShows(t *testing.T) {
	p := newPlayer(t, "english")
	p.now = time.Date(2026, 3, 3, 12, 0, 0, 0, time.UTC)
	p.pasteText("name: Daily puzzle 2026-03-02\n\no o .")
	p.tapHoles("a1 c1")
	p.choose("Boards")
	p.sees("A new one every day")
	p.clickCard("Daily puzzle")
	p.winByHand()
	p.sees("Your streak is 1 day.")
	p.choose("Boards")
	p.sees("A streak of 1 day", "Next puzzle")
	p.choose("Progress")
	p.sees("a streak of 1 day", fmt.Sprintf("0 of %d lessons done", len(course.Lessons())), "2 puzzles solved")
	if days := all(p, func(r *controls.StarRow) bool { return r.Stars().Earned >= 2 }); len(days) != 1 {
		t.Errorf("%d days have stars", len(days))
	}
	p.click("Records")
	p.clickRow("Daily puzzle 2026-03-03", 1)
	p.wantOrigin(store.Origin{Kind: store.Daily, ID: "2026-03-03"})
}

func TestCardsThatDifferOnlyInTheirFinishSaySo(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("name: Twins\n---\nname: Twin\nfinish: a1\n\n. o o .\n---\nname: Twin\nfinish: d1\n\n. o o .")
	p.sees("2 pegs · finish on a1", "2 pegs · finish on d1")
}

func TestAFileOpenedLongAgoIsFoundByEitherOfItsNames(t *testing.T) {
	p := newPlayer(t, "english")
	dir := t.TempDir()
	first := writeFile(t, filepath.Join(dir, "grandma.peg"), "name: Zigzag quest\n\no o . o .")
	gone := writeFile(t, filepath.Join(dir, "grandma-gone.peg"), "o o .")
	p.open(first)
	p.open(gone)
	if err := os.Remove(gone); err != nil {
		t.Fatal(err)
	}
	for n := range 12 {
		p.prefs.Remember(filepath.Join(dir, fmt.Sprint(n, ".peg")))
	}
	if listed := p.files.Recent.Choices(); len(listed) != 8 {
		t.Errorf("the menu lists %q", listed)
	}
	for _, text := range []string{"GRANDMA", "quest zig"} {
		p.open("tee")
		p.choose("Boards")
		p.typeText(text)
		p.press(fyne.KeyReturn) // before the search has got to the files
		p.wantOrigin(store.Origin{Kind: store.InFile, ID: first})
	}
	p.choose("Boards")
	p.search("grandma-gone")
	p.sees("No puzzle matches the search.")
}

func TestAPackWithAPuzzleAddedUpdatesItsShelf(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText(rowsPack("ab"))
	p.press(fyne.KeyReturn)
	p.tapHoles("a1 c1")
	p.pasteText(rowsPack("cab"))
	p.sees("Update the pack?", "“From a friend”", "1 new puzzle")
	p.click("Update")
	p.sees("From a friend · 1 of 3")
	replaced := must(os.ReadFile(filepath.Join(p.env.dataDir, "deleted", "from-a-friend.pegs")))
	if len(p.store.Packs()) != 1 || string(replaced) != rowsPack("ab") {
		t.Fatalf("%v, and kept:\n%s", p.store.Packs(), replaced)
	}
	p.press(fyne.KeyEscape)
	p.click("Next: Row b")
	p.wantOrigin(store.Origin{Kind: store.InPack, ID: "from-a-friend.pegs", Number: 3})

	p.pasteText(rowsPack("cab"))
	p.doesNotSee("Update the pack?")
	p.pasteText(rowsPack("ad"))
	p.sees("1 new puzzle", "leaves out 2 puzzles")
	p.click("Keep both")
	p.sees("From a friend · 1 of 2")
	p.choose("Progress")
	p.click("Packs")
	p.clickRow("From a friend 1 of 3", 1)
	p.sees("From a friend · 1 of 3", "Row c: ")
}

func TestABrokenPuzzleOfAPackSaysWhyAfterAStart(t *testing.T) {
	dir := t.TempDir()
	p := start(t, dir)
	p.pasteText(rowsPack("a") + "---\no q .")
	p.quit()
	p = start(t, dir)
	p.choose("Boards")
	p.click("My boards")
	p.clickCard("From a friend 2")
	p.sees("That could not be opened", "line 7")
}

func TestAPackIsReadOnlyWhenItComesIntoViewOrIsSearched(t *testing.T) {
	const packs = 12
	p := newPlayer(t, "english")
	for n := range packs {
		name := fmt.Sprintf("Set %02d", n)
		must(p.library.Add(name, fmt.Appendf(nil, "name: %s\n---\nname: Needle %d\n\no o .", name, n)))
	}
	read := func() int { return len(must(filepath.Glob(filepath.Join(p.env.dataDir, "cache", "*")))) }
	p.choose("Boards")
	p.choose("Progress")
	p.library.Next(p.session.Puzzle(), p.session.Origin, nil)
	counts := []int{read()}
	p.choose("Boards")
	p.click("My boards")
	counts = append(counts, read())
	p.scrollCards(500)
	counts = append(counts, read())
	p.search("needle 11")
	counts = append(counts, read())
	if counts[0] != 0 || counts[3] != packs || !slices.IsSorted(counts) || len(slices.Compact(slices.Clone(counts))) != 4 {
		t.Errorf("packs read at Home, in their tab, further down and by a search: %v", counts)
	}
	p.press(fyne.KeyReturn)
	p.wantOrigin(store.Origin{Kind: store.InPack, ID: "set-11.pegs", Number: 1})
}

func TestAFoldedShelfBeginsAtItsFirstUnsolvedPuzzle(t *testing.T) {
	basics := library.BuiltIn()[0]
	p := newPlayer(t, basics.Entry(0).Origin.ID)
	p.winByHand()
	p.choose("Boards")
	p.click("Puzzles")
	p.sees(fmt.Sprint("Basics · 1 of ", len(basics.Puzzles)), basics.Puzzles[1].Name+": ")
	p.card(basics.Puzzles[2].Name).MouseIn(nil)
	p.sees(basics.Entry(2).Puzzle.About)
}

// animationCounter is an application whose animations go on until they are stopped.
type animationCounter struct {
	fyne.App
	driver *countingDriver
}

func (a animationCounter) Driver() fyne.Driver { return a.driver }

type countingDriver struct {
	fyne.Driver
	running map[*fyne.Animation]bool
}

func (d *countingDriver) StartAnimation(a *fyne.Animation) { d.running[a] = true }
func (d *countingDriver) StopAnimation(a *fyne.Animation)  { delete(d.running, a) }

func TestAFocusedTextFieldKeepsNoAnimationRunning(t *testing.T) {
	p := newPlayer(t, "english")
	driver := &countingDriver{p.app.Driver(), map[*fyne.Animation]bool{}}
	fyne.SetCurrentApp(animationCounter{p.app, driver})
	defer fyne.SetCurrentApp(p.app)
	p.choose("Boards")
	search := p.Canvas.Focused().(*controls.Entry)
	test.Type(search, "tee")
	p.settle()
	test.WidgetRenderer(search).Objects() // as a painting does
	if len(driver.running) > 0 {
		t.Error("the cursor blinks")
	}
}

func TestABoardsMenuChangesItAndKeepsThePlaceAmongTheBoards(t *testing.T) {
	p := newPlayer(t, "english")
	board := p.session.Puzzle()
	for _, name := range []string{"Level 10", "Level 2", "Level 1"} {
		board.Name = name
		must(p.store.AddBoard(board))
	}
	p.openTab("My boards")
	p.clickIcon(controls.Dots, 1)
	p.sees("Level 2\n", "Edit", "Rename", "Earlier versions")
	p.click("Duplicate")
	p.search("Level 3")
	p.press(fyne.KeyReturn)
	p.press(fyne.KeyDelete)
	p.doesNotSee("Level 2")
	p.sees("Level 3: ")
	p.choose("Undo")
	p.press(fyne.KeyRight, fyne.KeyRight)
	p.sees("Level 2\n", "Level 10: ")
}
