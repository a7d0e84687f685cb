package words

import (
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// VoiceOf returns the voice of a way of playing a puzzle.
func VoiceOf(view session.View, p model.Puzzle) Voice {
	ordinary := forwards{p}
	if reversed, is := view.(session.Reversed); is {
		return Voice{backwards{ordinary, reversed}, view, p}
	}
	return Voice{ordinary, view, p}
}

// backwards is the phrases of reverse play, where they are not the ordinary ones.
type backwards struct {
	forwards
	view session.Reversed
}

func reverseRule() string {
	return i18n.T("A peg jumps over an empty hole, and leaves a new peg there.")
}

func (backwards) Name(name string) string { return i18n.T("%s, in reverse", name) }

func (v backwards) Introduction(string) string {
	if v.view.RingsEmptyHoles(v.puzzle.Finish) {
		return Sentences(reverseRule(), i18n.T("Fill every hole that has no ring."))
	}
	return Sentences(reverseRule(), i18n.T("End with a peg on each ringed hole, and nowhere else."))
}

func (v backwards) Standing(pegs int) string { return Pegs(v.view.Count(pegs)) }

func (backwards) Finish() string { return "" }

func (v backwards) End(left model.Position) (heading, text string) {
	return stuck(v.view.Count(left.Len()))
}

func (v backwards) Refusal(e model.JumpError) string {
	if e.Fault == model.NothingToJump {
		return i18n.T("The hole %v must be empty, to be jumped over.", v.hole(e.Over))
	}
	return v.forwards.Refusal(e)
}

func (backwards) Step(s teach.Step) string {
	switch s.Shape {
	case teach.Three:
		return i18n.T("Fill a line of three")
	case teach.Six:
		return i18n.T("Fill a block of six")
	case teach.L:
		return i18n.T("Fill an L")
	default:
		return i18n.N(len(s.Jumps), "Make %d jump", "Make %d jumps")
	}
}

func (v backwards) Advice(s teach.Step) string {
	if s.Shape == teach.Move {
		return reverseRule()
	}
	_, task := v.Task(s)
	return task
}

func (v backwards) Task(s teach.Step) (heading, task string) {
	if s.Shape == teach.Move {
		return v.Step(s), i18n.T("Jump over the outlined holes.")
	}
	return v.Step(s), i18n.T("Fill the outlined holes, and leave the rest as they are.")
}

// reason has no parity to word: a puzzle is played in reverse only if it can be won.
func (backwards) reason(p model.Puzzle, r teach.Reason) string {
	have, needed := r.Weigh(p.Start.Set), r.Weigh(p.Finish.Holes)
	switch {
	case r.Kind == teach.Stranded:
		return i18n.T("A hole with a warning sign can never be filled again, and the finish needs a peg in it.")
	case r.Numbered():
		return i18n.T("The numbers are points. An empty hole scores its number, or 0 if there is none. "+
			"They are set so that no jump raises the score. Your empty holes score %d, but the finish scores %d, "+
			"so you can never get there.", have, needed)
	}
	return i18n.T("Count the shaded holes that are empty. No jump adds to that. "+
		"The finish needs %d, and you have %d, so you can never get there.", needed, have)
}

func (backwards) trap(model.Puzzle, model.Set) string {
	return i18n.T("However you play on, a hole with a warning sign stays empty.")
}
