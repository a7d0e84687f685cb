package gui

import (
	"cmp"
	"os"
	"path/filepath"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

const (
	leastWidth, leastHeight = 640, 452  // with the menu bar, 640×480
	firstWidth, firstHeight = 1000, 660 // fits a laptop screen that is 720 units high
	maxSide                 = 8192
	maxTitleRunes           = 80
)

// environment is what tests replace.
type environment struct {
	post    func(func())
	grace   time.Duration
	dataDir string
	limit   func(solver.Limits) solver.Limits
}

// screen is one of the things that can fill the window.
type screen interface {
	content() fyne.CanvasObject
	render()
	typedKey(fyne.KeyName)
}

// window ties the session to the screens. Everything in it runs on the UI goroutine.
type window struct {
	*controls.Kit
	app    fyne.App
	window fyne.Window
	env    environment
	mail   mailbox
	// background holds work, outside the session, that must end before the program does.
	background sync.WaitGroup
	store      *store.Store
	session    *session.Session
	actions    actions
	menu       menu

	root    *fyne.Container
	play    *playScreen
	gallery *galleryScreen // nil unless it is open
	editor  *editorScreen
	dialogs []*dialog

	// message is the window's own note for the status line, until the next change.
	message   string
	file      gameFile
	unfocused bool
	closed    bool
}

func newWindow(a fyne.App, env environment) *window {
	w := &window{app: a, window: a.NewWindow(i18n.T("Peg Solitaire"))}
	w.mail.wake = env.post
	env.post = w.mail.post
	w.env = env
	w.Kit = &controls.Kit{Canvas: w.window.Canvas(), OnKey: w.typedKey, OnShortcut: w.triggerShortcut, OnFocus: w.revealFocus}
	w.store = store.Open(cmp.Or(env.dataDir, dataDir()), w.warned)
	first, _ := catalog.Find("english")
	w.session = session.New(session.Config{
		Store: w.store, Post: w.env.post, Changed: w.changed, Now: time.Now, Grace: env.grace, Limit: env.limit,
		After: func(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop },
	}, first)

	w.applyLook()
	w.actions = newActions(w)
	w.play = newPlayScreen(w)
	w.root = container.New(controls.Layout{
		Arrange: func(screens []fyne.CanvasObject, size fyne.Size) { screens[0].Resize(size) },
		// No content, however long a name it holds, may stretch the window.
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastWidth, leastHeight) },
	}, w.play.content())
	w.window.SetPadded(false)
	w.window.SetContent(w.root)
	w.window.SetMaster()
	w.installMenu()
	w.Canvas.SetOnTypedKey(w.typedKey)
	w.window.SetOnDropped(w.dropped)
	a.Settings().AddListener(func(fyne.Settings) { w.env.post(w.applyLook) })
	a.Lifecycle().SetOnEnteredForeground(func() { w.setUnfocused(false) })
	a.Lifecycle().SetOnExitedForeground(func() { w.setUnfocused(true) })

	settings := w.session.Settings
	w.window.Resize(fyne.NewSize(min(cmp.Or(settings.Width, firstWidth), maxSide), min(cmp.Or(settings.Height, firstHeight), maxSide)))
	w.render()
	a.Lifecycle().SetOnStarted(w.mail.open)
	a.Lifecycle().SetOnStopped(w.mail.close)
	return w
}

// dataDir falls back on a temporary folder, so that play goes on without a home.
func dataDir() string {
	dir, err := store.DefaultDir()
	if err != nil {
		return filepath.Join(os.TempDir(), "pegsolitaire")
	}
	return dir
}

func (w *window) close() {
	size := w.Canvas.Size()
	w.mail.close()
	w.closed = true
	w.session.Configure(func(s *store.Settings) { s.Width, s.Height = size.Width, size.Height })
	w.session.Close()
	w.background.Wait()
	w.store.Close()
	w.play.board.Close()
	if w.editor != nil {
		w.editor.board.Close()
	}
}

func (w *window) setUnfocused(unfocused bool) {
	w.unfocused = unfocused
	w.render()
}

func (w *window) screen() screen {
	switch e := w.session.Editor; {
	case w.gallery != nil:
		return w.gallery
	case e != nil && e.Open:
		if w.editor == nil {
			w.editor = newEditorScreen(w)
		}
		return w.editor
	default:
		return w.play
	}
}

func (w *window) playing() bool { return w.screen() == screen(w.play) }

func (w *window) changed() {
	w.message = ""
	w.render()
}

// say puts a note in the status line.
func (w *window) say(message string) {
	w.message = message
	w.render()
}

// render makes the window show the session.
func (w *window) render() {
	if w.root == nil || w.closed {
		return
	}
	w.applyLook()
	w.session.SetAway(w.unfocused || !w.playing() || len(w.dialogs) > 0)
	current := w.screen()
	if content := current.content(); w.root.Objects[0] != content {
		w.Canvas.Unfocus()
		w.root.Objects[0] = content
		content.Resize(w.root.Size())
		current.render()
		w.root.Refresh() // the theme may have changed while it was away
	}
	current.render()
	controls.Relayout(current.content())
	w.refreshMenu()
	name := []rune(w.puzzleName())
	if title := i18n.T("%s – Peg Solitaire", string(name[:min(len(name), maxTitleRunes)])); title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

func (w *window) puzzleName() string {
	name := w.session.Puzzle().Name
	if w.session.CatalogID != "" {
		return i18n.Text(name)
	}
	return cmp.Or(name, i18n.T("Untitled board"))
}

// applyLook follows the settings and, unless they say otherwise, the system's light or dark.
func (w *window) applyLook() {
	settings := w.session.Settings
	chosen := themes.Find(settings.Theme)
	look := chosen.Dark
	if settings.Mode == "light" || settings.Mode != "dark" && w.app.Settings().ThemeVariant() == theme.VariantLight {
		look = chosen.Light
	}
	if w.Look != nil && *w.Look == look {
		return
	}
	w.Look = &look
	w.app.Settings().SetTheme(controls.Theme{Look: w.Look})
	w.render()
}

func (w *window) animated() bool {
	return !w.session.Settings.NoAnimation && w.app.Settings().ShowAnimations()
}

// typedKey gets every key that no focused control has kept.
func (w *window) typedKey(e *fyne.KeyEvent) {
	if n := len(w.dialogs); n > 0 {
		w.dialogs[n-1].typedKey(e.Name)
		return
	}
	focused := w.Canvas.Focused()
	_, typing := focused.(*controls.Entry)
	switch {
	case e.Name == fyne.KeyEscape && focused != nil && (w.gallery == nil || !typing):
		w.Canvas.Unfocus()
		// Esc must stop a search at once, wherever the focus is.
		if a := w.session.Answer; w.playing() && (a != nil && a.Running || w.session.Replay != nil) {
			w.session.Escape()
		}
	case !w.triggerKey(e.Name):
		w.screen().typedKey(e.Name)
	}
}

// revealFocus scrolls the control that Tab has reached into view.
func (w *window) revealFocus() {
	w.env.post(func() {
		target, is := w.Canvas.Focused().(fyne.CanvasObject)
		if n := len(w.dialogs); is && n > 0 {
			controls.Reveal(w.dialogs[n-1].overlay, target)
		} else if is {
			controls.Reveal(w.root, target)
		}
	})
}

func (w *window) warned(warning store.Warning) {
	w.env.post(func() {
		cause := plainError(warning.Err)
		switch warning.Trouble {
		case store.Damaged:
			w.tell(i18n.T("A saved file was damaged"), i18n.T("It could not be read (%s), so it was set aside, and not deleted:\n%s", cause, warning.Path))
		case store.Newer:
			w.tell(i18n.T("A saved file is from a newer version"), i18n.T("It was left untouched. Upgrade Peg Solitaire to use it:\n%s", warning.Path))
		case store.Unwritable:
			w.tell(i18n.T("Your game cannot be saved"), i18n.T("You can play on, but games and records will last only until you quit.\n%s", cause))
		}
	})
}
