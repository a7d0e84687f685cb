package gui

import (
	"path/filepath"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
)

// menu is the main menu, with what it last showed.
type menu struct {
	main        *fyne.MainMenu
	items       map[*action]*fyne.MenuItem
	recent      *fyne.MenuItem
	recentPaths []string
}

func (w *window) installMenu() {
	m := &w.menu
	m.main, m.items = fyne.NewMainMenu(), map[*action]*fyne.MenuItem{}
	m.recent = &fyne.MenuItem{Label: i18n.T("Open recent"), ChildMenu: fyne.NewMenu(""), Disabled: true}
	for _, group := range w.actions.groups() {
		list := fyne.NewMenu(group.title)
		for _, a := range group.actions {
			if a == nil {
				list.Items = append(list.Items, fyne.NewMenuItemSeparator())
				continue
			}
			m.items[a] = w.menuItem(a)
			if list.Items = append(list.Items, m.items[a]); a == w.actions.open {
				list.Items = append(list.Items, m.recent)
			}
		}
		m.main.Items = append(m.main.Items, list)
	}
	w.window.SetMainMenu(m.main)
}

func (w *window) menuItem(a *action) *fyne.MenuItem {
	item := fyne.NewMenuItem(a.label, func() { w.trigger(a) })
	// Fyne's own menus draw a shortcut too faintly to read, and a native menu would
	// steal a plain key from text fields. In those cases the label names the key.
	if runtime.GOOS == "darwin" && a.shortcuts != nil {
		item.Shortcut = a.shortcuts[0]
	} else if names := a.keyNames(); names != nil {
		item.Label += "   (" + names[0] + ")"
	}
	for _, shortcut := range a.shortcuts {
		w.Canvas.AddShortcut(shortcut, func(fyne.Shortcut) { w.trigger(a) })
	}
	return item
}

// refreshMenu rebuilds the menu only if it has changed, since that is slow and closes it.
func (w *window) refreshMenu() {
	m, changed := &w.menu, false
	for a, item := range m.items {
		// A native menu swallows a disabled item's keys, which a text field may need.
		disabled := !a.isEnabled() && (runtime.GOOS != "darwin" || a.shortcuts == nil)
		checked := a.checked != nil && a.checked()
		changed = changed || item.Disabled != disabled || item.Checked != checked
		item.Disabled, item.Checked = disabled, checked
	}
	if recent := w.session.Settings.Recent; !slices.Equal(recent, m.recentPaths) {
		changed, m.recentPaths, m.recent.Disabled, m.recent.ChildMenu.Items = true, recent, len(recent) == 0, nil
		for _, path := range recent {
			name := []rune(model.PlainText(filepath.Base(path)))
			m.recent.ChildMenu.Items = append(m.recent.ChildMenu.Items, fyne.NewMenuItem(string(name[:min(len(name), 40)]), func() {
				w.trigger(&action{run: func() { w.openFile(path) }})
			}))
		}
	}
	if changed {
		m.main.Refresh()
	}
}

// keyNames spells an action's keys as this system's keyboard does.
func (a *action) keyNames() []string {
	var names []string
	if a.key != "" {
		names = append(names, string(a.key))
	}
	for _, shortcut := range a.shortcuts {
		name := i18n.T("Ctrl+")
		if runtime.GOOS == "darwin" {
			name = i18n.T("Cmd+")
		}
		if shortcut.Mod()&fyne.KeyModifierShift != 0 {
			name += i18n.T("Shift+")
		}
		names = append(names, name+string(shortcut.Key()))
	}
	return names
}
