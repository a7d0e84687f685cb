package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Voice words a game as the player sees it, which in reverse play is with pegs and empty holes swapped.
type Voice struct{ session.View }

// Chain writes one peg's jumps.
func (v Voice) Chain(jumps ...model.Jump) string { return Chain(v.Jumps(jumps)...) }

// Seen returns how many pegs are seen, when the game has so many.
func (v Voice) Seen(pegs int) int {
	if v.Reversed {
		return v.Board.Holes().Len() - pegs
	}
	return pegs
}

// Count counts the pegs that are seen.
func (v Voice) Count(pegs int) string { return Pegs(v.Seen(pegs)) }

// Goal tells the player what to end with.
func (v Voice) Goal(f model.Finish) string {
	if !v.Reversed {
		return Goal(f)
	}
	goal := i18n.T("End with a peg on each ringed hole, and nowhere else.")
	if _, empty := v.Rings(f); empty {
		goal = i18n.T("Fill every hole that has no ring.")
	}
	return Sentences(i18n.T("A peg jumps over an empty hole, and leaves a new peg there."), goal)
}

// Ending says in a word or two how a line ended.
func (v Voice) Ending(outcome model.Outcome, pegs int) string {
	switch pegs = v.Seen(pegs); outcome {
	case model.Won:
		return i18n.T("won")
	case model.NearMiss:
		return i18n.T("near miss")
	case model.Stuck:
		return i18n.N(pegs, "stuck with %d", "stuck with %d")
	default:
		return i18n.N(pegs, "left at %d peg", "left at %d pegs")
	}
}

// Refusal says which rule a jump breaks.
func (v Voice) Refusal(e model.JumpError) string {
	if v.Reversed {
		switch e.Jump = v.Jump(e.Jump); e.Fault {
		case model.NothingToJump:
			return i18n.T("The hole %v must be empty, to be jumped over.", e.Jump.Over())
		case model.NoPeg:
			e.Fault = model.HoleTaken
		case model.HoleTaken:
			e.Fault = model.NoPeg
		default:
		}
	}
	return refusal(e)
}

// Slip says that a jump in a replay was wrong.
func (v Voice) Slip(j model.Jump) string {
	return i18n.T("%s is not part of this step, so it is taken back. Try another jump.", v.Chain(j))
}

// Step returns a step's heading.
func (v Voice) Step(s teach.Step) string {
	switch {
	case !v.Reversed:
		return Teach.Step(v.Board, s)
	case s.Shape == teach.Three:
		return i18n.T("Fill a line of three")
	case s.Shape == teach.Six:
		return i18n.T("Fill a block of six")
	case s.Shape == teach.L:
		return i18n.T("Fill an L")
	}
	return i18n.N(len(s.Jumps), "Make %d jump", "Make %d jumps")
}

// Advice says how to make a step.
func (v Voice) Advice(s teach.Step) string {
	if v.Reversed && s.Shape == teach.Move {
		return i18n.T("A peg jumps over an empty hole, and leaves a new peg there.")
	} else if v.Reversed {
		_, task := v.Task(s)
		return task
	}
	return Teach.Advice(v.Board, s)
}

// Task sets a step without giving its jumps away.
func (v Voice) Task(s teach.Step) (heading, task string) {
	switch {
	case v.Reversed && s.Shape == teach.Move:
		return v.Step(s), i18n.T("Jump over the outlined holes.")
	case v.Reversed:
		return v.Step(s), i18n.T("Fill the outlined holes, and leave the rest as they are.")
	case s.Shape == teach.Move:
		return i18n.T("Move the starred peg"), i18n.T("It can take the outlined pegs.")
	}
	return v.Step(s), i18n.T("Clear the outlined pegs, and leave the rest as they are. The starred peg helps.")
}

// reason words a reason. A puzzle is played in reverse only if it can be won, so parity never rules it out.
func (v Voice) reason(p model.Puzzle, r teach.Reason) string {
	have, needed := r.Weigh(p.Start), r.Weigh(p.Finish.Holes)
	switch {
	case !v.Reversed:
		return Teach.Reason(p, r)
	case r.Kind == teach.Stranded:
		return i18n.T("A hole with a red ring can never be filled again, and the finish needs a peg in it.")
	case r.Numbered():
		return i18n.T("Add up the numbers on the empty holes. No jump adds to that. The finish needs %d, and you have %d.", needed, have)
	}
	return i18n.T("Count the shaded holes that are empty. No jump adds to that. The finish needs %d, and you have %d.", needed, have)
}

// Salvage says how near a lost game can still come.
func (v Voice) Salvage(best *solver.Salvage) string {
	if best.Proved {
		return i18n.N(v.Seen(best.Pegs), "The best that is left ends with %d peg; that is proved.", "The best that is left ends with %d pegs; that is proved.")
	}
	return i18n.N(v.Seen(best.Pegs), "The best line found ends with %d peg; a better one may exist.", "The best line found ends with %d pegs; a better one may exist.")
}

// Name returns a puzzle's name.
func (v Voice) Name(name string) string {
	if v.Reversed {
		return i18n.T("%s, in reverse", name)
	}
	return name
}
