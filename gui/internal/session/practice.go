package session

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

const slipTime = 900 * time.Millisecond

// Guide is how much a replay shows of what is to come.
type Guide uint8

// The guides. All but Watch are practice.
const (
	Watch Guide = iota
	Arrows
	BlockOnly
	FromMemory
)

// Practice is how the player's own jumps in a replay have gone.
type Practice struct {
	Guide Guide
	// Slips counts the wrong jumps, and Peeks the times that the player asked to see more.
	Slips, Peeks int
	// Slip is the last jump, if it was wrong.
	Slip *model.Jump

	// revealed is what a peek has uncovered of this step, or Watch.
	revealed Guide
	// takeBack stops the timer of a slip that is still on the board.
	takeBack func()
}

// Practising reports whether the player is to make the jumps.
func (p *Practice) Practising() bool { return p.Guide != Watch }

// Showing returns how much is on show now.
func (p *Practice) Showing() Guide { return cmp.Or(p.revealed, p.Guide) }

// SlipShown reports whether the slip is still on the board.
func (p *Practice) SlipShown() bool { return p.takeBack != nil }

func (p *Practice) hidesJump() bool  { return p.Showing() > Arrows }
func (p *Practice) hidesBlock() bool { return p.Showing() > BlockOnly }

// reveal shows more than is on show: the block, and then the jump.
func (p *Practice) reveal() { p.revealed = p.Showing() - 1 }

// Practise has the player make the replay's jumps, from its start unless it is under way. Watch ends that.
func (r *Replay) Practise(guide Guide) { r.session.end(r.practise(guide)) }

func (r *Replay) practise(guide Guide) Event {
	r.pause()
	if guide != Watch && (r.Practising() || r.Finished()) {
		r.seek(0)
	}
	r.Practice = Practice{Guide: guide}
	return Changed{}
}

// Rehearse has the player make some steps of a plan from the puzzle's start, and leaves the game alone.
func (s *Session) Rehearse(steps []teach.Step, first, end int, guide Guide) {
	r := newReplay(s, coach.JumpsOf(steps[:first]), steps[first:end], FromPlan)
	r.Guide = guide
	r.rehearsal = true
	s.enter(r)
	s.Score.Consult()
	s.end(Changed{})
}

// play makes a jump in a replay. Any order of jumps that completes the step is right.
func (r *Replay) play(j model.Jump) Event {
	s := r.session
	r.pause()
	pegs, err := r.Puzzle.Play(r.positions[r.Played], j)
	if refusal, refused := errors.AsType[*model.JumpError](err); refused {
		return Refused{Why: s.View.Refusal(*refusal)}
	}
	if r.Finished() {
		return Adjusted{}
	}
	_, _, end := r.stepAt(r.Played)
	if j != r.Jumps[r.Played] {
		rest, found := teach.Route(r.Puzzle.Board, pegs, r.positions[end])
		if !found || r.Source == FromShortest { // another order would take more moves
			return r.slip(j)
		}
		r.reorder(slices.Concat(r.Jumps[:r.Played], []model.Jump{j}, rest, r.Jumps[end:]))
	}
	peeked := r.revealed != Watch
	r.seek(r.Played + 1)
	if peeked && r.Played < end && r.Guide == FromMemory {
		r.revealed = BlockOnly // the block stays in view to its end
	}
	s.land(j)
	if r.Finished() && r.Practising() {
		return Won{Jump: j}
	}
	// A peg that stayed ready would point at jumps that are no part of the step, or give the next one away.
	s.Hand.Holding = s.Hand.Holding && !r.hidesJump() && s.View.Jump(r.Jumps[r.Played]).From == s.Hand.Held
	return Jumped{Jump: j}
}

// slip shows a wrong jump for a moment. A second one in a row shows more of the step.
func (r *Replay) slip(j model.Jump) Event {
	s := r.session
	if r.Slip != nil && r.hidesJump() {
		r.reveal()
	}
	r.Slip = &j
	r.Slips++
	s.Hand.Holding = false
	r.takeBack = s.config.Jobs.Later(slipTime, func() {
		r.pause()
		s.end(TakenBack{Jump: j})
	})
	return Slipped{Jump: j}
}
