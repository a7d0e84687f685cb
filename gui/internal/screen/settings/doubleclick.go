package settings

import (
	"errors"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/filetype"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
)

// doubleClick returns the tick box that ties the program's files to it.
func doubleClick(host shell.Host, files filetype.Association) *controls.Button {
	face := controls.Face{Label: i18n.T("Open .peg files with a double click"), Style: controls.Check, On: files.Registered()}
	box := host.Kit().Button(face, nil)
	box.OnPress = func() {
		var err error
		if box.Face().On {
			err = files.Unregister()
		} else {
			err = files.Register(i18n.T("Peg solitaire game"))
		}
		box.SetOn(files.Registered())
		if errors.Is(err, filetype.ErrOverruled) {
			shell.Tell(host, i18n.T("One more step"),
				i18n.T("Windows is set to use another program. Right-click a .peg file, choose “Open with”, and pick Peg Solitaire."))
		} else if err != nil {
			shell.Tell(host, i18n.T("That could not be saved"), words.Failure(err))
		}
	}
	return box
}
