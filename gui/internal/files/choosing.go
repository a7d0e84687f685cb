package files

import (
	"os"
	"path/filepath"
	"strings"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/model"
)

// readable lists the extensions that boards and move lists come with. A file with any other can still be opened.
var readable = []string{"peg", "pegs", "txt", "csv", "tsv", "json", "md", "sav"}

// pick asks for a file to open or, given a name to suggest, one to save: in the
// system's dialog or, where none answers, in our own.
func (f *Files) pick(title, suggestion string, onPick func(path string)) {
	r := chooser.Request{Title: title, Folder: f.links.Folder, Name: suggestion}
	if recent := f.prefs.Recent; len(recent) > 0 && isFolder(filepath.Dir(recent[0])) {
		r.Folder = filepath.Dir(recent[0])
	}
	if extension := filepath.Ext(suggestion); extension != "" {
		r.Kinds = []chooser.Kind{{Name: "*" + extension, Extensions: []string{extension[1:]}}}
	} else {
		r.Kinds = []chooser.Kind{{Name: i18n.T("Boards, games and packs"), Extensions: readable}, {Name: i18n.T("All files")}}
	}
	// The card keeps the game as it is meanwhile, so that the file goes to the game that asked for it.
	waiting := f.host.Show(title, 460, f.host.Kit().Prose(i18n.T("Choose the file in the window that has opened.")), shell.Offer{Label: i18n.T("Cancel")})
	f.links.Choose(r, func(path string, err error) {
		wanted := waiting.Showing()
		switch waiting.Dismiss(); {
		case !wanted && path != "":
			shell.Tell(f.host, title, i18n.T("That had been cancelled, so no file was opened or saved."))
		case wanted && err != nil:
			f.showPicker(r, onPick)
		case path == "":
		case withExtension(path, suggestion) == path:
			onPick(path) // the system has asked before replacing it
		default:
			confirmReplacing(f.host, withExtension(path, suggestion), onPick)
		}
	})
}

// withExtension gives a path the extension of the name that was suggested, if it has not got it.
func withExtension(path, suggestion string) string {
	if extension := filepath.Ext(suggestion); extension != "" && !strings.EqualFold(filepath.Ext(path), extension) {
		return path + extension
	}
	return path
}

func confirmReplacing(host shell.Host, path string, onPick func(path string)) {
	if _, err := os.Stat(path); err != nil {
		onPick(path)
		return
	}
	shell.Confirm(host, i18n.T("Replace this file?"), host.Kit().Prose(model.PlainText(path)), shell.Offer{Label: i18n.T("Replace"), Run: func() { onPick(path) }})
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
