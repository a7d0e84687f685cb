package session

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
)

// Mode is what the board is showing: Playing, *Answer, *Mistake, *Choice or *Replay.
// What a mode knows lives in it, and goes with it.
type Mode interface{ shown(*Session) model.Set }

// Playing is the game, with nothing asked about it.
type Playing struct{}

func (Playing) shown(s *Session) model.Set { return s.Game.Pegs() }

// Mode returns what the board is showing.
func (s *Session) Mode() Mode { return s.mode }

// Shown returns the position on the screen.
func (s *Session) Shown() model.Set { return s.mode.shown(s) }

// Answer returns the question on show, or nil.
func (s *Session) Answer() *Answer {
	a, _ := s.mode.(*Answer)
	return a
}

// Choice returns the choice that is being made, or nil.
func (s *Session) Choice() *Choice {
	c, _ := s.mode.(*Choice)
	return c
}

// Replay returns the replay on show, or nil.
func (s *Session) Replay() *Replay {
	r, _ := s.mode.(*Replay)
	return r
}

// InPlay reports whether the board shows the game.
func (s *Session) InPlay() bool { return s.Replay() == nil && s.Choice() == nil }

// enter is the one way to change the mode. It ends the work of the last one.
func (s *Session) enter(mode Mode) {
	for _, task := range s.modeTasks {
		task.Drop()
	}
	s.pause()
	s.mode, s.Hand.Holding = mode, false
	if s.Replay() != nil {
		s.Analysis.Visible = false
	}
	s.runClock(true)
}

// Task returns a task that is dropped by any change of position or mode.
func (s *Session) Task() *job.Task {
	task := s.config.Jobs.Task()
	s.modeTasks = append(s.modeTasks, task)
	return task
}

// Escape backs out of the first of these that applies: a search, a peg held in
// a replay, practice, the replay, a choice, the analysis, the held peg, an answer.
func (s *Session) Escape() {
	switch r := s.Replay(); {
	case s.Searching():
		s.Stop()
		return
	case r != nil && s.Hand.Holding:
		s.Hand.Holding = false
	case r != nil && r.Practising() && r.Answer != nil && r.Source != FromSalvage:
		s.pause()
		r.Practice = Practice{}
	case r != nil && r.Source == FromSalvage:
		s.enter(r.Answer)
	case s.Choice() != nil && s.Choice().Doubt != nil:
		s.dwelling.Drop()
		s.Choice().Doubt = nil
	case !s.InPlay():
		s.enter(Playing{})
	case s.Analysis.Counting() || s.Analysis.Comparing():
		s.Analysis.stop()
	case s.Hand.Holding:
		s.Hand.Holding = false
	default:
		s.enter(Playing{})
	}
	s.end(Changed{})
}
