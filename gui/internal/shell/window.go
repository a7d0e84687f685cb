package shell

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// The least size is, with the menu bar, 640×480.
const (
	LeastWidth              = 640
	LeastHeight             = 452
	firstWidth, firstHeight = 1000, 660 // fits a laptop screen that is 720 units high
	maxSide                 = 8192
	maxTitleRunes           = 80
)

// Contents is what the wiring puts in a window.
type Contents struct {
	// Home is the screen beneath all others.
	Home  Screen
	Menus []command.Menu
	// Attended hears whether Home is in sight, in a window that has the focus.
	Attended func(bool)
	// Dropped hears of a file that is dropped on the window.
	Dropped func(fyne.URI)
}

// Window is the Host.
type Window struct {
	app    fyne.App
	window fyne.Window
	mail   *Mailbox
	prefs  *prefs.Prefs
	kit    *controls.Kit

	contents  Contents
	commands  *command.Table
	root      *fyne.Container
	screens   []Screen
	dialogs   []*Dialog
	note      string
	unfocused bool
	// titled is set once the window exists. X11 takes its class from its first title, which must be the plain name.
	titled bool
}

// New returns an empty window, ready to host screens.
func New(a fyne.App, mail *Mailbox, p *prefs.Prefs, now func() time.Time) *Window {
	w := &Window{app: a, window: a.NewWindow("Peg Solitaire"), mail: mail, prefs: p}
	w.kit = &controls.Kit{Canvas: w.window.Canvas(), OnKey: w.typedKey, OnShortcut: w.typedShortcut, OnFocus: w.revealFocus, Now: now}
	w.applyLook()
	p.Listen(w.applyLook)
	a.Settings().AddListener(func(fyne.Settings) { w.Post(w.applyLook) })
	return w
}

// Fill gives the window its contents, in place of any that it has.
func (w *Window) Fill(c Contents) {
	w.contents = c
	w.screens = []Screen{c.Home}
	w.note = ""
	w.commands = command.Install(w.window, c.Menus, w.Trigger)
	if w.root == nil {
		w.open()
	}
	w.Render()
}

func (w *Window) open() {
	w.root = container.New(controls.Layout{
		Arrange: func(screens []fyne.CanvasObject, size fyne.Size) {
			screens[0].Resize(size)
			if w.kit.Enlarged != w.enlargement() {
				w.Post(w.applyLook)
			}
		},
		// No content, however long a name it holds, may stretch the window.
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(LeastWidth, LeastHeight) },
	}, w.contents.Home.Content())
	w.window.SetPadded(false)
	w.window.SetContent(w.root)
	w.window.SetMaster()
	w.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.Drop(files) })
	w.window.Resize(fyne.NewSize(min(cmp.Or(w.prefs.Width, firstWidth), maxSide), min(cmp.Or(w.prefs.Height, firstHeight), maxSide)))
	w.kit.Canvas.SetOnTypedKey(w.typedKey)
	life := w.app.Lifecycle()
	life.SetOnEnteredForeground(func() {
		w.unfocused = false
		w.shifted()
	})
	life.SetOnExitedForeground(func() {
		w.unfocused = true
		w.shifted()
	})
	life.SetOnStarted(w.mail.Open)
	life.SetOnStopped(w.mail.Close)
	w.Post(func() {
		w.titled = true
		w.Render()
	})
}

// Native returns Fyne's window.
func (w *Window) Native() fyne.Window { return w.window }

// Commands returns the table of actions.
func (w *Window) Commands() *command.Table { return w.commands }

// Drop takes the first of some files that are dropped on the window.
func (w *Window) Drop(files []fyne.URI) {
	if len(files) > 0 && len(w.dialogs) == 0 {
		w.contents.Dropped(files[0])
	}
}

// Close stops all drawing, and keeps the window's size.
func (w *Window) Close() {
	size := w.kit.Canvas.Size()
	w.mail.Close()
	w.root = nil
	if !w.window.FullScreen() {
		w.prefs.Change(func(s *store.Settings) { s.Width, s.Height = size.Width, size.Height })
	}
}

// Kit implements Host.
func (w *Window) Kit() *controls.Kit { return w.kit }

// Post implements Host.
func (w *Window) Post(f func()) { w.mail.Post(f) }

// Say implements Host.
func (w *Window) Say(note string) {
	w.note = note
	w.Render()
}

// Screen implements Host.
func (w *Window) Screen() Screen { return w.screens[len(w.screens)-1] }

// Go implements Host.
func (w *Window) Go(s Screen) {
	if !slices.Contains(w.screens, s) {
		w.screens = append(w.screens, s)
	}
	w.keep(slices.Index(w.screens, s) + 1)
}

// Leave implements Host.
func (w *Window) Leave(s Screen) {
	if at := slices.Index(w.screens, s); at > 0 {
		w.keep(at)
	}
}

// keep leaves so many screens on the window.
func (w *Window) keep(count int) {
	left := slices.Clone(w.screens[count:])
	w.screens = w.screens[:count]
	for _, s := range slices.Backward(left) {
		if leaver, is := s.(Leaver); is {
			leaver.Left()
		}
	}
	w.shifted()
}

// shifted follows a change of screen, dialog or focus.
func (w *Window) shifted() {
	w.kit.Uncover()
	w.contents.Attended(!w.unfocused && len(w.screens) == 1 && len(w.dialogs) == 0)
	w.Render()
}

// Render implements Host.
func (w *Window) Render() {
	if w.root == nil {
		return
	}
	current := w.Screen()
	if content := current.Content(); w.root.Objects[0] != content {
		w.kit.Canvas.Unfocus()
		w.root.Objects[0] = content
		content.Resize(w.root.Size())
		current.Render(w.note)
		w.root.Refresh() // the theme may have changed while it was away
	}
	current.Render(w.note)
	controls.Relayout(current.Content())
	// Fyne would go on giving keys to a control that has been hidden.
	if focused, is := w.kit.Canvas.Focused().(fyne.CanvasObject); is && len(w.dialogs) == 0 && !controls.Shows(w.root, focused) {
		w.kit.Canvas.Unfocus()
	}
	w.commands.Refresh()
	if title := w.title(); w.titled && title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

// title is that of the uppermost screen that has one. It names the file that Save writes, with a star before unsaved changes.
func (w *Window) title() string {
	for _, screen := range slices.Backward(w.screens) {
		titled, is := screen.(Titled)
		if !is {
			continue
		}
		subject, file, unsaved := titled.Title()
		subject = words.Clipped(model.PlainText(subject), maxTitleRunes)
		if file != "" {
			subject = words.Clipped(model.PlainText(filepath.Base(file)), maxTitleRunes) + " – " + subject
		}
		if unsaved {
			subject = "*" + subject
		}
		return i18n.T("%s – Peg Solitaire", subject)
	}
	return w.window.Title()
}

// applyLook follows the settings and, unless they say otherwise, the system's light or dark.
func (w *Window) applyLook() {
	w.kit.Animated = !w.prefs.NoAnimation && w.app.Settings().ShowAnimations()
	chosen := themes.Find(w.prefs.Theme)
	mode := w.prefs.Mode
	look := chosen.Dark
	if mode == "light" || mode != "dark" && w.app.Settings().ThemeVariant() == theme.VariantLight {
		look = chosen.Light
	}
	if w.kit.Look == nil || *w.kit.Look != look {
		w.kit.Look = &look
	} else if w.kit.Enlarged == w.enlargement() {
		return
	}
	if w.kit.Enlarged != w.enlargement() {
		// The menu bar's height changes too, and Fyne makes room for it only with new content.
		defer w.Post(func() { w.kit.Canvas.SetContent(w.root) })
	}
	w.kit.Enlarged = w.enlargement()
	w.app.Settings().SetTheme(controls.Theme{Look: w.kit.Look, Enlarged: w.kit.Enlarged})
	w.Render()
}

// enlargement returns how much larger the text and the controls are to be. It goes in steps, since each restyles the whole window.
func (w *Window) enlargement() float32 {
	const roomyWidth, roomyHeight, steps, most = 1100, 720, 8, 1.5
	size := w.kit.Canvas.Size()
	return max(0, min(most, float32(int(steps*min(size.Width/roomyWidth, size.Height/roomyHeight)))/steps-1))
}
