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
	e.PlaceHolder, e.OnChanged = placeholder, onChanged
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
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
	if e.passesOn(key.Name) {
		e.kit.OnKey(key)
		return
	}
	if IsDelete(key.Name) {
		e.erased = e.kit.Now()
	}
	e.Entry.TypedKey(key)
}

// passesOn reports whether a key is the window's, because the field has no use for it.
func (e *Entry) passesOn(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyF1, fyne.KeyF2, fyne.KeyF10, fyne.KeyF11, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter:
		return true
	case fyne.KeyLeft, fyne.KeyRight:
		return e.Text == ""
	}
	// Just after the text was erased, the key is still being held or tapped to clear it.
	return IsDelete(key) && e.Text == "" && e.kit.Now().Sub(e.erased) >= time.Second
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if !e.kit.OnShortcut(shortcut) {
		e.Entry.TypedShortcut(shortcut)
	}
}
