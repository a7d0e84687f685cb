// Package chooser asks for a file in the system's own dialog.
package chooser

import "errors"

// ErrClosedOrFailed is an answer that does not say whether the player closed the dialog, or none was ever shown.
var ErrClosedOrFailed = errors.New("the dialog was closed, or was never shown")

// Request says what to ask for.
type Request struct {
	Title, Folder string
	// Name is the one to suggest when saving, and is empty when opening.
	Name string
	// Kinds are what the player can choose to see. The first is seen at first.
	Kinds []Kind
	// Parent is the X11 window to stay above, or 0.
	Parent uintptr
	// Withdrawn is closed when the answer is no longer wanted. Only the portal's dialog can be closed then.
	Withdrawn <-chan struct{}
}

// Kind is a named list of extensions, without their dots. With none it is every file.
type Kind struct {
	Name       string
	Extensions []string
}

// Func waits for the player, and returns "" if they cancel. It fails if the system shows no dialog.
type Func func(Request) (path string, err error)
