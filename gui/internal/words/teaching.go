package words

import (
	"strings"

	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Teach words plans and reasons in the player's language.
var Teach = teach.Words{T: i18n.T, N: i18n.N, Language: i18n.Code}

// Case says why a position is lost or undecided, in the words for the picture on the board.
func (v Voice) Case(c *why.Case) string {
	proof, proving := c.Proof()
	stranded, isStranded := c.Stranded()
	switch {
	case c.Result.Verdict != solver.Impossible:
		return Reason(c.Result, c.Limits)
	case proving && len(c.Proofs()) > 1:
		return Sentences(i18n.T("Reason %d of %d:", c.Proving, len(c.Proofs())), v.reason(c.Puzzle, proof))
	case proving:
		return v.reason(c.Puzzle, proof)
	case isStranded:
		return v.reason(c.Puzzle, stranded)
	case c.Trap.Len() > 0:
		return v.trap(c.Puzzle, c.Trap)
	case c.Salvage == nil:
		return i18n.T("Looking for the best ending…")
	case !c.EndingTells():
		return v.shortfall(c)
	}
	return Sentences(v.shortfall(c), i18n.T("The flags show where the best play ends. Press Show me to watch it."))
}

// shortfall says how far a lost game's best ending is from the finish.
func (v Voice) shortfall(c *why.Case) string {
	best := c.Salvage
	switch {
	case c.Puzzle.Finish.Stuck > best.Pegs && best.Proved:
		return MostPegs(best)
	case !v.view.Rules().Captures || c.Puzzle.Finish.Pegs() > 1:
		return i18n.T("However you play on, the pegs never end as the finish asks.")
	case best.Pegs == 1:
		return i18n.T("You can get down to one peg, but it never ends on the finish.")
	case best.Proved:
		return i18n.N(best.Pegs, "However you play on, at least %d peg is left.", "However you play on, at least %d pegs are left.")
	}
	return v.Salvage(best)
}

// Harm says in one sentence what a losing jump did, from the case against the position after it. It is empty until that is known.
func (v Voice) Harm(c *why.Case) string {
	_, stranded := c.Stranded()
	doomed := c.Doomed()
	best := c.Salvage
	holes := strings.Join(v.puzzle.Labels().Holes(doomed), ", ")
	switch {
	case doomed.Len() == 0 && best == nil:
		return ""
	case len(c.Puzzle.Board.Jumps(c.Puzzle.Start)) == 0:
		return i18n.T("After it, no peg can jump at all.")
	case !v.view.Rules().Captures:
	case stranded && c.Culprits() != doomed:
		return i18n.N(doomed.Len(), "It cut off %d peg, which can never move or be jumped again.",
			"It cut off %d pegs, which can never move or be jumped again.")
	case stranded && doomed.Len() == 1:
		return i18n.T("It cut off the peg on %s, which can never move or be jumped again.", holes)
	case stranded:
		return i18n.T("It cut off the pegs on %s, which can never move or be jumped again.", holes)
	case doomed.Len() == 1:
		return i18n.T("After it, a peg is always left behind on %s.", holes)
	case doomed.Len() > 1:
		return i18n.T("After it, a peg is always left behind on one of these holes: %s.", holes)
	case best.Proved && best.Pegs > 1 && c.Puzzle.Finish.Pegs() == 1:
		return i18n.N(best.Pegs, "After it, at least %d peg is always left.", "After it, at least %d pegs are always left.")
	}
	return i18n.T("After it, the pegs can no longer end on the finish.")
}

// CueTask is Task for a step that is under way. It speaks of the star only while that is on the board.
func (v Voice) CueTask(c coach.Cue) (heading, task string) {
	heading, task = v.Task(c.Step)
	_, starred := c.Step.HelperAfter(v.view.Board(), c.Made)
	if c.Step.Shape != teach.Move && v.view.Rules().Helpers && !starred {
		task = i18n.T("Clear the outlined pegs, and end with a peg in the white ring.")
	}
	return heading, task
}

// Chant returns the words for each jump of a block, in the order that the player has taken.
// A jump that has no word goes by its holes. If secret, one to come is not given away,
// unless the player has strayed from the way that they know.
func (v Voice) Chant(c coach.Cue, secret bool) (chant []string) {
	if !v.view.Rules().Helpers {
		return nil
	}
	for i, call := range c.Step.Chant() {
		switch {
		case call != teach.Unnamed:
			chant = append(chant, Teach.Call(call))
		case secret && !c.OwnWay && i >= c.Made:
			chant = append(chant, "?")
		default:
			chant = append(chant, v.Chain(c.Step.Jumps[i]))
		}
	}
	return chant
}

// Recital returns the chant of a plan that is learned by its numbers, of which so many steps are made.
func (v Voice) Recital(steps []teach.Step, made int, secret bool) (chant []string) {
	for i, step := range steps {
		if secret && i >= made {
			chant = append(chant, "?")
		} else {
			chant = append(chant, v.Chain(step.Jumps...))
		}
	}
	return chant
}

// Lesson returns a lesson's heading.
func Lesson(l *course.Lesson) string { return i18n.T("%d. %s", l.Number, i18n.Text(l.Title)) }

// Agenda says what is due for review.
func Agenda(a course.Agenda) string {
	var due []string
	for _, s := range a.Courses {
		due = append(due, i18n.Text(s.Title))
	}
	if len(a.Mistakes) > 0 {
		due = append(due, i18n.N(len(a.Mistakes), "%d mistake", "%d mistakes"))
	}
	return i18n.T("To review: %s", strings.Join(due, ", "))
}

// NextReview says when a course comes back.
func NextReview(days int) string {
	if days <= 0 {
		return ""
	}
	if days == 1 {
		return i18n.T("Come back tomorrow for a short review.")
	}
	return i18n.N(days, "Come back in %d day for a short review.", "Come back in %d days for a short review.")
}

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
