package session

import (
	"errors"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
)

// Playing is the game, with nothing asked about it. The modes under which play goes on embed it.
type Playing struct{ session *Session }

// Shown implements Mode.
func (p Playing) Shown() model.Position { return p.session.Game.Pegs() }

// InPlay implements Mode.
func (Playing) InPlay() bool { return true }

// Reason implements Mode.
func (Playing) Reason() *why.Case { return nil }

// TakesJumps implements Mode.
func (p Playing) TakesJumps() bool { return p.session.Game.Outcome() != model.Won }

// CanUndo implements Mode.
func (p Playing) CanUndo() bool { return p.session.Game.CanUndo() }

// CanRestart implements Mode.
func (p Playing) CanRestart() bool { return p.session.Game.Played() > 0 }

// CanAsk implements Mode.
func (p Playing) CanAsk(q Question) bool {
	s := p.session
	switch {
	case s.Game.Outcome() == model.Won:
		return false
	case q == AskShortest:
		return s.View.Rules().FewestMoves
	case q == AskMostPegs:
		return s.canSeekMostPegs()
	case q == AskMistake:
		return s.Game.Played() > 0
	}
	return true
}

func (p Playing) touch(h model.Hole) Event { return p.session.handle(h) }

func (p Playing) press() Event { return p.session.touchAtCursor() }

func (p Playing) play(j model.Jump) Event { return p.jump(j, func() {}) }

// jump plays in the game. After a legal jump, carryOn may enter another mode than Playing.
func (p Playing) jump(j model.Jump, carryOn func()) Event {
	s := p.session
	s.Score.StopClock()
	err := s.Game.Play(j)
	if refusal, refused := errors.AsType[*model.JumpError](err); refused {
		s.runClock()
		return Refused{Why: s.View.Refusal(*refusal)}
	}
	s.Score.Jumped()
	s.moved()
	carryOn()
	s.land(j)
	return p.wonOr(Jumped{Jump: j})
}

// wonOr turns the jump that has just won the game into Won.
func (p Playing) wonOr(e Event) Event {
	if jumped, is := e.(Jumped); is && p.session.Game.Outcome() == model.Won {
		return Won{Jump: jumped.Jump}
	}
	return e
}

func (p Playing) undo() Event { return p.travel(p.session.Game.Undo) }

func (p Playing) restart() Event { return p.travel(p.beginAgain) }

func (p Playing) beginAgain() {
	s := p.session
	if s.Game.Played() > 0 {
		s.newAttempt(store.Try{Unassisted: s.Score.Try().Unassisted})
	}
}

func (p Playing) ask(q Question) Event { return (&Answer{Playing: p, Question: q}).seek() }

func (p Playing) escape() Event {
	s := p.session
	if s.Hand.Holding {
		s.Hand.Holding = false
	} else {
		s.enter(p)
	}
	return Changed{}
}

func (Playing) pause() {}
