package words

import (
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Teach words plans and reasons in the player's language.
var Teach = teach.Words{T: i18n.T, N: i18n.N, Language: i18n.Code}

// Case says why a position is lost or undecided, in the words for the picture on the board.
func (v Voice) Case(c *why.Case) string {
	r, found := c.Reason()
	switch {
	case !found && c.Result.Verdict == solver.Impossible:
		text := i18n.T("There is no simple picture for this one. Every line of play was tried or ruled out, and none wins.")
		if c.Salvage != nil {
			return Sentences(text, v.Salvage(c.Salvage), i18n.T("Flags mark the pegs that it leaves."))
		}
		return text
	case !found:
		return Reason(c.Result, c.Limits)
	case len(c.Reasons) > 1:
		return Sentences(i18n.T("Reason %d of %d:", c.Shown+1, len(c.Reasons)), v.reason(c.Puzzle, r))
	}
	return v.reason(c.Puzzle, r)
}

// Lesson returns a lesson's heading.
func Lesson(l *course.Lesson) string { return i18n.T("%d. %s", l.Number, i18n.Text(l.Title)) }

// Guide tells the player what to do in practice.
func Guide(g session.Guide) string {
	switch g {
	case session.BlockOnly:
		return i18n.T("Only the block is shown. Hint shows the next jump.")
	case session.FromMemory:
		return i18n.T("Play the steps from memory. Hint shows the block.")
	default:
		return i18n.T("Click the ringed peg, then the hole that the arrow points to.")
	}
}

// Practised says how a round of practice went.
func Practised(p session.Practice) string {
	switch {
	case p.Slips+p.Peeks == 0:
		return i18n.T("Not one slip.")
	case p.Peeks == 0:
		return i18n.N(p.Slips, "You made %d slip.", "You made %d slips.")
	case p.Slips == 0:
		return i18n.N(p.Peeks, "You needed %d hint.", "You needed %d hints.")
	}
	return i18n.T("Slips: %d. Hints: %d.", p.Slips, p.Peeks)
}
