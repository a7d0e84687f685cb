package files

import (
	"errors"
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
// system's dialog or, where that fails or the player prefers, in our own.
func (f *Files) pick(title, suggestion string, onPick func(path string)) {
	withdrawn := make(chan struct{})
	r := chooser.Request{Title: title, Folder: f.startFolder(), Name: suggestion, Kinds: kindsFor(suggestion), Withdrawn: withdrawn}
	var waiting *shell.Dialog
	pickHere := func() {
		waiting.Dismiss()
		f.showPicker(r, onPick)
	}
	// The card keeps the game as it is meanwhile, so that the file goes to the game that asked for it.
	advice := f.host.Kit().Prose(i18n.T("Choose the file in the window that has opened. If you see none, choose it here."))
	here := shell.Offer{Label: i18n.T("Choose it here"), Run: pickHere}
	waiting = f.host.Show(title, 460, advice, here, shell.Offer{Label: i18n.T("Cancel")})
	waiting.OnDismiss = func() { close(withdrawn) }

	f.links.Choose(r, func(path string, err error) {
		if !waiting.Showing() {
			if path != "" {
				shell.Tell(f.host, title, i18n.T("That had been cancelled, so no file was opened or saved."))
			}
			return
		}
		// Once, that is most likely a player who pressed Esc. Twice running, it may be one who sees no dialog.
		unclear := errors.Is(err, chooser.ErrClosedOrFailed)
		again := unclear && f.unclearAnswer
		f.unclearAnswer = unclear
		switch {
		case again:
			advice.SetText(i18n.T("No file was chosen. If no window opened for that, choose the file here."))
			waiting.Relayout()
		case err != nil && !unclear:
			pickHere()
		default:
			waiting.Dismiss()
			f.takeChoice(path, suggestion, onPick)
		}
	})
}

// takeChoice acts on the path that the system's dialog gave, if it gave one.
func (f *Files) takeChoice(path, suggestion string, onPick func(path string)) {
	if path == "" {
		return
	}
	full := withExtension(path, suggestion)
	if full == path {
		onPick(path) // the system has asked before replacing it
	} else {
		confirmReplacing(f.host, full, onPick)
	}
}

// startFolder returns that of the last file used, if it is still there.
func (f *Files) startFolder() string {
	recent := f.prefs.Recent
	if len(recent) > 0 && isFolder(filepath.Dir(recent[0])) {
		return filepath.Dir(recent[0])
	}
	return f.links.Folder
}

func kindsFor(suggestion string) []chooser.Kind {
	extension := filepath.Ext(suggestion)
	if extension == "" {
		return []chooser.Kind{{Name: i18n.T("Boards, games and packs"), Extensions: readable}, {Name: i18n.T("All files")}}
	}
	return []chooser.Kind{{Name: "*" + extension, Extensions: []string{extension[1:]}}}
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
	replace := shell.Offer{Label: i18n.T("Replace"), Run: func() { onPick(path) }}
	shell.Confirm(host, i18n.T("Replace this file?"), host.Kit().Prose(model.PlainText(path)), replace)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
