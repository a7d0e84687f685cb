package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Voice words a game as the player sees it. VoiceOf makes one.
type Voice struct {
	Phrases
	view session.View
}

// Phrases are the sentences that differ with the way of playing.
type Phrases interface {
	// Name returns what a puzzle is called.
	Name(name string) string
	// Introduction says what a puzzle with this description is, and what to end with.
	Introduction(about string, f model.Finish) string
	// Standing counts the pegs on the board, of which the game has so many.
	Standing(pegs int) string
	// Finish names the finish for a list of facts, or is empty if that needs a sentence.
	Finish(model.Finish) string
	// End heads and describes a game that has ended with no win.
	End(p model.Puzzle, left model.Position) (heading, text string)
	// Instruction tells the player to make a jump, which is given as it is seen.
	Instruction(seen model.Jump) string
	// Refusal says which rule a jump breaks, as it is seen.
	Refusal(model.JumpError) string
	// Step returns a step's heading, and Advice says how to make it.
	Step(teach.Step) string
	Advice(teach.Step) string
	// Task sets a step without giving its jumps away.
	Task(teach.Step) (heading, task string)

	reason(model.Puzzle, teach.Reason) string
	trap(model.Puzzle, model.Set) string
}

// Ordinary returns the voice of a puzzle that is played forwards.
func Ordinary(p model.Puzzle) Voice { return VoiceOf(session.ViewOf(p, nil)) }

// Chain writes one peg's jumps.
func (v Voice) Chain(jumps ...model.Jump) string { return Chain(v.view.Jumps(jumps)...) }

// Count counts the pegs that are seen, when the game has so many.
func (v Voice) Count(pegs int) string { return Pegs(v.view.Count(pegs)) }

// Goal tells the player what to end with.
func (v Voice) Goal(f model.Finish) string { return v.Introduction("", f) }

// Ending says in a word or two how a line ended.
func (v Voice) Ending(outcome model.Outcome, pegs int) string {
	seen := v.view.Count(pegs)
	switch outcome {
	case model.Won:
		return i18n.T("won")
	case model.NearMiss:
		return i18n.T("near miss")
	case model.Stuck:
		return i18n.N(seen, "stuck with %d", "stuck with %d")
	default:
		return i18n.N(seen, "left at %d peg", "left at %d pegs")
	}
}

// Slip says that a jump in a replay was wrong.
func (v Voice) Slip(j model.Jump) string {
	return i18n.T("%s does not come next, so it is taken back. Try another jump.", v.Chain(j))
}

// Salvage says how near a lost game can still come.
func (v Voice) Salvage(best *solver.Salvage) string {
	seen := v.view.Count(best.Pegs)
	if best.Proved {
		return i18n.N(seen, "The best you can do is to end with %d peg.", "The best you can do is to end with %d pegs.")
	}
	return i18n.N(seen,
		"You can still end with %d peg. There may be a better ending.",
		"You can still end with %d pegs. There may be a better ending.")
}

// forwards is the phrases of the ordinary game.
type forwards struct{ board model.Board }

func (forwards) Name(name string) string { return name }

func (forwards) Introduction(about string, f model.Finish) string { return Sentences(about, Goal(f)) }

func (forwards) Standing(pegs int) string { return i18n.N(pegs, "%d peg left", "%d pegs left") }

func (forwards) Finish(f model.Finish) string { return Finish(f) }

func (forwards) End(p model.Puzzle, left model.Position) (heading, text string) {
	if p.Outcome(left) == model.NearMiss {
		return i18n.T("A near miss"), i18n.T("One peg is left, but on %v and not on %v.", left, p.Finish)
	}
	return stuck(left.Len())
}

func stuck(pegs int) (heading, text string) {
	return i18n.N(pegs, "Stuck with %d peg", "Stuck with %d pegs"), i18n.T("No jumps are left.")
}

func (v forwards) Instruction(j model.Jump) string {
	return i18n.T("Jump from %v over %v to %v.", j.From, v.board.Over(j), j.To)
}

func (v forwards) Refusal(e model.JumpError) string {
	j := e.Jump
	across, down := max(j.To.Col-j.From.Col, j.From.Col-j.To.Col), max(j.To.Row-j.From.Row, j.From.Row-j.To.Row)
	switch {
	case e.Fault == model.OffBoard:
		return i18n.T("%v and %v are not both holes of this board.", j.From, j.To)
	case e.Fault == model.NoPeg:
		return i18n.T("There is no peg on %v.", j.From)
	case e.Fault == model.HoleTaken:
		return i18n.T("The hole %v is taken.", j.To)
	case e.Fault == model.NothingToJump:
		return i18n.T("There is nothing to jump over on %v.", e.Over)
	case e.Fault == model.AlreadyWon:
		return i18n.T("The game is already won.")
	case across == down && v.board.Lattice() == model.Square:
		return i18n.T("Pegs do not jump diagonally here.")
	}
	return i18n.T("A peg jumps in a straight line, and lands two holes away.")
}

func (v forwards) Step(s teach.Step) string { return Teach.Step(v.board, s) }

func (v forwards) Advice(s teach.Step) string { return Teach.Advice(v.board, s) }

func (v forwards) Task(s teach.Step) (heading, task string) {
	if s.Shape == teach.Move {
		return i18n.T("Move the starred peg"), i18n.T("It can take the outlined pegs.")
	}
	return v.Step(s), i18n.T("Clear the outlined pegs, and leave the rest as they are. The starred peg helps.")
}

func (forwards) reason(p model.Puzzle, r teach.Reason) string { return Teach.Reason(p, r) }

func (forwards) trap(p model.Puzzle, holes model.Set) string { return Teach.Trap(p, holes) }
