package session

import (
	"cmp"
	"errors"
	"time"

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

// hides reports whether the block is hidden or, unless only that is wanted, the jump.
func (p *Practice) hides(blockOnly bool) bool {
	return p.Showing() == FromMemory || p.Showing() == BlockOnly && !blockOnly
}

// reveal shows more than is on show: the block, and then the jump.
func (p *Practice) reveal() { p.revealed = p.Showing() - 1 }

// Practise has the player make the replay's jumps, from its start unless it is under way. Watch ends that.
func (s *Session) Practise(guide Guide) {
	if r := s.Replay(); r != nil {
		s.pause()
		if guide != Watch && (r.Practising() || r.Finished()) {
			s.seek(0)
		}
		r.Practice = Practice{Guide: guide}
	}
	s.end(Changed{})
}

// Rehearse has the player make some steps of a plan from the puzzle's start, and leaves the game alone.
func (s *Session) Rehearse(steps []teach.Step, first, end int, guide Guide) {
	before := JumpsOf(steps[:first])
	pegs, _ := s.Puzzle().After(before) // a plan is legal
	r := newReplay(s.Puzzle().From(pegs), before, steps[first:end], FromPlan, nil)
	r.Skipped, r.Whole, r.Guide = first, len(steps), guide
	s.enter(r)
	s.Consult()
	s.end(Changed{})
}

// playAlong makes a jump in a replay. Any order of jumps that completes the step is right.
func (s *Session) playAlong(r *Replay, j model.Jump) Event {
	s.pause()
	p := s.Puzzle()
	pegs, err := p.Play(r.positions[r.Played], j)
	if refusal, refused := errors.AsType[*model.JumpError](err); refused {
		return Refused{Why: *refusal}
	} else if r.Finished() {
		return Adjusted{}
	}
	_, _, end := r.stepAt(r.Played)
	if j != r.Jumps[r.Played] {
		rest, found := teach.Route(p.Board, pegs, r.positions[end])
		if !found || r.Source == FromShortest { // another order would take more moves
			return s.slip(r, j)
		}
		copy(r.Jumps[r.Played:], append([]model.Jump{j}, rest...))
		r.positions = positionsOf(r.Puzzle, r.Jumps)
	}
	revealed := r.revealed
	s.seek(r.Played + 1)
	if r.Played < end && r.Guide == FromMemory && revealed != Watch {
		r.revealed = BlockOnly // the block stays in view to its end
	}
	if s.land(s.View().Jump(j).To); r.Finished() && r.Practising() {
		return Won{Jump: j}
	}
	// A peg that stayed ready would point at jumps that are no part of the step, or give the next one away.
	s.Hand.Holding = s.Hand.Holding && r.Showing() <= Arrows && s.View().Jump(r.Jumps[r.Played]).From == s.Hand.Held
	return Jumped{Jump: j}
}

// slip shows a wrong jump for a moment. A second one in a row shows more of the step.
func (s *Session) slip(r *Replay, j model.Jump) Event {
	if r.Slip != nil && r.hides(false) {
		r.reveal()
	}
	r.Slip, s.Hand.Holding = &j, false
	r.Slips++
	r.takeBack = s.config.Jobs.Later(slipTime, func() {
		s.pause()
		s.end(TakenBack{Jump: j})
	})
	return Slipped{Jump: j}
}
