package shell

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
)

// Urgent is a screen that may need Esc at once, wherever the focus is.
type Urgent interface{ WantsEscape() bool }

// Typist is a screen that may take a key before it runs its action, which is nil if it has none.
type Typist interface {
	TakesKey(key fyne.KeyName, action *command.Action) bool
}

// typedKey gets every key that no focused control has kept.
func (w *Window) typedKey(e *fyne.KeyEvent) {
	if n := len(w.dialogs); n > 0 {
		w.dialogs[n-1].typedKey(e.Name)
		return
	}
	if e.Name == fyne.KeyEscape && w.kit.Canvas.Focused() != nil && !w.searching() {
		w.kit.Canvas.Unfocus()
		if urgent, is := w.Screen().(Urgent); !is || !urgent.WantsEscape() {
			return
		}
	}
	key := w.keyName(e)
	if typist, is := w.Screen().(Typist); is {
		taken := typist.TakesKey(key, w.commands.ForKey(key, w.shiftHeld()))
		if taken {
			return
		}
	}
	if a := w.commands.ForKey(key, w.shiftHeld()); a != nil {
		a.Run()
	} else if key == fyne.KeyF10 {
		w.openMenus()
	} else {
		w.Screen().TypedKey(e.Name)
	}
}

// openMenus does what a tap on Alt does. On macOS the menus are the system's, and have its key.
func (w *Window) openMenus() {
	if canvas, has := w.kit.Canvas.(interface{ ToggleMenu() }); has {
		canvas.ToggleMenu()
	}
}

// FullScreenAction returns the switch that makes the window fill the screen.
func (w *Window) FullScreenAction() *command.Action {
	return &command.Action{Label: i18n.T("Full screen"), Key: fyne.KeyF11, Checked: w.window.FullScreen, Run: func() {
		w.window.SetFullScreen(!w.window.FullScreen())
		w.Render()
	}}
}

func (w *Window) shiftHeld() bool {
	driver, is := w.app.Driver().(desktop.Driver)
	return is && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

func (w *Window) searching() bool {
	entry, typing := w.kit.Canvas.Focused().(*controls.Entry)
	return typing && entry.Search
}

// typedShortcut runs a shortcut's action, and reports whether it has one.
func (w *Window) typedShortcut(shortcut fyne.Shortcut) bool {
	a := w.commands.ForShortcut(shortcut)
	if a != nil {
		w.Trigger(a)
	}
	return a != nil
}

// Trigger implements Host. Fyne fires even a disabled item's shortcut, and
// gives menus the keys that a text field needs.
func (w *Window) Trigger(a *command.Action) {
	if entry, typing := w.kit.Canvas.Focused().(*controls.Entry); typing && len(a.Shortcuts) > 0 {
		if edit := w.textEdit(entry, a.Shortcuts[0]); edit != nil {
			entry.Entry.TypedShortcut(edit)
			return
		}
	}
	if len(w.dialogs) == 0 && a.IsEnabled() {
		a.Run()
	}
}

// textEdit returns what a shortcut does in a text field, or nil if it is the window's.
// A search field has the focus from the start, so empty it must not swallow a pasted board.
func (w *Window) textEdit(entry *controls.Entry, shortcut fyne.Shortcut) fyne.Shortcut {
	clipboard := w.app.Clipboard()
	idle := entry.Search && entry.Text == ""
	switch shortcut.(type) {
	case *desktop.CustomShortcut:
		return nil
	case *fyne.ShortcutPaste:
		idle = idle && strings.ContainsAny(strings.TrimSpace(clipboard.Content()), "\n\r/:[")
		shortcut = &fyne.ShortcutPaste{Clipboard: clipboard}
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: clipboard}
	}
	if idle {
		return nil
	}
	return shortcut
}

// revealFocus scrolls the control that Tab has reached into view.
func (w *Window) revealFocus() {
	w.Post(func() {
		target, is := w.kit.Canvas.Focused().(fyne.CanvasObject)
		if n := len(w.dialogs); is && n > 0 {
			controls.Reveal(w.dialogs[n-1].overlay, target)
		} else if is {
			controls.Reveal(w.root, target)
		}
	})
}

// HistoryActions returns Undo and Redo, which act on the screen on show.
func HistoryActions(host Host) (undo, redo *command.Action) {
	can := func(test func(History) bool) func() bool {
		return func() bool {
			history, has := host.Screen().(History)
			return has && test(history)
		}
	}
	undo = &command.Action{
		Label: i18n.T("Undo"), Shortcuts: []fyne.KeyboardShortcut{&fyne.ShortcutUndo{}},
		Enabled: can(History.CanUndo), Run: func() { host.Screen().(History).Undo() },
	}
	redo = &command.Action{
		Label: i18n.T("Redo"), Shortcuts: append([]fyne.KeyboardShortcut{&fyne.ShortcutRedo{}},
			command.Ctrl(fyne.KeyZ, fyne.KeyModifierShift)...),
		Enabled: can(History.CanRedo), Run: func() { host.Screen().(History).Redo() },
	}
	return undo, redo
}
