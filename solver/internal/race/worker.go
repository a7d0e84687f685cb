package race

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/pagoda"
	"pegsolitaire/solver/internal/verdict"
)

const (
	// Beyond this many jumps a proof by search is rarely in reach.
	provableJumps    = 44
	quickSearchJumps = 12
	// The share of the memory that all the beams together may take.
	beamMemoryDivisor = 4
)

// worker holds one goroutine's tools, each made when first needed.
type worker[B bitboard.Bits] struct {
	layout    *bitboard.Layout[B]
	order     int
	beam      *beam.Beam[B]
	beamBytes int64
	programme *pagoda.Programme
	searches  [2]*exhaust.Search[B] // forward and backward learn different pagodas
}

func (w *worker[B]) attempt(t *task[B]) verdict.Answer {
	width, style := beam.Plan(t.round, t.backward)
	if t.methods&Beam != 0 {
		if lines, won := w.find(t, width, style); won {
			return verdict.Answer{Solved: true, Lines: lines}
		}
	}
	// A search position costs about ten beam positions. The longer the beams
	// fail, the likelier the position is lost, and the more the proofs get.
	work := width * t.jumps * min(t.round+2, 24) / 6
	if t.jumps > provableJumps {
		work /= 16
	}
	if t.decided.Load() {
		return verdict.Answer{}
	}
	// A linear programme's cost grows with the board, and a search's with the pegs.
	if holes := len(w.layout.Holes); work < holes*holes/4 {
		if !t.backward && t.jumps <= quickSearchJumps {
			return w.searchForward(t, work)
		}
		return verdict.Answer{}
	}
	if w.programme == nil {
		w.programme = pagoda.NewProgramme(w.layout.Board)
	}
	if t.backward {
		if a := w.count(t, work/2); a.Decided() {
			return a
		}
		return w.searchBackward(t, work)
	}
	if a := w.searchForward(t, work/2); a.Decided() {
		return a
	}
	// Backward search is the better at proofs, so both directions' tasks share in it.
	return w.searchBackward(t, work/2)
}

// openFinishes returns the finishes that are not ruled out.
func (q *question[B]) openFinishes() []B {
	var open []B
	for i, finish := range q.finishes {
		if q.ruledOut[i].Load() == 0 {
			open = append(open, finish)
		}
	}
	return open
}

// proof returns the least simple proof used, if every finish is ruled out.
func (q *question[B]) proof() verdict.Answer {
	var a verdict.Answer
	for i := range q.ruledOut {
		proof := verdict.Proof(q.ruledOut[i].Load())
		if proof == verdict.None {
			return verdict.Answer{}
		}
		a.Proof = max(a.Proof, proof)
	}
	return a
}

func (w *worker[B]) find(t *task[B], width int, style beam.Style) ([]uint16, bool) {
	job := beam.Task[B]{Starts: []B{t.start}, Finishes: t.openFinishes(), Style: style, Backward: t.backward, Regions: t.regions}
	if job.Finishes == nil {
		return nil, false
	}
	if t.backward {
		job.Starts, job.Finishes = job.Finishes, []B{w.layout.Complement(t.start)}
		for i, finish := range job.Starts {
			job.Starts[i] = w.layout.Complement(finish)
		}
	}
	job.Pegs = bitboard.Count(job.Finishes[0])
	if search := w.searches[side(t.backward)]; search != nil {
		job.Pool = search.Pool
	}
	return w.runBeam(t.meter, job, width, t.allowing(math.MaxInt))
}

// runBeam runs a beam as wide as the memory allows, up to width.
func (w *worker[B]) runBeam(m *meter.Meter, job beam.Task[B], width int, spend func(int) bool) ([]uint16, bool) {
	each := beam.BytesPerWidth(w.layout, bitboard.Count(job.Starts[0])-job.Pegs)
	job.Width = int(max(1, min(int64(width), m.Memory/beamMemoryDivisor/int64(m.Workers)/each)))
	if bytes := int64(job.Width) * each; bytes > w.beamBytes {
		if m.Reserve(bytes) {
			m.Release(w.beamBytes)
			w.beamBytes = bytes
		} else {
			job.Width = int(max(1, w.beamBytes/each))
		}
	}
	if w.beam == nil {
		w.beam = beam.New(w.layout)
	}
	return w.beam.Run(job, spend)
}

// rest lets go of large buffers between questions.
func (w *worker[B]) rest(m *meter.Meter) {
	if w.beamBytes > 1<<20 {
		w.beam = nil
	}
	m.Release(w.beamBytes)
	w.beamBytes = 0
}

// count tries to rule each finish out by a pagoda, and then by whole numbers.
func (w *worker[B]) count(t *task[B], work int) verdict.Answer {
	surplus, pegs := make([]int, len(w.layout.Holes)), w.layout.AppendPegs(nil, t.start)
	for _, proof := range []verdict.Proof{verdict.Pagoda, verdict.WholeNumbers} {
		spend := t.allowing(work)
		for i, finish := range t.finishes {
			if t.ruledOut[i].Load() != 0 || t.countable[i].Load() || !spend(0) {
				continue
			}
			pagoda.Surplus(surplus, pegs, w.layout.AppendPegs(nil, finish))
			var answer pagoda.Answer
			if proof == verdict.Pagoda && t.methods&Pagodas != 0 {
				answer = w.programme.Persist(surplus, spend)
			} else if proof == verdict.WholeNumbers && t.methods&WholeNumbers != 0 {
				answer = w.programme.SolveWhole(surplus, spend)
				t.countable[i].Store(answer == pagoda.Feasible)
			}
			if answer == pagoda.Refuted {
				t.ruledOut[i].Store(uint32(proof))
			}
		}
	}
	return t.proof()
}

func side(backward bool) int {
	if backward {
		return 1
	}
	return 0
}

func (w *worker[B]) search(backward bool, methods Methods) *exhaust.Search[B] {
	search := &w.searches[side(backward)]
	if *search == nil {
		*search = exhaust.New(w.layout, w.order)
	}
	if methods&Pagodas != 0 {
		(*search).Programme = w.programme
	}
	return *search
}

func (w *worker[B]) searchForward(t *task[B], work int) verdict.Answer {
	// The first rounds leave simple proofs to count, which can name them.
	if t.methods&Forward == 0 || t.round < firstSearchRound {
		return verdict.Answer{}
	}
	outcome, lines := w.search(false, t.methods).Run(t.forward(), t.start, t.meter, t.allowing(work))
	if outcome == exhaust.Lost {
		return w.simplest(t)
	}
	return verdict.Answer{Solved: outcome == exhaust.Found, Lines: lines}
}

const firstSearchRound = 1

// simplest names a search's refutation, by a pagoda if one does the job alone.
func (w *worker[B]) simplest(t *task[B]) verdict.Answer {
	if w.programme != nil {
		if a := w.count(t, 4096); a.Decided() {
			return a
		}
	}
	return verdict.Answer{Proof: verdict.Search}
}

func (w *worker[B]) searchBackward(t *task[B], work int) verdict.Answer {
	if t.methods&Backward == 0 || t.round < firstSearchRound {
		return verdict.Answer{}
	}
	if t.question.backward.Load() == nil {
		target := w.layout.Complement(t.start)
		t.question.backward.CompareAndSwap(nil, exhaust.NewGoal(w.layout, []B{target}, bitboard.Count(target)))
	}
	search, spend := w.search(true, t.methods), t.allowing(work)
	for _, finish := range t.openFinishes() {
		switch outcome, lines := search.Run(t.question.backward.Load(), w.layout.Complement(finish), t.meter, spend); outcome {
		case exhaust.Found:
			slices.Reverse(lines)
			return verdict.Answer{Solved: true, Lines: lines}
		case exhaust.Unfinished:
			return verdict.Answer{}
		case exhaust.Lost:
		}
	}
	return w.simplest(t)
}
