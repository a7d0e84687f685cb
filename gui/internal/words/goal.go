package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
)

// Target returns a puzzle's finish, with the hole that it comes to if the last peg must be a marked one that has a home.
func Target(p model.Puzzle) model.Finish {
	marks := p.Start.Marks()
	if p.Finish.Any() && len(marks) == 1 && marks[0].Bound {
		return model.Finish{Holes: model.SetOf(marks[0].Home)}
	}
	return p.Finish
}

// Finish names a puzzle's finish, for a list of facts.
func Finish(p model.Puzzle) string {
	f := Target(p)
	switch {
	case f.Any():
		return i18n.T("finish anywhere")
	case f.Stuck > 0:
		return i18n.T("get stuck with %d", f.Stuck)
	case f.Pegs() == 1:
		return i18n.T("finish on %v", p.Labels().Finish(f))
	}
	return i18n.T("finish on the %d ringed holes", f.Pegs())
}

// Goal tells the player what to leave, and what is special about any marked pegs.
func Goal(p model.Puzzle) string {
	marks := p.Start.Marks()
	switch {
	case marks == nil:
		return whatToLeave(p)
	case marks[0].Bound && Target(p).Pegs() > 1:
		return Sentences(whatToLeave(p), i18n.T("Each marked peg must end in the ring that has its sign."), markRule())
	}
	return Sentences(whatToLeave(p), markRule())
}

func whatToLeave(p model.Puzzle) string {
	f := Target(p)
	switch {
	case f.Any() && p.Start.HasMarks():
		return i18n.T("Leave only the marked peg.")
	case f.Any():
		return i18n.T("Leave one peg, anywhere.")
	case f.Stuck > 0:
		return i18n.N(f.Stuck, "Get stuck with exactly %d peg, so that no jump is left.", "Get stuck with exactly %d pegs, so that no jump is left.")
	case f.Pegs() == 1:
		return i18n.T("Leave one peg, on the ringed hole %v.", p.Labels().Finish(f))
	}
	return i18n.T("Leave pegs on the %d ringed holes, and nowhere else.", f.Pegs())
}

func markRule() string { return i18n.T("A marked peg cannot be jumped over.") }

func lineRule() string { return i18n.T("A peg jumps along the lines, and lands two holes away.") }
