package command

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Menu is a menu's actions, with nil for a separator.
type Menu struct {
	Title   string
	Actions []*Action
}

// Table is a window's actions, with the main menu that shows them.
type Table struct {
	main    *fyne.MainMenu
	entries []entry
	trigger func(*Action)
}

type entry struct {
	*Action
	item    *fyne.MenuItem
	choices []string // as last shown
}

// Install gives a window its menus and shortcuts, which call trigger.
func Install(w fyne.Window, menus []Menu, trigger func(*Action)) *Table {
	t := &Table{main: fyne.NewMainMenu(), trigger: trigger}
	for _, menu := range menus {
		t.main.Items = append(t.main.Items, t.menu(menu))
	}
	for _, a := range t.Actions() {
		for _, shortcut := range a.Shortcuts {
			w.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { trigger(a) })
		}
	}
	w.SetMainMenu(t.main)
	return t
}

func (t *Table) menu(menu Menu) *fyne.Menu {
	list := fyne.NewMenu(menu.Title)
	column := float32(0)
	for _, a := range menu.Actions {
		if a != nil && a.KeyNames() != nil {
			column = max(column, width(a.Label+keyGap))
		}
	}
	for _, a := range menu.Actions {
		item := fyne.NewMenuItemSeparator()
		if a != nil {
			item = t.item(a, column)
			t.entries = append(t.entries, entry{Action: a, item: item})
		}
		list.Items = append(list.Items, item)
	}
	return list
}

const keyGap = "      "

// width measures text at a size that hides the rounding.
func width(text string) float32 { return fyne.MeasureText(text, 100, fyne.TextStyle{}).Width }

// item returns an action's menu item. Fyne's own menus draw a shortcut too faintly
// to read, and a native menu would steal a plain key from text fields. In those
// cases the label names the key, in Fyne's after spaces that reach a column.
func (t *Table) item(a *Action, column float32) *fyne.MenuItem {
	if a.Choices != nil || a.Inner != nil {
		return &fyne.MenuItem{Label: a.Label, ChildMenu: t.menu(Menu{Actions: a.Inner})}
	}
	item := fyne.NewMenuItem(a.Label, func() { t.trigger(a) })
	switch names := a.KeyNames(); {
	case names == nil:
	case runtime.GOOS == "darwin" && a.Shortcuts != nil:
		item.Shortcut = a.Shortcuts[0]
	case runtime.GOOS == "darwin":
		item.Label += "   (" + names[0] + ")"
	default:
		for _, space := range []string{" ", "\u200a"} {
			lacking := max(0, column-width(item.Label)+1)
			item.Label += strings.Repeat(space, int(lacking/max(1, width(space))))
		}
		item.Label += names[0]
	}
	return item
}

// Actions returns every action, in the menus' order.
func (t *Table) Actions() []*Action {
	actions := make([]*Action, len(t.entries))
	for i, e := range t.entries {
		actions[i] = e.Action
	}
	return actions
}

// ForKey returns the action that a plain key runs now, or nil. Shift counts only where an action asks for it.
func (t *Table) ForKey(key fyne.KeyName, shifted bool) (found *Action) {
	for _, e := range t.entries {
		shiftFits := e.Shifted == shifted || shifted && found == nil
		if e.Key == key && key != "" && shiftFits && e.IsEnabled() {
			found = e.Action
		}
	}
	return found
}

// ForShortcut returns a shortcut's action, or nil.
func (t *Table) ForShortcut(shortcut fyne.Shortcut) *Action {
	for _, e := range t.entries {
		for _, own := range e.Shortcuts {
			if own.ShortcutName() == shortcut.ShortcutName() {
				return e.Action
			}
		}
	}
	return nil
}

// Refresh rebuilds the menu only if it has changed, since that is slow and closes it.
func (t *Table) Refresh() {
	changed := false
	for i := range t.entries {
		e := &t.entries[i]
		// A native menu swallows a disabled item's keys, which a text field may need.
		disabled := !e.IsEnabled() && (runtime.GOOS != "darwin" || e.Shortcuts == nil)
		checked := e.Checked != nil && e.Checked()
		newChoices := t.refreshChoices(e)
		changed = changed || newChoices || e.item.Disabled != disabled || e.item.Checked != checked
		e.item.Disabled, e.item.Checked = disabled, checked
	}
	if changed {
		t.main.Refresh()
	}
}

func (t *Table) refreshChoices(e *entry) (changed bool) {
	if e.Choices == nil || slices.Equal(e.Choices(), e.choices) {
		return false
	}
	e.choices = e.Choices()
	e.item.ChildMenu.Items = nil
	for i, label := range e.choices {
		choice := &Action{Run: func() { e.Choose(i) }}
		e.item.ChildMenu.Items = append(e.item.ChildMenu.Items, fyne.NewMenuItem(label, func() { t.trigger(choice) }))
	}
	return true
}
