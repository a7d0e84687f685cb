package course

import (
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/solver/teach"
)

// round is what has gone wrong in the round of practice on the board.
type round struct {
	// faults counts its slips and hints, and shaky holds the blocks where they came.
	faults int
	shaky  map[string]bool
}

// blockKey names a step of a lesson's board, alike in every lesson and plan that has it.
func blockKey(l *Lesson, step teach.Step) string {
	if step.Shape == teach.Move {
		return l.Catalog + " " + step.Jumps[0].String()
	}
	return l.Catalog + " " + step.Clears.String()
}

// countSlips charges a slip or a hint to its block. A round that gets through a block cleanly halves its count.
func (c *Course) countSlips(l *Lesson, won bool) {
	r := c.replay
	faults := r.Slips + r.Peeks
	if faults < c.round.faults || c.round.shaky == nil {
		c.round = round{shaky: map[string]bool{}} // another has begun
	}
	slipped := faults > c.round.faults
	c.round.faults = faults
	// With the arrows on show, a slip is the hand's and not the memory's.
	if r.Guide <= session.Arrows || !slipped && !won {
		return
	}
	memory := c.store.Memory()
	if slipped {
		cue, _ := r.Cue()
		key := blockKey(l, cue.Step)
		c.round.shaky[key] = true
		c.store.SaveSlips(key, memory.Slips[key]+1)
		if !memory.Reviews[l.Syllabus.ID].IsDue(c.now()) {
			c.store.SaveReview(l.Syllabus.ID, store.FirstReview(c.now()))
		}
		return
	}
	for _, step := range r.Steps {
		key := blockKey(l, step)
		if !c.round.shaky[key] && memory.Slips[key] > 0 {
			c.store.SaveSlips(key, memory.Slips[key]/2)
		}
	}
}
