package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
)

// Note explains an event at the hole where it happened, since that is where the player is looking.
func (v Voice) Note(e session.Event) scene.Note {
	switch e := e.(type) {
	case session.Refused:
		at := e.Why.Jump.To
		if e.Why.Fault == model.NoPeg {
			at = e.Why.Jump.From
		}
		if !v.view.Board().Holes().Has(at) {
			return scene.Note{}
		}
		return scene.Note{Text: v.Refusal(e.Why), At: at}
	case session.Blocked:
		return scene.Note{Text: i18n.T("The peg on %v has no jump.", v.Hole(e.Hole)), At: e.Hole}
	}
	return scene.Note{}
}

// Event says what happened, where neither the board nor a note on it shows that.
func (v Voice) Event(e session.Event) string {
	switch e := e.(type) {
	case session.Refused:
		if v.Note(e).Text == "" {
			return v.Refusal(e.Why)
		}
	case session.Slipped:
		return v.Slip(e.Jump)
	case session.SetAside:
		return i18n.T("Your other game is kept under Boards, Unfinished.")
	case session.LineDeleted:
		return i18n.T("The line is deleted. Undo brings it back.")
	case session.Irreversible:
		return i18n.T("Only a puzzle that can be won can be played in reverse.")
	case session.Stopped:
		return i18n.T("The search was stopped.")
	}
	return ""
}
