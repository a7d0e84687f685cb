package editor

import (
	"errors"

	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/myboards"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Title names the drawing and the file that Save will write, and says whether there is anything to write.
func (e *Screen) Title() (subject, file string, unsaved bool) {
	p, _ := e.draft.Puzzle() // an empty sheet has a name too
	subject, _ = words.Described(p)
	target := e.draft.Target()
	return subject, target.File, e.draft.Unsaved || target.New
}

// Document implements files.Editing.
func (e *Screen) Document() (pegfile.Document, error) { return e.draft.Document() }

// Save implements files.Editing.
func (e *Screen) Save() { e.saveBy(draft.IfUnchanged) }

func (e *Screen) saveBy(how draft.Saving) {
	if e.refuseUnready() {
		return
	}
	before, _ := e.draft.Source()
	err := e.draft.Save(how)
	if !errors.Is(err, store.ErrChanged) {
		e.report(before, err)
		return
	}
	shell.Confirm(e.host, i18n.T("The board has changed"), e.host.Kit().Prose(words.BoardFailure(err)),
		shell.Offer{Label: i18n.T("Keep both"), Run: func() { e.saveBy(draft.AsNewBoard) }},
		shell.Offer{Label: i18n.T("Replace"), Run: func() { e.saveBy(draft.Regardless) }})
}

// SaveAs implements files.Editing. Like Save, it writes to My boards.
func (e *Screen) SaveAs() {
	if e.refuseUnready() {
		return
	}
	p, _ := e.draft.Puzzle()
	suggestion, _ := words.Described(p)
	if !e.draft.Target().New {
		suggestion = myboards.NameOfCopy(p)
	}
	myboards.AskName(e.host, i18n.T("Save as a new board in My boards"), i18n.T("Save"), suggestion, func(name string) {
		before, _ := e.draft.Source()
		e.report(before, e.draft.SaveAs(name))
	})
}

// refuseUnready says why the drawing is no board yet, if it is none.
func (e *Screen) refuseUnready() (refused bool) {
	_, err := e.draft.Puzzle()
	if len(e.draft.Sheet.Places) == 0 {
		e.host.Say(i18n.T("Click the dots to make holes."))
	} else if err != nil {
		shell.Tell(e.host, i18n.T("Not ready yet"), words.Sentences(flawText(err), i18n.T("Your drawing is kept in the editor.")))
	}
	return err != nil
}

// report says how a save went. before is the board that the drawing came from, if any.
func (e *Screen) report(before store.Board, err error) {
	now, _ := e.draft.Source()
	switch {
	case err != nil:
		shell.Tell(e.host, i18n.T("That could not be saved"), words.BoardFailure(err))
	case e.draft.InPack():
		e.host.Say(i18n.T("Saved %s.", model.PlainText(e.draft.Target().File)))
	case before.ID != "" && before.ID != now.ID:
		e.host.Say(i18n.T("Saved as a new board. “%s” is as it was.", shortName(before)))
	default:
		e.host.Say(i18n.T("Saved in My boards."))
	}
}

func shortName(b store.Board) string {
	const most = 24 // what the status line has room for
	name, _ := words.Described(b.Document.Puzzle)
	return words.Clipped(name, most)
}
