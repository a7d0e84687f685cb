package controls

import (
	"time"

	"fyne.io/fyne/v2"
)

// Two clicks are one double click if they are this close.
const (
	doubleClickTime  = 500 * time.Millisecond
	doubleClickReach = 6
)

// click is the last one, with whether it changed what lay under the pointer.
type click struct {
	at       fyne.Position
	when     time.Time
	uncovers bool
}

// Echo reports whether a click is the second half of a double click whose first
// half replaced what was under the pointer. It was not meant for what is there now.
func (k *Kit) Echo(e *fyne.PointEvent) bool {
	if !k.last.uncovers {
		return false
	}
	moved := e.AbsolutePosition.Subtract(k.last.at)
	near := max(moved.X, -moved.X, moved.Y, -moved.Y) <= doubleClickReach
	soon := k.Now().Sub(k.last.when) < doubleClickTime
	return near && soon
}

// Uncover says that other things now lie under the pointer: a screen, a dialog or a list has come or gone.
func (k *Kit) Uncover() { k.last.uncovers = k.last.uncovers || k.clicking }

// clicked runs what a click does, unless it is an echo.
func (k *Kit) clicked(e *fyne.PointEvent, run func()) {
	if k.Echo(e) {
		return
	}
	k.last = click{at: e.AbsolutePosition}
	k.clicking = true
	run()
	// Taken last, since the second click waits for the first one's work.
	k.last.when = k.Now()
	k.clicking = false
}
