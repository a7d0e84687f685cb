package filetype

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

const (
	classes = `Software\Classes\`
	// userChoices holds what the player picked under "Open with", which outranks the classes.
	userChoices = `Software\Microsoft\Windows\CurrentVersion\Explorer\FileExts\`
	// assocChanged is the event that makes Explorer read the classes again.
	assocChanged = 0x08000000
)

var shChangeNotify = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify")

// class is the program's entry in the current user's registry.
type class struct {
	id, program string
	extensions  []string
}

// System returns the association of .peg and .pegs files, or nil if the program cannot find itself.
func System() Association {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	return class{id: "PegSolitaire.Game", program: program, extensions: []string{".peg", ".pegs"}}
}

func (c class) key() string     { return classes + c.id }
func (c class) command() string { return `"` + c.program + `" "%1"` }

func (c class) Registered() bool {
	for _, extension := range c.extensions {
		if read(classes+extension, "") != c.id {
			return false
		}
	}
	return read(c.key()+`\shell\open\command`, "") == c.command()
}

func (c class) Register(kind string) error {
	defer tellExplorer()
	err := errors.Join(
		write(c.key(), "", kind),
		write(c.key()+`\DefaultIcon`, "", c.program+",0"),
		write(c.key()+`\shell\open\command`, "", c.command()))
	if err != nil {
		return err
	}
	for _, extension := range c.extensions {
		if err := c.claim(extension); err != nil {
			return err
		}
	}
	for _, extension := range c.extensions {
		choice := read(userChoices+extension+`\UserChoice`, "ProgId")
		if choice != "" && choice != c.id {
			return ErrOverruled
		}
	}
	return nil
}

// claim takes an extension, and notes its former class in ours.
func (c class) claim(extension string) error {
	former := read(classes+extension, "")
	if former != c.id {
		if err := write(c.key(), "Former"+extension, former); err != nil {
			return err
		}
	}
	return errors.Join(write(classes+extension, "", c.id), write(classes+extension+`\OpenWithProgids`, c.id, ""))
}

func (c class) Unregister() error {
	defer tellExplorer()
	for _, extension := range c.extensions {
		if err := c.giveBack(extension); err != nil {
			return err
		}
	}
	// A key can be deleted only after those inside it.
	for _, inner := range []string{`\shell\open\command`, `\shell\open`, `\shell`, `\DefaultIcon`, ""} {
		err := registry.DeleteKey(registry.CURRENT_USER, c.key()+inner)
		if err != nil && !errors.Is(err, registry.ErrNotExist) {
			return err
		}
	}
	return nil
}

// giveBack returns an extension to its former class, unless another program has taken it since.
func (c class) giveBack(extension string) error {
	err := erase(classes+extension+`\OpenWithProgids`, c.id)
	if err != nil || read(classes+extension, "") != c.id {
		return err
	}
	former := read(c.key(), "Former"+extension)
	if former == "" {
		return erase(classes+extension, "")
	}
	return write(classes+extension, "", former)
}

func tellExplorer() { _, _, _ = shChangeNotify.Call(assocChanged, 0, 0, 0) } // it returns nothing

// read returns a value of the current user's, or "" if there is none. A key's default value has no name.
func read(path, name string) string {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	value, _, _ := key.GetStringValue(name)
	_ = key.Close() // nothing was written
	return value
}

func write(path, name, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(name, value), key.Close())
}

// erase deletes a value, if it is there.
func erase(path, name string) error {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.SET_VALUE)
	if err == nil {
		err = errors.Join(key.DeleteValue(name), key.Close())
	}
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	return err
}
