package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
)

// Event says what happened, where the board does not show that by itself.
func (v Voice) Event(e session.Event) string {
	switch e := e.(type) {
	case session.Refused:
		return v.Refusal(e.Why)
	case session.Blocked:
		return i18n.T("The peg on %v has no jump.", e.Hole)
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
