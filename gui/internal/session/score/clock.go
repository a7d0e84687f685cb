package score

import (
	"time"

	"pegsolitaire/model"
)

// clock times the attempt on the board. Nothing ticks: time is added when it stops.
type clock struct {
	running bool
	since   time.Time
}

// StopClock must be called before the attempt changes.
func (s *Score) StopClock() {
	if s.clock.running {
		s.try().Elapsed += s.config.Now().Sub(s.clock.since)
	}
	s.clock.running = false
}

// StartClock runs the clock, if the game is under way.
func (s *Score) StartClock() {
	s.StopClock()
	begun := s.game.Tree.Played() > 0 || s.try().Elapsed > 0
	s.clock = clock{running: begun && s.game.Tree.Outcome() == model.Playing, since: s.config.Now()}
}

// Timing reports whether the clock is running.
func (s *Score) Timing() bool { return s.clock.running }

// Elapsed returns the time that the attempt on the board has taken so far.
func (s *Score) Elapsed() time.Duration {
	if s.clock.running {
		return s.try().Elapsed + s.config.Now().Sub(s.clock.since)
	}
	return s.try().Elapsed
}
