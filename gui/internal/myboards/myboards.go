// Package myboards is what the player can do to one of My boards, with the dialogs that takes.
package myboards

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Actions changes My boards. Each method that takes done calls it after it has changed anything.
type Actions struct {
	host    shell.Host
	store   *store.Store
	session *session.Session
}

// New returns the actions.
func New(host shell.Host, stored *store.Store, s *session.Session) *Actions {
	return &Actions{host: host, store: stored, session: s}
}

// Rename asks for a board's new name. Its games, its earlier versions and any drawing of it stay with it.
func (a *Actions) Rename(b store.Board, done func()) {
	name, _ := words.Described(b.Document.Puzzle)
	AskName(a.host, i18n.T("Rename the board"), i18n.T("Rename"), name, func(name string) {
		renamed, err := a.store.RenameBoard(b, name)
		a.session.BoardRenamed(renamed.ID, renamed.Document.Puzzle.Name)
		a.finish(err, done)
	})
}

// Duplicate asks for the name of a copy of a board, which holds all that its file does.
func (a *Actions) Duplicate(b store.Board, done func()) {
	AskName(a.host, i18n.T("Duplicate the board"), i18n.T("Duplicate"), NameOfCopy(b.Document.Puzzle), func(name string) {
		_, err := a.store.DuplicateBoard(b, name)
		a.finish(err, done)
	})
}

// Delete moves a board to the folder of deleted files, and returns how to bring it back.
func (a *Actions) Delete(b store.Board) (undo func() error, err error) { return a.store.DeleteBoard(b) }

// finish calls done even after a failure, which may have come halfway, or from a change in another window.
func (a *Actions) finish(err error, done func()) {
	done()
	if err != nil {
		shell.Tell(a.host, i18n.T("My boards could not be changed"), words.BoardFailure(err))
	}
}

// NameOfCopy suggests a name for a copy of a board.
func NameOfCopy(p model.Puzzle) string {
	const room = 30 // for the word "copy" in any language
	name, _ := words.Described(p)
	return i18n.T("%s (copy)", words.Clipped(name, store.MaxNameRunes-room))
}

// AskName asks for a board's name, and takes only one that can be used.
func AskName(host shell.Host, title, accept, suggestion string, take func(name string)) {
	k := host.Kit()
	limit := k.Text(words.NameLimit(), controls.Font{Size: controls.SmallSize, Tone: controls.Bad, Lines: controls.Wrapped})
	var d *shell.Dialog
	entry := k.Entry(i18n.T("Name"), func(text string) {
		name := model.PlainText(text)
		fits := store.Cut(name, store.MaxNameRunes) == name
		d.Accept.SetEnabled(fits && name != "")
		controls.SetVisible(limit, !fits)
		d.Relayout()
	})
	save := shell.Offer{Label: accept, Run: func() {
		d.Dismiss()
		take(model.PlainText(entry.Text))
	}}
	d = host.Show(title, 460, controls.Column(controls.Gap, entry, limit), save, shell.Offer{Label: i18n.T("Cancel")})
	entry.SetText(words.Clipped(suggestion, store.MaxNameRunes))
	k.Canvas.Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
