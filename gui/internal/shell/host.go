// Package shell is the window round the screens: which one is on show, the
// dialogs over it, the keys, the look and the frame. It knows no screen, and changes no game.
package shell

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
)

// Screen is one of the things that can fill the window.
type Screen interface {
	Content() fyne.CanvasObject
	// Render makes the screen show its model, and changes nothing. note is what Say last said, if it still holds.
	Render(note string)
	TypedKey(fyne.KeyName)
}

// Leaver is a screen that is told when it is taken off the window.
type Leaver interface{ Left() }

// Titled is a screen that names what it holds, the file that Save would write, and whether that would change it.
type Titled interface {
	Title() (subject, file string, unsaved bool)
}

// History is a screen that Undo and Redo act on.
type History interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// Host is the window as a screen sees it. Use it only on the UI goroutine, but for Post.
type Host interface {
	Kit() *controls.Kit
	// Post runs a function later on the UI goroutine.
	Post(func())
	// Say puts a note in the status line, until the next change.
	Say(note string)
	// Render redraws the window after a screen has changed its own state.
	Render()
	// Show opens a dialog.
	Show(title string, width float32, body fyne.CanvasObject, offers ...Offer) *Dialog
	// Trigger runs an action, if it applies.
	Trigger(*command.Action)
	// Screen returns the screen on show.
	Screen() Screen
	// Go shows a screen over the one on show or, if it lies beneath, returns to it.
	Go(Screen)
	// Leave takes a screen off the window, with any above it.
	Leave(Screen)
}
