package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
)

// action is something that the player can ask for. Menus, buttons, keys and the
// help page all come from the one table of them.
type action struct {
	label     string
	key       fyne.KeyName // without modifiers
	shortcuts []fyne.KeyboardShortcut
	enabled   func() bool // nil is always
	checked   func() bool // nil for an action that is no switch
	run       func()
}

type actions struct {
	boards, daily, random, editor, open, save, saveAs, exportPNG, exportSMT, settings *action
	undo, redo, restart, copy, paste, chooseStart, chooseFinish                       *action
	hint, indicator, goodJumps, back, solve, shortest                                 *action
	help, about                                                                       *action
}

func command(key fyne.KeyName, more fyne.KeyModifier) []fyne.KeyboardShortcut {
	return []fyne.KeyboardShortcut{&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}}
}

func newActions(w *window) actions {
	s := w.session
	inPlay := func() bool { return w.playing() && s.InPlay() }
	asking := func(label string, key fyne.KeyName, q session.Question) *action {
		return &action{label: label, key: key, enabled: func() bool { return w.playing() && s.CanAsk(q) }, run: func() {
			w.Canvas.Unfocus() // Enter is for the answer now, not for the button that asked
			s.Ask(q)
		}}
	}
	toggle := func(label string, key fyne.KeyName, field func(*store.Settings) *bool) *action {
		return &action{
			label: label, key: key, enabled: w.playing, checked: func() bool { return *field(&s.Settings) },
			run: func() { s.Configure(func(settings *store.Settings) { *field(settings) = !*field(settings) }) },
		}
	}
	// Fyne turns Ctrl+Z, Y, C and V into its standard shortcuts; custom ones for them never fire.
	standard := func(shortcut fyne.KeyboardShortcut) []fyne.KeyboardShortcut { return []fyne.KeyboardShortcut{shortcut} }
	notInGallery := func() bool { return w.gallery == nil }
	return actions{
		boards:    &action{label: i18n.T("Choose a board…"), shortcuts: command(fyne.KeyN, 0), run: w.openGallery},
		daily:     &action{label: i18n.T("Daily puzzle"), shortcuts: command(fyne.KeyD, 0), run: w.openDaily},
		random:    &action{label: i18n.T("Random puzzle…"), shortcuts: command(fyne.KeyR, 0), run: w.askRandom},
		editor:    &action{label: i18n.T("Board editor"), shortcuts: command(fyne.KeyE, 0), run: w.openEditor},
		open:      &action{label: i18n.T("Open…"), shortcuts: command(fyne.KeyO, 0), run: w.askOpen},
		save:      &action{label: i18n.T("Save"), shortcuts: command(fyne.KeyS, 0), enabled: notInGallery, run: w.save},
		saveAs:    &action{label: i18n.T("Save as…"), shortcuts: command(fyne.KeyS, fyne.KeyModifierShift), enabled: w.playing, run: w.saveAs},
		exportPNG: &action{label: i18n.T("Export a picture…"), enabled: w.playing, run: w.exportPNG},
		exportSMT: &action{label: i18n.T("Export for an SMT solver…"), enabled: w.playing, run: w.exportSMT},
		// macOS moves the items with these English labels to the application's menu.
		settings: &action{label: i18n.T("Settings…"), shortcuts: command(fyne.KeyComma, 0), run: w.showSettings},
		about:    &action{label: i18n.T("About"), run: w.showAbout},
		help:     &action{label: i18n.T("How to play"), key: fyne.KeyF1, run: w.showHelp},

		undo: &action{
			label: i18n.T("Undo"), shortcuts: standard(&fyne.ShortcutUndo{}),
			enabled: func() bool { return w.history().CanUndo() }, run: func() { w.history().Undo() },
		},
		redo: &action{
			label: i18n.T("Redo"), shortcuts: append(standard(&fyne.ShortcutRedo{}), command(fyne.KeyZ, fyne.KeyModifierShift)...),
			enabled: func() bool { return w.history().CanRedo() }, run: func() { w.history().Redo() },
		},
		restart:      &action{label: i18n.T("Restart"), key: fyne.KeyR, enabled: func() bool { return inPlay() && s.Game.Played() > 0 }, run: s.Restart},
		copy:         &action{label: i18n.T("Copy"), shortcuts: standard(&fyne.ShortcutCopy{}), run: w.copy},
		paste:        &action{label: i18n.T("Paste"), shortcuts: standard(&fyne.ShortcutPaste{}), run: w.paste},
		chooseStart:  &action{label: i18n.T("Choose the starting hole"), enabled: w.playing, run: s.ChooseStart},
		chooseFinish: &action{label: i18n.T("Choose the finish"), enabled: w.playing, run: s.ChooseFinish},

		hint:      asking(i18n.T("Hint"), fyne.KeyH, session.AskHint),
		back:      asking(i18n.T("Back to the last winnable position"), fyne.KeyB, session.AskBack),
		solve:     asking(i18n.T("Solve"), fyne.KeyS, session.AskSolve),
		shortest:  asking(i18n.T("Solve in the fewest moves"), fyne.KeyF, session.AskShortest),
		indicator: toggle(i18n.T("Can I still win?"), fyne.KeyW, func(s *store.Settings) *bool { return &s.Indicator }),
		goodJumps: toggle(i18n.T("Show good jumps"), fyne.KeyG, func(s *store.Settings) *bool { return &s.GoodJumps }),
	}
}

// menuGroup is a menu's actions, with nil for a separator.
type menuGroup struct {
	title   string
	actions []*action
}

func (a *actions) groups() []menuGroup {
	return []menuGroup{
		{i18n.T("Game"), []*action{a.boards, a.daily, a.random, a.editor, nil, a.open, a.save, a.saveAs, nil, a.exportPNG, a.exportSMT, nil, a.settings}},
		{i18n.T("Edit"), []*action{a.undo, a.redo, a.restart, nil, a.copy, a.paste, nil, a.chooseStart, a.chooseFinish}},
		{i18n.T("Coach"), []*action{a.hint, a.indicator, a.goodJumps, a.back, nil, a.solve, a.shortest}},
		{i18n.T("Help"), []*action{a.help, a.about}},
	}
}

func (a *action) isEnabled() bool { return a.enabled == nil || a.enabled() }

// trigger runs an action, if it applies. Fyne fires even a disabled item's
// shortcut, and gives menus the keys that a text field needs.
func (w *window) trigger(a *action) {
	if entry, typing := w.Canvas.Focused().(*controls.Entry); typing && len(a.shortcuts) > 0 {
		// The gallery's search field has the focus from the start, and empty it must not swallow a pasted board.
		idle := w.gallery != nil && len(w.dialogs) == 0 && entry.Text == "" &&
			(a != w.actions.paste || strings.ContainsAny(strings.TrimSpace(w.app.Clipboard().Content()), "\n\r/:["))
		if _, custom := a.shortcuts[0].(*desktop.CustomShortcut); !custom && !idle {
			entry.Entry.TypedShortcut(map[*action]fyne.Shortcut{
				w.actions.undo: &fyne.ShortcutUndo{}, w.actions.copy: &fyne.ShortcutCopy{Clipboard: w.app.Clipboard()},
				w.actions.redo: &fyne.ShortcutRedo{}, w.actions.paste: &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()},
			}[a])
			return
		}
	}
	if len(w.dialogs) == 0 && a.isEnabled() {
		a.run()
	}
}

// triggerShortcut runs a shortcut's action, and reports whether it has one.
func (w *window) triggerShortcut(shortcut fyne.Shortcut) bool {
	for a := range w.menu.items {
		for _, own := range a.shortcuts {
			if own.ShortcutName() == shortcut.ShortcutName() {
				w.trigger(a)
				return true
			}
		}
	}
	return false
}

// triggerKey runs the action of a plain key, and reports whether there is one that applies.
func (w *window) triggerKey(key fyne.KeyName) bool {
	for a := range w.menu.items {
		if a.key == key && key != "" && a.isEnabled() {
			a.run()
			return true
		}
	}
	return false
}

// button returns a button for an action. Its screen keeps it enabled or not.
func (w *window) button(a *action, face controls.Face) *controls.Button {
	if face.Spoken = a.label; face.Label == "" {
		face.Label = a.label
	}
	return w.Button(face, func() { w.trigger(a) })
}

// history is what Undo and Redo act on.
type history interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

type gameHistory struct{ *session.Session }

func (g gameHistory) CanUndo() bool { return g.InPlay() && g.Game.CanUndo() }
func (g gameHistory) CanRedo() bool { return g.InPlay() && g.Game.CanRedo() }

func (w *window) history() history {
	switch {
	case w.gallery != nil:
		return w.gallery
	case w.playing():
		return gameHistory{w.session}
	default:
		return w.session.Editor
	}
}
