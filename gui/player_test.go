package gui

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/printout"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type noDevice struct{}

func (noDevice) Play([]byte) bool { return false }
func (noDevice) Rest()            {}

// player uses a window under Fyne's test driver.
type player struct {
	*program
	Canvas fyne.Canvas
	system chooser.Func
	now    time.Time
	tb     testing.TB
	// printed is the page that the browser was last given.
	printed string
	posts   chan func()
	quit    func()
}

func newPlayer(tb testing.TB, puzzle string) *player {
	p := start(tb, tb.TempDir())
	p.open(puzzle)
	return p
}

// start opens a window on a data folder, with no argument.
func start(tb testing.TB, dir string, locales ...string) *player {
	// The test driver would run posted work on the worker's own goroutine.
	p := &player{tb: tb, posts: make(chan func(), 1024)}
	p.system = func(chooser.Request) (string, error) { return "", errors.ErrUnsupported }
	p.program = newProgram(test.NewTempApp(tb), environment{
		post: func(f func()) { p.posts <- f }, dataDir: dir, folder: dir, audio: noDevice{}, locales: locales,
		choose: func(r chooser.Request) (string, error) { return p.system(r) }, spawn: func(work func()) { work() },
		printer: printout.New(tb.TempDir(), p.browse),
		now:     func() time.Time { return p.now },
		limit:   func(l solver.Limits) solver.Limits { return solver.Limits{Positions: 2_000_000, Memory: l.Memory} },
	})
	p.Canvas = p.window.Kit().Canvas
	p.mail.Open()
	p.quit = sync.OnceFunc(p.close)
	tb.Cleanup(p.quit)
	tb.Cleanup(func() { i18n.Use(i18n.English) })
	return p
}

func (p *player) browse(path string) error {
	page, err := os.ReadFile(path)
	p.printed = string(page)
	return err
}

func (p *player) settle() {
	for p.jobs.Busy() || len(p.posts) > 0 {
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

// choose picks an action from the menus.
func (p *player) choose(label string) {
	p.tb.Helper()
	for menus := slices.Clone(p.window.Native().MainMenu().Items); len(menus) > 0; menus = menus[1:] {
		for _, item := range menus[0].Items {
			if name, _, _ := strings.Cut(item.Label, "   "); item.ChildMenu != nil {
				menus = append(menus, item.ChildMenu)
			} else if name == label {
				item.Action()
				p.settle()
				return
			}
		}
	}
	p.tb.Fatalf("no %q in the menus", label)
}

// walk visits all that is visible in the top dialog, or else in the window, with its place.
func (p *player) walk(visit func(o fyne.CanvasObject, at fyne.Position, scrolled bool)) {
	var descend func(fyne.CanvasObject, fyne.Position, bool)
	descend = func(o fyne.CanvasObject, at fyne.Position, scrolled bool) {
		at = at.Add(o.Position())
		if !o.Visible() {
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
		descend(p.Canvas.Content(), fyne.Position{}, false)
	}
}

// labelOf returns the whole text of a widget: of a list its current row, and of a button that is on, its label and ", on".
func labelOf(o fyne.CanvasObject) string {
	switch o := o.(type) {
	case *controls.Text:
		return o.Content()
	case *boardview.View:
		return o.Note()
	case *controls.Entry:
		return o.PlaceHolder + " " + o.Text
	case *controls.List:
		row := o.Current()
		return strings.TrimSpace(row.Lead + " " + row.Text + " " + row.Trail)
	case *controls.Button:
		if o.Face().On {
			return o.Face().Label + ", on"
		}
		return o.Face().Label
	}
	return ""
}

// words returns the labels of all that is visible, one to a line.
func (p *player) words() (words string) {
	p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) {
		if label := labelOf(o); label != "" {
			words += label + "\n"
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

// all returns the visible widgets of a type that are wanted.
func all[W fyne.CanvasObject](p *player, wanted func(W) bool) (found []W) {
	p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) {
		if w, is := o.(W); is && wanted(w) {
			found = append(found, w)
		}
	})
	return found
}

// find returns the first visible widget of a type whose label begins with label.
func find[W fyne.CanvasObject](p *player, label string) W {
	p.tb.Helper()
	return findWhere(p, label, func(w W) bool { return strings.HasPrefix(labelOf(w), label) })
}

func findWhere[W fyne.CanvasObject](p *player, label string, wanted func(W) bool) W {
	p.tb.Helper()
	found := all(p, wanted)
	if found == nil {
		p.tb.Fatalf("no %q in:\n%s", label, p.words())
	}
	return found[0]
}

func (p *player) button(label string) *controls.Button {
	p.tb.Helper()
	return findWhere(p, label, func(b *controls.Button) bool { return b.Face().Label == label })
}

func (p *player) click(label string) {
	p.tb.Helper()
	p.tap(p.button(label))
}

// clickIcon clicks a button that has no label. nth counts those with that icon, from 0.
func (p *player) clickIcon(icon controls.Icon, nth int) {
	p.tb.Helper()
	found := all(p, func(b *controls.Button) bool { return b.Face().Icon == icon && b.Face().Label == "" })
	if nth >= len(found) {
		p.tb.Fatalf("only %d buttons have the icon %q", len(found), icon)
	}
	p.tap(found[nth])
}

func (p *player) tap(b *controls.Button) {
	p.now = p.now.Add(time.Second)
	test.Tap(b)
	p.settle()
}

func (p *player) tapHoles(holes string) {
	for name := range strings.FieldsSeq(holes) {
		board := find[*boardview.View](p, "")
		test.TapAt(board, board.PositionOf(must(model.ParseHole(name))))
	}
	p.settle()
}

func (p *player) pasteText(text string) {
	p.app.Clipboard().SetContent(text)
	p.choose(i18n.T("Paste"))
}

func (p *player) typeText(text string) { p.Canvas.Focused().(*controls.Entry).SetText(text) }

func pegsIn(text string) int {
	doc := must(pegfile.Parse([]byte(text), "copied", pegfile.Options{}))
	return must(doc.Puzzle.After(doc.Jumps)).Len()
}

func (p *player) wantCopied(pegs int) {
	p.tb.Helper()
	p.choose("Copy")
	if pegsIn(p.app.Clipboard().Content()) != pegs {
		p.tb.Fatalf("want %d pegs in:\n%s", pegs, p.app.Clipboard().Content())
	}
}

// skipUnderRace skips a long test whose goroutines other tests cover, in the short run, which the race detector slows tenfold.
func skipUnderRace(t *testing.T) {
	if testing.Short() {
		t.Skip("long")
	}
}
