package controls

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text field that passes on the keys it has no use for.
type Entry struct {
	widget.Entry
	// Search marks a field that holds the focus for as long as its screen is on show.
	Search bool
	kit    *Kit
	// erased is when a delete key last went to the text.
	erased time.Time
}

// Entry returns an empty text field.
func (k *Kit) Entry(placeholder string, onChanged func(string)) *Entry {
	e := &Entry{kit: k}
	e.PlaceHolder, e.OnChanged, e.Wrapping = placeholder, onChanged, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// Reflect makes the field show text, without reporting that as a change.
func (e *Entry) Reflect(text string) {
	if onChanged := e.OnChanged; text != e.Text {
		e.OnChanged = nil
		e.SetText(text)
		e.OnChanged = onChanged
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch across, down := Heading(key.Name); {
	case down != 0, (across != 0 || IsDelete(key.Name)) && e.Text == "" && !e.justEmptied(key.Name), key.Name == fyne.KeyF1, key.Name == fyne.KeyF2,
		key.Name == fyne.KeyEscape, key.Name == fyne.KeyReturn, key.Name == fyne.KeyEnter:
		e.kit.OnKey(key)
	default:
		if IsDelete(key.Name) {
			e.erased = e.kit.Now()
		}
		e.Entry.TypedKey(key)
	}
}

// justEmptied reports whether a delete key is still being held or tapped to clear the text.
func (e *Entry) justEmptied(key fyne.KeyName) bool {
	return IsDelete(key) && e.kit.Now().Sub(e.erased) < time.Second
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if !e.kit.OnShortcut(shortcut) {
		e.Entry.TypedShortcut(shortcut)
	}
}
