package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// Finish names a puzzle's finish, for a list of facts.
func Finish(p model.Puzzle) string {
	f := teach.Target(p)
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
		return Teach.Leave(p)
	case marks[0].Bound && teach.Target(p).Pegs() > 1:
		return Sentences(Teach.Leave(p), i18n.T("Each marked peg must end in the ring that has its sign."), markRule())
	}
	return Sentences(Teach.Leave(p), markRule())
}

func markRule() string { return i18n.T("A marked peg cannot be jumped over.") }

func lineRule() string { return i18n.T("A peg jumps along the lines, and lands two holes away.") }
