// Package filetype makes a double click on a game or a pack open this program, on
// Windows. On Linux the installer does that, and on macOS Fyne never hears of the file.
package filetype

import "errors"

// ErrOverruled means that the program is registered, but the player has told Windows
// to use another for these files. Only the player can change that.
var ErrOverruled = errors.New("another program has been chosen for these files")

// Association is the tie between the program and its files, for the current user.
type Association interface {
	// Registered reports whether the files are tied to this copy of the program.
	Registered() bool
	// Register ties them. kind is what the file manager is to call them.
	Register(kind string) error
	// Unregister puts back what was there before.
	Unregister() error
}
