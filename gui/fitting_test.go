package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
)

// drawn visits each text that an object draws, with its place in the object.
func drawn(o fyne.CanvasObject, at fyne.Position, visit func(*canvas.Text, fyne.Position)) {
	var inner []fyne.CanvasObject
	switch o := o.(type) {
	case *canvas.Text:
		if o.Text != "" {
			visit(o, at)
		}
	case *fyne.Container:
		inner = o.Objects
	case fyne.Widget:
		inner = test.WidgetRenderer(o).Objects()
	}
	for _, child := range inner {
		if child.Visible() {
			drawn(child, at.Add(child.Position()), visit)
		}
	}
}

func textsOf(o fyne.CanvasObject) (texts []string) {
	drawn(o, fyne.Position{}, func(text *canvas.Text, _ fyne.Position) { texts = append(texts, text.Text) })
	return texts
}

// cutOff lists what is shortened, or lies outside its widget or the window.
func (p *player) cutOff() (faults []string) {
	size := p.Canvas.Content().Size()
	p.walk(func(o fyne.CanvasObject, at fyne.Position, scrolled bool) {
		label := labelOf(o)
		_, isWidget := o.(fyne.Widget)
		if _, typed := o.(*controls.Entry); !isWidget || typed || strings.Contains(label, p.env.dataDir) {
			return
		}
		if far := at.Add(o.Size()); at.X < 0 || far.X > size.Width+1 || !scrolled && (at.Y < 0 || far.Y > size.Height+1) {
			faults = append(faults, "outside: "+label)
		}
		drawn(o, fyne.Position{}, func(text *canvas.Text, within fyne.Position) {
			_, isButton := o.(*controls.Button)
			if whole := strings.Contains(label, text.Text); text.Text == "…" || !whole && strings.HasSuffix(text.Text, "…") {
				faults = append(faults, "shortened: "+text.Text+" in "+label)
			} else if isButton && within.X < 0 {
				faults = append(faults, "too wide: "+text.Text)
			}
		})
	})
	return faults
}

// tour shows every screen and most banners, and calls look at each.
func (p *player) tour(look func()) {
	do := func(steps ...func()) {
		for _, step := range steps {
			step()
			p.window.Render()
			look()
		}
	}
	key := func(keys ...fyne.KeyName) func() { return func() { p.press(keys...) } }
	menu := func(label string) func() { return func() { p.choose(i18n.Text(label)) } }
	click := func(label string) func() { return func() { p.click(i18n.Text(label)) } }
	tap := func(holes string) func() { return func() { p.tapHoles(holes) } }
	open := func(id string) func() {
		return func() {
			p.open(id)
			p.settle()
		}
	}
	paste := func(text string) func() { return func() { p.pasteText(text) } }
	esc := key(fyne.KeyEscape)

	do(func() {}, menu("Can I still win?"), tap("d2"), tap("d4 d5 d3"), key(fyne.KeyH), menu("Nudge"),
		tap("d7 d5 b4 d4 e4 c4 g4 e4"), key(fyne.KeyS), key(fyne.KeyY), menu("Find mistake"), esc)
	do(key(fyne.KeyHome), tap("d6 d4"), key(fyne.KeyR), menu("Choose start"), esc, menu("Choose finish"), esc)
	do(key(fyne.KeyS), key(fyne.KeyEnd), key(fyne.KeyHome), click("Show blocks"), key(fyne.KeyRight), menu("Practise"),
		click("Block"), click("Memory"), tap("d6 d4"), esc, esc, key(fyne.KeyV), key(fyne.KeyH), key(fyne.KeyV))
	do(open("triangle15"), menu("Analysis"), click("Jumps"), click("Endings"), click("Engines"), esc,
		menu("Solve in the fewest moves"), esc, p.winByHand)
	for _, screen := range []string{"Learn", "Progress", "Board editor", "How to play", "Settings…", "Random puzzle…", "Open…",
		"Save as…", "Enter the position on my table"} {
		do(menu(screen), esc)
	}
	do(menu("Board editor"), click("More…"), esc, esc, menu("Print a worksheet…"), esc, paste("xxo\noxx\noox"),
		click("It is not right…"), esc)
	do(open("survivor-1"), key(fyne.KeyH), menu("Board editor"), esc, open("leave-eight"), open("star10-from-1"), menu("Board editor"), esc)
	do(menu("Enter the position on my table"), key(fyne.KeyReturn), esc, paste("xxx\nx-x\nxxx\nSeen on a forum"), esc, menu("Boards"))
	for _, tab := range galleryTabs {
		do(click(tab))
	}
	do(esc)
	for _, l := range course.Lessons() {
		do(func() {
			p.course.Start(l, p.showGame)
			p.settle()
		})
	}
	do(func() { p.takeLesson("triangle-alone") }, p.winUnaided, menu("Learn"))
	do(func() { p.now = p.now.AddDate(0, 0, 1) }, menu("Boards"), menu("Learn"), click("Review"))
}

func TestNothingIsCutOffInTheSmallestWindowInAnyLanguage(t *testing.T) {
	skipUnderRace(t)
	for _, l := range i18n.Languages {
		t.Run(l.Code, func(t *testing.T) {
			if !i18n.HasFont(l) {
				t.Skip("no font")
			}
			p := start(t, t.TempDir(), l.Code)
			p.window.Native().Resize(fyne.NewSize(shell.LeastWidth, shell.LeastHeight))
			var faults []string
			p.tour(func() { faults = append(faults, p.cutOff()...) })
			slices.Sort(faults)
			if faults != nil {
				t.Error(strings.Join(slices.Compact(faults), "\n"))
			}
		})
	}
}
