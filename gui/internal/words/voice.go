package words

import (
	"pegsolitaire/gui/internal/art"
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
	// puzzle says what is to be left, and what the holes are called.
	puzzle model.Puzzle
}

// Phrases are the sentences that differ with the way of playing.
type Phrases interface {
	// Name returns what a puzzle is called.
	Name(name string) string
	// Introduction says what a puzzle with this description is, and what to end with.
	Introduction(about string) string
	// Standing counts the pegs on the board, of which the game has so many.
	Standing(pegs int) string
	// Finish names the finish for a list of facts, or is empty if that needs a sentence.
	Finish() string
	// End heads and describes a game that has ended with no win.
	End(left model.Position) (heading, text string)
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
func Ordinary(p model.Puzzle) Voice { return VoiceOf(session.ViewOf(p, nil), p) }

// Chain writes one peg's jumps.
func (v Voice) Chain(jumps ...model.Jump) string {
	return Chain(v.puzzle.Labels(), v.view.Jumps(jumps)...)
}

// Hole returns what a hole is called.
func (v Voice) Hole(h model.Hole) string { return v.puzzle.Labels().Hole(h) }

// Count counts the pegs that are seen, when the game has so many.
func (v Voice) Count(pegs int) string { return Pegs(v.view.Count(pegs)) }

// Goal tells the player what to end with.
func (v Voice) Goal() string { return v.Introduction("") }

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
	if v.puzzle.Finish.Stuck > 1 {
		return MostPegs(best)
	}
	seen := v.view.Count(best.Pegs)
	if best.Proved {
		return i18n.N(seen, "The best you can do is to end with %d peg.", "The best you can do is to end with %d pegs.")
	}
	return i18n.N(seen,
		"You can still end with %d peg. There may be a better ending.",
		"You can still end with %d pegs. There may be a better ending.")
}

// MostPegs says how many pegs can be left with no jump.
func MostPegs(best *solver.Salvage) string {
	if best.Proved {
		return i18n.N(best.Pegs, "From here, you can get stuck with at most %d peg.", "From here, you can get stuck with at most %d pegs.")
	}
	return i18n.N(best.Pegs,
		"You can still end with %d peg. There may be a better ending.",
		"You can still end with %d pegs. There may be a better ending.")
}

// forwards is the phrases of the ordinary game.
type forwards struct{ puzzle model.Puzzle }

func (v forwards) hole(h model.Hole) string { return v.puzzle.Labels().Hole(h) }

// shown returns a position of the game as the board now lies, which may be otherwise than when it was judged.
func (v forwards) shown(p model.Puzzle) model.Puzzle {
	p.Display = v.puzzle.Display
	return p
}

func (forwards) Name(name string) string { return name }

func (v forwards) Introduction(about string) string { return Sentences(about, Goal(v.puzzle)) }

func (forwards) Standing(pegs int) string { return i18n.N(pegs, "%d peg left", "%d pegs left") }

func (v forwards) Finish() string { return Finish(v.puzzle) }

func (v forwards) End(left model.Position) (heading, text string) {
	p := v.puzzle
	if p.Outcome(left) == model.NearMiss {
		at := p.Labels().Holes(left.Set)[0]
		return i18n.T("A near miss"), i18n.T("One peg is left, but on %v and not on %v.", at, p.Labels().Finish(lastHole(p.From(left))))
	}
	heading, text = stuck(left.Len())
	if !p.Reversible() {
		text = Sentences(text, Goal(p))
	}
	return heading, text
}

// lastHole returns where the last peg should have ended: on its home if it is not there, and otherwise on the finish.
func lastHole(p model.Puzzle) model.Finish {
	for _, m := range p.Start.Marks() {
		if m.Bound && m.At != m.Home {
			return model.Finish{Holes: model.SetOf(m.Home)}
		}
	}
	return p.Finish
}

func stuck(pegs int) (heading, text string) {
	return i18n.N(pegs, "Stuck with %d peg", "Stuck with %d pegs"), i18n.T("No jumps are left.")
}

func (v forwards) Instruction(j model.Jump) string {
	return i18n.T("Jump from %v over %v to %v.", v.hole(j.From), v.hole(v.puzzle.Board.Over(j)), v.hole(j.To))
}

func (v forwards) Refusal(e model.JumpError) string {
	j := e.Jump
	across := max(j.To.Col-j.From.Col, j.From.Col-j.To.Col)
	down := max(j.To.Row-j.From.Row, j.From.Row-j.To.Row)
	switch {
	case e.Fault == model.OffBoard:
		return i18n.T("%v and %v are not both holes of this board.", v.hole(j.From), v.hole(j.To))
	case e.Fault == model.NoPeg:
		return i18n.T("There is no peg on %v.", v.hole(j.From))
	case e.Fault == model.HoleTaken:
		return i18n.T("The hole %v is taken.", v.hole(j.To))
	case e.Fault == model.NothingToJump:
		return i18n.T("There is nothing to jump over on %v.", v.hole(e.Over))
	case e.Fault == model.AlreadyWon:
		return i18n.T("The game is already won.")
	case e.Fault == model.OverMark:
		return markRule()
	case e.Fault == model.AcrossCut:
		return i18n.T("No peg can pass the white bar.")
	case !v.puzzle.Board.Regular() || art.Slanted(v.puzzle):
		return lineRule()
	case across == down && v.puzzle.Board.Lattice() == model.Square:
		return i18n.T("Pegs do not jump diagonally here.")
	}
	return i18n.T("A peg jumps in a straight line, and lands two holes away.")
}

func (v forwards) Step(s teach.Step) string { return Teach.Step(v.puzzle, s) }

func (v forwards) Advice(s teach.Step) string { return Teach.Advice(v.puzzle, s) }

func (v forwards) Task(s teach.Step) (heading, task string) {
	if s.Shape == teach.Move {
		return i18n.T("Move the starred peg"), i18n.T("It can take the outlined pegs.")
	}
	return v.Step(s), i18n.T("Clear the outlined pegs, and leave the rest as they are. The starred peg helps.")
}

func (v forwards) reason(p model.Puzzle, r teach.Reason) string { return Teach.Reason(v.shown(p), r) }

func (v forwards) trap(p model.Puzzle, holes model.Set) string { return Teach.Trap(v.shown(p), holes) }
