package session

import (
	"slices"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

const stepTime = 900 * time.Millisecond

// Source is where a replay's jumps came from.
type Source uint8

// The sources.
const (
	FromPlan Source = iota
	FromShortest
	FromSalvage
	FromFile
	FromEngine
)

// Replay is the mode of a line of jumps on show. It leaves the game alone.
type Replay struct {
	// Puzzle starts where the replay does, and Before leads there from the game's start.
	Puzzle model.Puzzle
	Before []model.Jump
	// Jumps are the Steps' jumps, but that the step on show is in the order that the player has taken.
	Jumps  []model.Jump
	Steps  []teach.Step
	Played int // how many of the jumps
	// Skipped counts the steps of its plan that come before it, and Whole all of them.
	Skipped, Whole int
	Source         Source
	// Answer is the question that led to it, if one did.
	Answer *Answer
	Practice

	positions []model.Set
	stop      func() // of the timer for the next jump, while it plays by itself
}

func newReplay(p model.Puzzle, before []model.Jump, steps []teach.Step, source Source, a *Answer) *Replay {
	jumps := JumpsOf(steps)
	return &Replay{Puzzle: p, Before: before, Jumps: jumps, Steps: steps, Whole: len(steps), Source: source, Answer: a, positions: positionsOf(p, jumps)}
}

// replayOf returns a replay of legal jumps from the game's position.
func (s *Session) replayOf(jumps []model.Jump, source Source, a *Answer) *Replay {
	p := s.Puzzle().From(s.Game.Pegs())
	return newReplay(p, s.Game.Jumps(), teach.Cut(p, jumps), source, a)
}

func (r *Replay) shown(*Session) model.Set {
	pegs := r.positions[r.Played]
	if r.SlipShown() {
		pegs, _ = r.Puzzle.Play(pegs, *r.Slip) // it is wrong, but legal
	}
	return pegs
}

// End returns the last position.
func (r *Replay) End() model.Set { return r.positions[len(r.Jumps)] }

// Finished reports whether every jump is played.
func (r *Replay) Finished() bool { return r.Played == len(r.Jumps) }

// Playing reports whether it is playing by itself.
func (r *Replay) Playing() bool { return r.stop != nil }

// stepAt returns the index and the bounds of the step that holds the jump after so many. Past the last, it is empty.
func (r *Replay) stepAt(played int) (index, start, end int) {
	for index, step := range r.Steps {
		if end = start + len(step.Jumps); played < end {
			return index, start, end
		}
		start = end
	}
	return len(r.Steps), start, start
}

// Cue returns the step on show and its index, which at the end is the number of steps.
func (r *Replay) Cue() (cue Cue, index int) {
	index, start, end := r.stepAt(r.Played)
	if index < len(r.Steps) {
		cue = Cue{r.Steps[index], r.Played - start}
		cue.Step.Jumps = r.Jumps[start:end]
	}
	return cue, index
}

// ShowLine replays legal jumps from the position on the board.
func (s *Session) ShowLine(jumps []model.Jump, source Source) {
	s.enter(s.replayOf(jumps, source, nil))
	s.end(Changed{})
}

// Watch replays a move list that was read from the position on the board or, if fromStart is set, from the start.
func (s *Session) Watch(jumps []model.Jump, fromStart bool) {
	if fromStart {
		s.watchFile(s.Puzzle(), nil, jumps)
	} else {
		s.watchFile(s.Puzzle().From(s.Game.Pegs()), s.Game.Jumps(), jumps)
	}
	s.end(Changed{})
}

// watchFile replays jumps from outside, which is help unless the player is known to have made them.
func (s *Session) watchFile(p model.Puzzle, before, jumps []model.Jump) {
	s.enter(newReplay(p, before, teach.Cut(p, jumps), FromFile, nil))
	if !s.config.Store.PlayedUnaided(s.Puzzle(), slices.Concat(before, jumps)) {
		s.help()
	}
}

// pause stops a replay's timers, which takes a slip off the board.
func (s *Session) pause() {
	if r := s.Replay(); r != nil {
		for _, stop := range []*func(){&r.stop, &r.takeBack} {
			if *stop != nil {
				(*stop)()
				*stop = nil
			}
		}
	}
}

// Seek pauses the replay after so many jumps, or at the nearest end.
func (s *Session) Seek(played int) { s.end(s.seek(played)) }

// SeekStep goes to the start of the next step or, with -1, of this one or the one before.
func (s *Session) SeekStep(by int) {
	r := s.Replay()
	if r == nil {
		s.end(Adjusted{})
	} else if _, start, end := r.stepAt(r.Played + min(0, by)); by < 0 {
		s.Seek(start)
	} else {
		s.Seek(end)
	}
}

func (s *Session) seek(played int) Event {
	r := s.Replay()
	if r == nil {
		return Adjusted{}
	}
	s.pause()
	from := r.Played
	_, start, end := r.stepAt(from)
	r.Played, r.Slip, r.revealed, s.Hand.Holding = max(0, min(played, len(r.Jumps))), nil, Watch, false
	e := stepped(r.Jumps, from, r.Played)
	if own := JumpsOf(r.Steps); (r.Played <= start || r.Played >= end) && !slices.Equal(own, r.Jumps) {
		r.Jumps, r.positions = own, positionsOf(r.Puzzle, own)
	}
	return e
}

// TogglePlaying plays or pauses the replay. At its end, it plays it again.
func (s *Session) TogglePlaying() {
	switch r := s.Replay(); {
	case r == nil || len(r.Jumps) == 0 || r.Playing():
		s.pause()
		s.end(Adjusted{})
	case r.Finished():
		s.playFrom(r, 0)
	default:
		s.playFrom(r, r.Played+1)
	}
}

func (s *Session) playFrom(r *Replay, played int) {
	e := s.seek(played)
	if !r.Finished() {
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
			if !slices.Equal(r.Before, s.Game.Jumps()) {
				s.restart()
			}
			for _, j := range slices.Concat(r.Before, r.Jumps[:r.Played])[s.Game.Played():] {
				_ = s.Game.Play(j) // the replay is legal
				s.try().Helped, s.try().Untimed = true, true
			}
		})
	}
	s.end(Changed{})
}
