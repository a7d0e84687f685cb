package race

import (
	"math"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/beam"
	"pegsolitaire/solver/internal/verdict/exhaust"
	"pegsolitaire/solver/internal/verdict/intprog"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// A search that has just ended leaves the programme warm, so this much is enough to find a pagoda if there is one.
const namingWork = 4096

// worker holds one goroutine's tools, each made when first needed.
type worker[B bitboard.Bits] struct {
	layout    *bitboard.Layout[B]
	order     int
	beams     *beam.Runner[B]
	programme *pagoda.Programme
	basis     *intprog.Basis
	search    *exhaust.Search[B]
}

// attempt runs a beam, and then each proof, the simplest first.
func (w *worker[B]) attempt(t *task[B]) verdict.Answer {
	width, style := beam.Plan(t.round, t.backward)
	if a := w.find(t, width, style); a.Decided() || t.decided.Load() {
		return a
	}
	e := effortFor(t.round, width, t.jumps, len(w.layout.Holes))
	if e.programmes && t.methods&Pagodas != 0 {
		if w.programme == nil {
			w.programme = pagoda.NewProgramme(w.layout.Board)
		}
		if a := w.weigh(t, e.weigh); a.Decided() {
			return a
		}
	}
	if a := w.exhaust(t, e.search); a.Decided() {
		return a
	}
	return w.count(t, e)
}

// find runs a beam to the finishes that are left, or from them.
func (w *worker[B]) find(t *task[B], width int, style beam.Style) verdict.Answer {
	finishes := t.openFinishes()
	if t.methods&Beam == 0 || finishes == nil {
		return verdict.Answer{}
	}
	job := beam.Between(w.layout, t.start, finishes, t.backward)
	job.Width, job.Style = width, style
	if w.search != nil && !t.backward {
		job.Pool = w.search.Pool
	}
	return w.run(t, job)
}

func (w *worker[B]) run(t *task[B], job beam.Task[B]) verdict.Answer {
	lines, won := w.beams.Run(t.meter, job, t.allowing(math.MaxInt))
	if !won {
		return verdict.Answer{}
	}
	return verdict.Answer{Solved: true, Lines: lines}
}

// weigh tries to rule each finish out by a pagoda.
func (w *worker[B]) weigh(t *task[B], work int) verdict.Answer {
	surplus := make([]int, len(w.layout.Holes))
	pegs := w.layout.AppendPegs(nil, t.start)
	spend := t.allowing(work)
	for i, finish := range t.finishes {
		if !t.isOpen(i) || t.unweighable[i].Load() {
			continue
		}
		going := spend(0)
		if !going {
			continue
		}
		pagoda.Surplus(surplus, pegs, w.layout.AppendPegs(nil, finish))
		switch w.programme.Persist(surplus, spend) {
		case pagoda.Refuted:
			t.ruledOut[i].Store(uint32(verdict.Pagoda))
		case pagoda.Feasible:
			t.unweighable[i].Store(true)
		case pagoda.Unfinished:
		}
	}
	return t.proof()
}

// count goes on with the whole-number proofs, in turns. After each turn, a beam follows that proof's counts.
func (w *worker[B]) count(t *task[B], e effort) verdict.Answer {
	for spend := t.allowing(e.count); t.methods&WholeNumbers != 0 && spend(0); {
		if w.basis == nil {
			w.basis = intprog.NewBasis(w.layout.Board, spend)
			continue
		}
		c := t.takeCount(t.meter, intprog.Bytes(w.layout))
		if c == nil {
			break
		}
		if c.proof == nil {
			c.proof = intprog.New(w.layout, w.basis, t.start, t.finishes[c.finish], &t.exchanges[c.finish], c.seed)
		}
		left := e.countTurn
		a := c.proof.Continue(func(work int) bool {
			left -= work
			return spend(work) && left > 0 && t.isOpen(c.finish)
		})
		t.ruledOut[c.finish].CompareAndSwap(0, uint32(a.Proof))
		if !a.Solved && t.isOpen(c.finish) {
			a = w.follow(t, c, e.guidedWidth)
		}
		t.leaveCount(c)
		if a.Solved {
			return a
		}
	}
	return t.proof()
}

// follow runs a beam that favours the jumps which a proof's fractional solutions make.
func (w *worker[B]) follow(t *task[B], c *count[B], width int) verdict.Answer {
	if t.methods&Beam == 0 || width == 0 || t.decided.Load() {
		return verdict.Answer{}
	}
	job := beam.Between(w.layout, t.start, t.finishes[c.finish:c.finish+1], false)
	_, job.Style = beam.Plan(c.turns, false)
	job.Width = width
	job.Counts = c.proof.LikelyCounts()
	return w.run(t, job)
}

// exhaust goes on with the search of every line.
func (w *worker[B]) exhaust(t *task[B], work int) verdict.Answer {
	if t.methods&Search == 0 || work == 0 {
		return verdict.Answer{}
	} else if w.search == nil {
		w.search = exhaust.New(w.layout, w.order)
	}
	w.search.Programme = w.programme
	outcome, lines := w.search.Run(t.goal(), t.start, t.meter, t.allowing(work))
	if outcome != exhaust.Lost {
		return verdict.Answer{Solved: outcome == exhaust.Found, Lines: lines}
	}
	// A pagoda that does the job alone is the simpler proof to name.
	if w.programme != nil {
		if a := w.weigh(t, namingWork); a.Decided() {
			return a
		}
	}
	return verdict.Answer{Proof: verdict.Search}
}
