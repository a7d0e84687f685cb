package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// player uses a window under Fyne's test driver.
type player struct {
	*window
	tb    testing.TB
	posts chan func()
}

func newPlayer(tb testing.TB, puzzle string) *player {
	// The test driver would run posted work on the worker's own goroutine.
	p := &player{tb: tb, posts: make(chan func(), 1024)}
	p.window = newWindow(test.NewTempApp(tb), environment{
		post: func(f func()) { p.posts <- f }, dataDir: tb.TempDir(),
		limit: func(l solver.Limits) solver.Limits { return solver.Limits{Positions: 2_000_000, Memory: l.Memory} },
	})
	p.mail.open()
	tb.Cleanup(p.close)
	p.openArgument(puzzle)
	return p
}

func (p *player) settle() {
	p.background.Wait()
	for p.session.Busy() || len(p.posts) > 0 {
		(<-p.posts)()
	}
}

func (p *player) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := p.Canvas.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			p.Canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		p.settle()
	}
}

func (p *player) choose(a *action) {
	p.menu.items[a].Action()
	p.settle()
}

// walk visits all that is visible in the top dialog, or else in the window, with its place.
func (p *player) walk(visit func(o fyne.CanvasObject, at fyne.Position, scrolled bool)) {
	var descend func(fyne.CanvasObject, fyne.Position, bool)
	descend = func(o fyne.CanvasObject, at fyne.Position, scrolled bool) {
		if at = at.Add(o.Position()); !o.Visible() {
			return
		}
		switch o := o.(type) {
		case *fyne.Container:
			for _, child := range o.Objects {
				descend(child, at, scrolled)
			}
		case *container.Scroll:
			descend(o.Content, at, true)
		default:
			visit(o, at, scrolled)
		}
	}
	if top := p.Canvas.Overlays().Top(); top != nil {
		descend(top, fyne.Position{}, false)
	} else {
		descend(p.root, fyne.Position{}, false)
	}
}

// words returns what a screen reader would find.
func (p *player) words() (words string) {
	p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) {
		if a, is := o.(fyne.Accessible); is {
			words += a.AccessibilityLabel() + "\n"
		}
	})
	return words
}

func (p *player) sees(texts ...string) {
	p.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(p.words(), text) {
			p.tb.Fatalf("no %q in:\n%s", text, p.words())
		}
	}
}

func (p *player) click(label string) {
	p.tb.Helper()
	var found *controls.Button
	p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) {
		if b, is := o.(*controls.Button); is && found == nil && (b.Face().Label == label || b.Face().Spoken == label) {
			found = b
		}
	})
	if found == nil {
		p.tb.Fatalf("no button %q in:\n%s", label, p.words())
	}
	test.Tap(found)
	p.settle()
}

func (p *player) tapHoles(holes string) {
	for name := range strings.FieldsSeq(holes) {
		test.TapAt(p.play.board, p.play.board.PositionOf(must(model.ParseHole(name))))
	}
	p.settle()
}

func (p *player) pasteText(text string) {
	p.app.Clipboard().SetContent(text)
	p.choose(p.actions.paste)
}

func (p *player) typeText(text string) { p.Canvas.Focused().(*controls.Entry).SetText(text) }

func pegsIn(text string) int {
	doc := must(pegfile.Parse([]byte(text), "copied", pegfile.Options{}))
	return must(doc.Puzzle.After(doc.Jumps)).Len()
}

func (p *player) wantCopied(pegs int) {
	p.tb.Helper()
	if p.choose(p.actions.copy); pegsIn(p.app.Clipboard().Content()) != pegs {
		p.tb.Fatalf("want %d pegs in:\n%s", pegs, p.app.Clipboard().Content())
	}
}

func TestSolveAndReplay(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyS, fyne.KeyRight, fyne.KeyRight)
	p.sees("Solution found", "30 pegs left")
	p.wantCopied(30)
	p.choose(p.actions.undo)
	p.press(fyne.KeyR, fyne.KeyH)
	p.wantCopied(30)
	p.click("Last position")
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

	p.openArgument("round-the-block")
	p.tapHoles("a1 c1 c3 a3 a1")
	if p.sees("You won!", "That is par", "Master"); len(p.dialogs) > 0 {
		t.Error("a dialog opened")
	}
	p.click("Next: Tee")
	if !strings.HasPrefix(p.window.window.Title(), "Tee") {
		t.Error(p.window.window.Title())
	}
}

func TestOnlyAControlReachedByTabKeepsItsKeys(t *testing.T) {
	p := newPlayer(t, "english")
	p.click("Hint")
	p.press(fyne.KeySpace)
	p.wantCopied(31)
	p.Canvas.Focus(p.play.buttons[p.actions.undo])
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
	p.choose(p.actions.undo)
	p.wantCopied(31)
}

func TestADroppedForeignFileIsPreviewedAndNeverSavedOver(t *testing.T) {
	p := newPlayer(t, "english")
	path, text := filepath.Join(t.TempDir(), "mine.txt"), "x x o\no x x\no o x\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	p.press(fyne.KeyReturn)
	p.sees("could be the peg")
	p.click("Peg")
	p.click("Diagonal")
	p.press(fyne.KeyReturn)
	if puzzle := p.session.Puzzle(); puzzle.Name != "mine" || puzzle.Board.Lattice() != model.Diagonal || puzzle.Start.Len() != 5 {
		t.Fatalf("%+v", puzzle)
	}
	p.choose(p.actions.save)
	p.sees("Save the game")
}

func TestSaveExportAndOpen(t *testing.T) {
	p := newPlayer(t, "triangle15")
	path := filepath.Join(t.TempDir(), "game")
	for a, extension := range map[*action]string{p.actions.exportPNG: ".png", p.actions.exportSMT: ".smt2", p.actions.save: ".peg"} {
		p.choose(a)
		p.typeText(path)
		if p.press(fyne.KeyReturn); len(must(os.ReadFile(path+extension))) < 50 {
			t.Errorf("%s is empty", extension)
		}
	}
	p.press(fyne.KeyS)
	p.choose(p.actions.saveAs)
	p.typeText(path)
	p.press(fyne.KeyReturn)
	p.click("Replace")
	p.openArgument("english")
	p.choose(p.actions.open)
	p.typeText(path + ".peg")
	p.press(fyne.KeyReturn)
	p.sees("A winning game", "14 pegs left")
}

func TestEditorGalleryAndMyBoards(t *testing.T) {
	p := newPlayer(t, "english")
	p.choose(p.actions.editor)
	p.editor.name.SetText("Half played")
	p.press(fyne.KeyUp, fyne.KeySpace)
	p.sees("31 pegs", "be won")
	p.choose(p.actions.save)
	p.choose(p.actions.boards)
	p.typeText("half")
	p.click("Delete Half played")
	p.click("Undo the deletion")
	p.typeText("half")
	p.press(fyne.KeyReturn)
	p.wantCopied(31)
	p.choose(p.actions.boards)
	p.typeText("diamond")
	if p.press(fyne.KeyReturn); p.session.CatalogID != "diamond" {
		t.Errorf("opened %q", p.session.CatalogID)
	}
}

func TestAnalysisAndGeneratedPuzzles(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.click("Analysis")
	p.sees("29,760", "568,630", "1 in 146", "How the games end")
	p.click("SMT (z3)")
	p.click("Compare")
	p.click("Replay the solution of Backward")
	p.sees("Solution found")
	p.choose(p.actions.random)
	p.press(fyne.KeyReturn)
	p.sees("Random puzzle ")
	p.choose(p.actions.daily)
	p.sees("Daily puzzle ")
}

func TestEveryScreenFitsTheSmallestWindowInEveryTheme(t *testing.T) {
	p := newPlayer(t, "english")
	size := fyne.NewSize(leastWidth, leastHeight)
	p.window.window.Resize(size)
	fits := func() {
		t.Helper()
		p.walk(func(o fyne.CanvasObject, at fyne.Position, scrolled bool) {
			far := at.Add(o.Size())
			a, spoken := o.(fyne.Accessible)
			if spoken && (at.X < 0 || far.X > size.Width+1 || !scrolled && (at.Y < 0 || far.Y > size.Height+1)) {
				t.Errorf("%q lies from %v to %v", a.AccessibilityLabel(), at, far)
			}
			if _, focusable := o.(fyne.Focusable); focusable && (!spoken || a.AccessibilityLabel() == "") {
				t.Errorf("a %T has no accessible label", o)
			}
		})
		if p.root.MinSize() != size {
			t.Errorf("the window needs %v", p.root.MinSize())
		}
	}
	for _, theme := range themes.All() {
		p.session.Configure(func(s *store.Settings) { s.Theme = theme.ID })
		p.pasteText("name: " + strings.Repeat("Very long ", 500) + "\nabout: " + strings.Repeat("x", 5000) + "\nfinish: b1\n\no o . o .")
		a := &p.actions
		for _, open := range []*action{a.solve, a.chooseFinish, a.boards, a.editor, a.help, a.settings, a.random, a.saveAs} {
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
			p.session.Configure(func(s *store.Settings) { s.NoAnimation = true })
			// Halfway through, the history is long and the jumps are many.
			p.session.ShowLine(solver.New(p.session.Puzzle()).Solve(b.Context(), p.session.Shown(), solver.Limits{}).Jumps, 0)
			p.session.Seek(len(p.session.Replay.Jumps) / 2)
			p.session.PlayOn()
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
