// Package chooser asks for a file in the system's own dialog.
package chooser

// Request says what to ask for.
type Request struct {
	Title, Folder string
	// Name is the one to suggest when saving, and is empty when opening.
	Name string
	// Kinds are what the player can choose to see. The first is seen at first.
	Kinds []Kind
	// Parent is the X11 window to stay above, or 0.
	Parent uintptr
}

// Kind is a named list of extensions, without their dots. With none it is every file.
type Kind struct {
	Name       string
	Extensions []string
}

// Func waits for the player, and returns "" if they cancel. It fails if the system shows no dialog.
type Func func(Request) (path string, err error)
