// Package command is the table of all that the player can ask for. Menus,
// buttons, keys and the help page are made from it.
package command

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pegsolitaire/gui/internal/i18n"
)

// Action is something that the player can ask for.
type Action struct {
	Label string
	// Key is pressed alone, or with Shift if Shifted is set.
	Key       fyne.KeyName
	Shifted   bool
	Shortcuts []fyne.KeyboardShortcut
	Enabled   func() bool // nil is always
	Checked   func() bool // nil for an action that is no switch
	Run       func()
	// Inner makes it a submenu of other actions.
	Inner []*Action
	// Choices makes it a submenu of labels that Choose takes by index.
	Choices func() []string
	Choose  func(int)
}

// Ctrl returns the shortcut of a key with Ctrl, or Cmd on macOS. Fyne turns Ctrl+Z,
// Y, X, C, V and A into its standard shortcuts; custom ones for them never fire.
func Ctrl(key fyne.KeyName, more fyne.KeyModifier) []fyne.KeyboardShortcut {
	return []fyne.KeyboardShortcut{&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}}
}

// IsEnabled reports whether the action applies now.
func (a *Action) IsEnabled() bool { return a.Enabled == nil || a.Enabled() }

// KeyNames spells the action's keys as this system's keyboard does.
func (a *Action) KeyNames() []string {
	var names []string
	if key := keyName(a.Key); a.Shifted {
		names = append(names, i18n.T("Shift+")+key)
	} else if key != "" {
		names = append(names, key)
	}
	for _, shortcut := range a.Shortcuts {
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

// keyName spells a key as its cap does, where Fyne's name for it is X11's.
func keyName(key fyne.KeyName) string {
	switch key {
	case fyne.KeyPageUp:
		return i18n.T("PageUp")
	case fyne.KeyPageDown:
		return i18n.T("PageDown")
	}
	return string(key)
}
