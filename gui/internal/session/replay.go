package session

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

const stepTime = 900 * time.Millisecond

// Source is where a replay's jumps came from. It is stored with a solution.
type Source string

// The sources.
const (
	FromPlan       Source = "plan"
	FromShortest   Source = "shortest"
	FromBestEnding Source = "best-ending"
	FromMostPegs   Source = "most-pegs"
	FromFile       Source = "file"
	FromAnalysis   Source = "analysis"
)

// Replay is the mode of a line of jumps on show. It leaves the game alone.
type Replay struct {
	session *Session
	// Puzzle starts where the replay does, and Before leads there from the game's start.
	Puzzle model.Puzzle
	Before []model.Jump
	// Jumps are the Steps' jumps, but that the step on show is in the order that the player has taken.
	Jumps  []model.Jump
	Steps  []teach.Step
	Played int // how many of the jumps
	Source Source
	// Answer is the search for fewest moves, the most pegs or the best ending that has just led to it.
	Answer *Answer
	Practice

	positions []model.Position
	stop      func() // of the timer for the next jump, while it plays by itself
	// rehearsal marks a lesson's replay, which is practice from beginning to end.
	rehearsal bool
}

// newReplay returns a replay of steps that follow some legal jumps from the game's start.
func newReplay(s *Session, before []model.Jump, steps []teach.Step, source Source) *Replay {
	start, _ := s.Puzzle().After(before)
	r := &Replay{session: s, Puzzle: s.Puzzle().From(start), Before: before, Steps: steps, Source: source}
	r.reorder(coach.JumpsOf(steps))
	return r
}

// replayOf is newReplay for jumps that are not yet cut into steps.
func replayOf(s *Session, before, jumps []model.Jump, source Source) *Replay {
	start, _ := s.Puzzle().After(before)
	return newReplay(s, before, teach.Cut(s.Puzzle().From(start), jumps), source)
}

func (r *Replay) reorder(jumps []model.Jump) {
	r.Jumps = jumps
	r.positions = r.Puzzle.Positions(jumps)
}

// Shown implements Mode.
func (r *Replay) Shown() model.Position {
	pegs := r.positions[r.Played]
	if r.SlipShown() {
		pegs, _ = r.Puzzle.Play(pegs, *r.Slip) // it is wrong, but legal
	}
	return pegs
}

// InPlay implements Mode.
func (*Replay) InPlay() bool { return false }

// Reason implements Mode.
func (*Replay) Reason() *why.Case { return nil }

// Illustrates returns the case of the lost game whose best ending this is, if the player asked why it is lost.
func (r *Replay) Illustrates() *why.Case {
	if r.Source != FromBestEnding || r.Answer == nil {
		return nil
	}
	return r.Answer.Reason()
}

// TakesJumps implements Mode.
func (r *Replay) TakesJumps() bool { return !r.Finished() }

// CanUndo implements Mode.
func (r *Replay) CanUndo() bool { return r.Practising() && r.Played > 0 }

// CanRestart implements Mode.
func (r *Replay) CanRestart() bool { return r.CanUndo() }

// CanAsk implements Mode.
func (r *Replay) CanAsk(q Question) bool {
	if r.Practising() {
		return !r.Finished() && (q == AskHint && r.hidesJump() || q == AskNudge && r.hidesBlock())
	}
	return q == AskShortest && Playing{r.session}.CanAsk(q)
}

func (r *Replay) touch(h model.Hole) Event { return r.session.handle(h) }
func (r *Replay) press() Event             { return r.session.touchAtCursor() }
func (r *Replay) undo() Event              { return r.seek(r.Played - 1) }
func (r *Replay) restart() Event           { return r.practise(r.Guide) }

func (r *Replay) ask(q Question) Event {
	if !r.Practising() {
		return Playing{r.session}.ask(q)
	}
	r.reveal()
	r.Peeks++
	return Adjusted{}
}

func (r *Replay) escape() Event {
	s := r.session
	switch {
	case s.Hand.Holding:
		s.Hand.Holding = false
	case r.Practising() && !r.rehearsal:
		return r.practise(Watch)
	case r.Source == FromBestEnding:
		s.enter(r.Answer)
	default:
		s.enter(Playing{s})
	}
	return Changed{}
}

// pause stops the replay's timers, which takes a slip off the board.
func (r *Replay) pause() {
	for _, stop := range []*func(){&r.stop, &r.takeBack} {
		if *stop != nil {
			(*stop)()
			*stop = nil
		}
	}
}

// Close returns to the game.
func (r *Replay) Close() {
	r.session.enter(Playing{r.session})
	r.session.end(Changed{})
}

// End returns the last position.
func (r *Replay) End() model.Position { return r.positions[len(r.Jumps)] }

// Wins reports whether it ends at the finish.
func (r *Replay) Wins() bool { return r.Puzzle.WonAt(r.End()) }

// Finished reports whether every jump is played.
func (r *Replay) Finished() bool { return r.Played == len(r.Jumps) }

// Playing reports whether it is playing by itself.
func (r *Replay) Playing() bool { return r.stop != nil }

// Line returns its jumps from the game's start, in their own order.
func (r *Replay) Line() []model.Jump { return slices.Concat(r.Before, coach.JumpsOf(r.Steps)) }

// stepAt returns the index and the bounds of the step that holds the jump after so many. Past the last, it is empty.
func (r *Replay) stepAt(played int) (index, start, end int) {
	for index, step := range r.Steps {
		end = start + len(step.Jumps)
		if played < end {
			return index, start, end
		}
		start = end
	}
	return len(r.Steps), start, start
}

// Cue returns the step on show and its index, which at the end is the number of steps.
func (r *Replay) Cue() (cue coach.Cue, index int) {
	index, start, end := r.stepAt(r.Played)
	if index < len(r.Steps) {
		cue = coach.CueIn(r.Steps[index], r.Jumps[start:end], r.Played-start)
	}
	return cue, index
}

// Seek pauses the replay after so many jumps, or at the nearest end.
func (r *Replay) Seek(played int) { r.session.end(r.seek(played)) }

// SeekStep goes to the start of the next step or, with -1, of this one or the one before.
func (r *Replay) SeekStep(by int) {
	_, start, end := r.stepAt(r.Played + min(0, by))
	if by < 0 {
		r.Seek(start)
	} else {
		r.Seek(end)
	}
}

func (r *Replay) seek(played int) Event {
	r.pause()
	from := r.Played
	_, start, end := r.stepAt(from)
	r.Played = max(0, min(played, len(r.Jumps)))
	r.Slip = nil
	r.revealed = Watch
	r.session.Hand.Holding = false
	e := stepped(r.Jumps, from, r.Played)
	leftStep := r.Played <= start || r.Played >= end
	if own := coach.JumpsOf(r.Steps); leftStep && !slices.Equal(own, r.Jumps) {
		r.reorder(own)
	}
	return e
}

// TogglePlaying plays or pauses the replay. At its end, it plays it again.
func (r *Replay) TogglePlaying() {
	switch {
	case r.Playing() || len(r.Jumps) == 0:
		r.pause()
		r.session.end(Adjusted{})
	case r.Finished():
		r.playFrom(0)
	default:
		r.playFrom(r.Played + 1)
	}
}

func (r *Replay) playFrom(played int) {
	config := r.session.config
	e := r.seek(played)
	if !r.Finished() {
		wait := time.Duration(float64(stepTime) / config.Prefs.ReplaySpeed())
		r.stop = config.Jobs.Later(wait, func() { r.playFrom(played + 1) })
	}
	r.session.end(e)
}

// PlayOn takes the replayed jumps into the game, where Undo takes them back. It sets no record.
func (r *Replay) PlayOn() {
	s := r.session
	history := s.History()
	line := slices.Concat(r.Before, r.Jumps[:r.Played])
	history.travel(func() {
		played := s.Game.Jumps()
		if len(played) > len(line) || !slices.Equal(played, line[:len(played)]) {
			history.beginAgain()
		}
		for _, j := range line[s.Game.Played():] {
			_ = s.Game.Play(j) // the replay is legal
			s.Score.Given(true)
		}
	})
	s.end(Changed{})
}
