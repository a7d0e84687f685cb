package gui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

func TestSolveAndReplay(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyS, fyne.KeyRight, fyne.KeyRight)
	p.sees("Solved in", "30 pegs left")
	p.wantCopied(30)
	p.choose("Undo")
	p.press(fyne.KeyR, fyne.KeyH)
	p.wantCopied(30)
	p.choose("Last position")
	p.wantCopied(1)
	p.press(fyne.KeyEscape)
	p.wantCopied(32)
}

func TestTheEndIsABannerAndKeysStillWork(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d4")
	p.sees("There is no peg on d4.")
	p.tapHoles("d2 d4 d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
	p.sees("Warming up")
	p.press(fyne.KeyHome)
	p.sees("32 pegs left")

	p.open("round-the-block")
	p.tapHoles("a1 c1 c3 a3 a1")
	p.sees("You won!", "That is called par")
	if p.Canvas.Overlays().Top() != nil {
		t.Error("a dialog opened")
	}
	p.click("Next: Tee")
	p.settle()
	if !strings.HasPrefix(p.window.Native().Title(), "Tee") {
		t.Error(p.window.Native().Title())
	}
}

func TestOnlyAControlReachedByTabKeepsItsKeys(t *testing.T) {
	p := newPlayer(t, "english")
	p.click("Hint")
	p.press(fyne.KeySpace)
	p.wantCopied(31)
	p.Canvas.Focus(p.button("Undo"))
	p.press(fyne.KeyReturn)
	p.wantCopied(32)
	p.press(fyne.KeyH, fyne.KeyReturn)
	p.wantCopied(31)
}

func TestBadInputGetsADialogAndChangesNothing(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4")
	for text, want := range map[string]string{
		"": "empty", "format: 9\n\no o .": "pgrade", "o o . o .\n\nmoves: a1-c1 a1-c1": "line 3", "1. d2-d4\n2. a3-a1": "line 2",
		"finish: z9\n\no o .\n\nmoves: f3-d3": "z9",
	} {
		p.pasteText(text)
		p.sees(want, "unchanged")
		p.press(fyne.KeyS, fyne.KeyEscape)
		p.wantCopied(31)
	}
}

func TestPastedMovesOpenAsAReplay(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d6 d4")
	p.pasteText("d2–d4, F3–D3")
	p.press(fyne.KeyEnd)
	p.wantCopied(30)
	p.press(fyne.KeyEscape)
	p.wantCopied(31)
}

func TestADroppedForeignFileIsPreviewedAndNeverSavedOver(t *testing.T) {
	p := newPlayer(t, "english")
	path := filepath.Join(t.TempDir(), "mine.txt")
	text := "x x o\no x x\no o x\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p.window.Drop([]fyne.URI{storage.NewFileURI(path)})
	p.press(fyne.KeyReturn)
	p.sees("This one: o is a peg")
	p.click("This one: x is a peg")
	p.click("It is not right…")
	p.click("Diagonal")
	p.press(fyne.KeyReturn)
	if puzzle := p.session.Puzzle(); puzzle.Name != "mine" || puzzle.Board.Lattice() != model.Diagonal || puzzle.Start.Len() != 5 {
		t.Fatalf("%+v", puzzle)
	}
	p.choose("Save")
	p.sees("Save the game")
}

func TestSaveExportAndOpen(t *testing.T) {
	p := newPlayer(t, "triangle15")
	path := filepath.Join(t.TempDir(), "game")
	exportSMT := func() {
		p.choose("Analysis")
		p.click("Engines")
		p.click("Export for an SMT solver…")
	}
	for extension, begin := range map[string]func(){
		".png":  func() { p.choose("Export a picture…") },
		".peg":  func() { p.choose("Save") },
		".smt2": exportSMT,
	} {
		begin()
		p.typeText(path)
		p.press(fyne.KeyReturn)
		if len(must(os.ReadFile(path+extension))) < 50 {
			t.Errorf("%s is empty", extension)
		}
		p.showGame()
	}
	p.press(fyne.KeyS)
	p.choose("Save as…")
	p.typeText(writeFile(t, path+"-solution.peg", "older"))
	p.press(fyne.KeyReturn)
	p.click("Replace")
	p.open("english")
	p.choose("Open…")
	p.typeText(path + "-solution.peg")
	p.press(fyne.KeyReturn)
	p.sees("Solved in 13 jumps", "14 pegs left")
}

func TestEditorGalleryAndMyBoards(t *testing.T) {
	p := newPlayer(t, "english")
	p.choose("Board editor")
	find[*controls.Entry](p, "Name").SetText("Half played")
	p.press(fyne.KeyUp, fyne.KeySpace)
	p.sees("31 pegs", "This cannot be won")
	p.choose("Save")
	p.choose("Boards")
	p.search("half")
	p.clickIcon(controls.Dots, 0)
	p.click("Delete")
	p.click("Undo the deletion")
	p.typeText("half")
	p.press(fyne.KeyReturn)
	p.wantCopied(31)
	p.choose("Boards")
	p.typeText("diamond")
	p.press(fyne.KeyReturn)
	if p.session.Origin.CatalogID() != "diamond" {
		t.Errorf("opened %q", p.session.Origin.CatalogID())
	}
}

func TestAnalysisAndGeneratedPuzzles(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.choose("Analysis")
	p.sees("29,760", "568,630", "1 in 146")
	p.click("Endings")
	p.sees("How the games end")
	p.click("Engines")
	p.click("SMT (z3)")
	p.click("Compare")
	p.clickIcon(controls.Play, 0)
	p.sees("Solved in")
	p.choose("Random puzzle…")
	p.press(fyne.KeyReturn)
	p.sees("Random puzzle ")
	p.choose("Daily puzzle")
	p.sees("Daily puzzle ")
}

func TestEveryScreenFitsTheSmallestWindowInEveryTheme(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	size := fyne.NewSize(shell.LeastWidth, shell.LeastHeight)
	p.window.Native().Resize(size)
	fits := func() {
		t.Helper()
		p.walk(func(o fyne.CanvasObject, at fyne.Position, scrolled bool) {
			far := at.Add(o.Size())
			_, isWidget := o.(fyne.Widget)
			if isWidget && (at.X < 0 || far.X > size.Width+1 || !scrolled && (at.Y < 0 || far.Y > size.Height+1)) {
				t.Errorf("the %T %q lies from %v to %v", o, labelOf(o), at, far)
			}
		})
		if p.Canvas.Content().MinSize() != size {
			t.Errorf("the window needs %v", p.Canvas.Content().MinSize())
		}
	}
	for _, theme := range themes.All() {
		p.prefs.Change(func(s *store.Settings) { s.Theme = theme.ID })
		p.pasteText("name: " + strings.Repeat("Very long ", 500) + "\nabout: " + strings.Repeat("x", 5000) + "\nfinish: b1\n\no o . o .")
		for _, open := range []string{"Solve", "Choose finish", "Boards", "Learn", "Progress", "Board editor", "How to play",
			"Settings…", "Random puzzle…", "Save as…"} {
			p.choose(open)
			fits()
			p.press(fyne.KeyEscape)
		}
	}
}

func TestMetadataIsRead(t *testing.T) {
	meta := parseMetadata(string(must(os.ReadFile("../FyneApp.toml"))))
	if meta.ID == "" || meta.Version == "" || !meta.Migrations["fyneDo"] || len(meta.Icon.Content()) == 0 {
		t.Errorf("%s %s %v", meta.ID, meta.Version, meta.Migrations)
	}
}

// BenchmarkJump is all of our own work for a jump and its undo, halved.
func BenchmarkJump(b *testing.B) {
	for _, id := range []string{"english", "square26"} {
		b.Run(id, func(b *testing.B) {
			p := newPlayer(b, id)
			p.prefs.Change(func(s *store.Settings) { s.NoAnimation = true })
			// Halfway through, the history is long and the jumps are many.
			p.session.ShowLine(solver.New(p.session.Puzzle()).Solve(b.Context(), p.session.Shown(), solver.Limits{}).Jumps)
			p.session.Replay().Seek(len(p.session.Replay().Jumps) / 2)
			p.session.Replay().PlayOn()
			jumps := p.session.Puzzle().Board.Jumps(p.session.Shown())
			p.session.Play(jumps[0])
			for i := 0; b.Loop(); i++ {
				p.session.Undo()
				p.session.Play(jumps[i%len(jumps)])
			}
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(2*b.N), "ms/jump")
		})
	}
}

// BenchmarkJumpAmongManyLines is a jump with its drawing and its autosave, as far as the disk, in a tree of 10,000.
func BenchmarkJumpAmongManyLines(b *testing.B) {
	p := newPlayer(b, "english")
	random := rand.New(rand.NewPCG(1, 1))
	p.prefs.Change(func(s *store.Settings) { s.NoAnimation = true })
	tree := p.session.Game
	board := p.session.Puzzle().Board
	for len(tree.History().Nodes) < 10_000 {
		tree.GoTo(random.IntN(tree.Played() + 1))
		for jumps := board.Jumps(tree.Pegs()); jumps != nil; jumps = board.Jumps(tree.Pegs()) {
			_ = tree.Play(jumps[random.IntN(len(jumps))])
		}
	}
	line := tree.Line()
	for b.Loop() {
		tree.Undo()
		p.session.Play(line[len(line)-1])
		p.store.Flush()
	}
}

// BenchmarkGallery opens and closes the gallery.
func BenchmarkGallery(b *testing.B) {
	p := newPlayer(b, "english")
	for b.Loop() {
		p.choose("Boards")
		p.press(fyne.KeyEscape)
	}
}
