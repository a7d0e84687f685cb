package session

import (
	"time"

	"pegsolitaire/model"
)

const stepTime = 900 * time.Millisecond

// Source is where a replay's jumps came from.
type Source uint8

// The sources.
const (
	FromSolver Source = iota
	FromSalvage
	FromFile
	FromEngine
)

// Replay is the mode of a line of jumps on show. It leaves the game alone.
type Replay struct {
	// Before leads from the puzzle's start to the replay's: it is the game's jumps, or none.
	Before []model.Jump
	Jumps  []model.Jump
	Played int // how many of them
	Source Source
	// Answer is the question that led to it, if one did.
	Answer *Answer

	positions []model.Set
	stop      func() // of the timer for the next jump, while it plays by itself
}

func (r *Replay) shown(*Session) model.Set { return r.positions[r.Played] }

// Start returns the first position.
func (r *Replay) Start() model.Set { return r.positions[0] }

// End returns the last position.
func (r *Replay) End() model.Set { return r.positions[len(r.Jumps)] }

// Playing reports whether it is playing by itself.
func (r *Replay) Playing() bool { return r.stop != nil }

func (s *Session) newReplay(jumps []model.Jump, source Source) *Replay {
	return &Replay{Before: s.Game.Jumps(), Jumps: jumps, Source: source, positions: positionsOf(s.Puzzle().From(s.Game.Pegs()), jumps)}
}

// ShowLine replays legal jumps from the position on the board.
func (s *Session) ShowLine(jumps []model.Jump, source Source) {
	s.enter(s.newReplay(jumps, source))
	s.end(Changed{})
}

// Watch replays a move list that was read from the position on the board or, if
// fromStart is set, from the start.
func (s *Session) Watch(jumps []model.Jump, fromStart bool) {
	if !fromStart {
		s.ShowLine(jumps, FromFile)
		return
	}
	s.enter(&Replay{Jumps: jumps, Source: FromFile, positions: positionsOf(s.Puzzle(), jumps)})
	s.end(Changed{})
}

func (s *Session) pause() {
	if r := s.Replay(); r != nil && r.Playing() {
		r.stop()
		r.stop = nil
	}
}

// Seek pauses the replay after so many jumps, or at the nearest end.
func (s *Session) Seek(played int) { s.end(s.seek(played)) }

func (s *Session) seek(played int) Event {
	r := s.Replay()
	if r == nil {
		return Adjusted{}
	}
	s.pause()
	from := r.Played
	r.Played = max(0, min(played, len(r.Jumps)))
	return stepped(r.Jumps, from, r.Played)
}

// TogglePlaying plays or pauses the replay. At its end, it plays it again.
func (s *Session) TogglePlaying() {
	switch r := s.Replay(); {
	case r == nil || len(r.Jumps) == 0 || r.Playing():
		s.pause()
		s.end(Adjusted{})
	case r.Played == len(r.Jumps):
		s.playFrom(r, 0)
	default:
		s.playFrom(r, r.Played+1)
	}
}

func (s *Session) playFrom(r *Replay, played int) {
	e := s.seek(played)
	if played < len(r.Jumps) {
		wait := time.Duration(float64(stepTime) / s.config.Prefs.ReplaySpeed())
		r.stop = s.config.Jobs.Later(wait, func() { s.playFrom(r, played+1) })
	}
	s.end(e)
}

// PlayOn takes the replayed jumps into the game, where Undo takes them back.
// It sets no record.
func (s *Session) PlayOn() {
	if r := s.Replay(); r != nil {
		s.travel(func() {
			if len(r.Before) < s.Game.Played() {
				s.restart()
			}
			for _, j := range r.Jumps[:r.Played] {
				_ = s.Game.Play(j) // the replay is legal from here
				s.try().Helped, s.try().Untimed = true, true
			}
		})
	}
	s.end(Changed{})
}
