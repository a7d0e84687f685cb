package variant

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// mostDeadEnds bounds their list. Where there are more, some are nearly always within easy reach.
const mostDeadEnds = 1 << 16

// deadEnds is the positions with the aim's pegs and no jump. With many pegs there are few, since
// each row must be full or have no two pegs side by side. Each is then a finish for the plain game.
type deadEnds[B bitboard.Bits] struct {
	// open holds those that are not ruled out, once they are listed.
	open   []B
	listed bool
	// partial is set if ruling out all of open would prove nothing.
	partial   bool
	programme *pagoda.Programme
}

// tryDeadEnds lists the dead ends, and then tries each in turn.
func (q *question[B]) tryDeadEnds(m *meter.Meter, work int) verdict.Answer {
	d := &q.deadEnds
	began := m.Positions()
	if !d.listed {
		d.open, d.listed = q.listDeadEnds(m, work)
		d.partial = len(d.open) >= mostDeadEnds
	}
	if !d.listed {
		return verdict.Answer{}
	}
	each := work / max(1, len(d.open))
	for tries := len(d.open); tries > 0 && m.Positions()-began < uint64(work) && m.Err() == nil; tries-- {
		end := d.open[0]
		d.open = d.open[1:]
		a := q.solveDeadEnd(m, end, each)
		switch {
		case a.Solved && q.wins(a.Lines):
			return a
		case a.Solved: // by way of a win, though another way may avoid that
			d.partial = true
		case !a.Decided():
			d.open = append(d.open, end)
		}
	}
	if len(d.open) > 0 || d.partial {
		return verdict.Answer{}
	}
	return verdict.Answer{Proof: verdict.Search}
}

// solveDeadEnd first asks for a pagoda, which rules out most dead ends at a fraction of the cost of setting up an engine.
func (q *question[B]) solveDeadEnd(m *meter.Meter, end B, work int) verdict.Answer {
	d := &q.deadEnds
	if d.programme == nil {
		d.programme = pagoda.NewProgramme(q.layout.Board)
	}
	surplus := make([]int, len(q.layout.Holes))
	pagoda.Surplus(surplus, q.layout.AppendPegs(nil, q.start.pegs), q.layout.AppendPegs(nil, end))
	before := d.programme.Work
	answer := d.programme.Solve(surplus, mostProgrammeWork)
	m.Spend(d.programme.Work - before)
	if answer == pagoda.Refuted {
		return verdict.Answer{Proof: verdict.Pagoda}
	}
	return q.solvePlain(m, end, work)
}

// lister decides the holes one by one, with all that each choice forces.
type lister[B bitboard.Bits] struct {
	*question[B]
	meter   *meter.Meter
	through [][]topology.Line // by hole
	class   topology.Parity
	work    int // that is left
	found   []B
}

// sketch is a position of which some holes are decided.
type sketch[B bitboard.Bits] struct{ pegs, empty B }

// listDeadEnds returns those in the start's class, up to mostDeadEnds, unless the work is too little.
func (q *question[B]) listDeadEnds(m *meter.Meter, work int) (ends []B, listed bool) {
	l := lister[B]{question: q, meter: m, through: make([][]topology.Line, len(q.layout.Holes)), work: work}
	l.class = l.classOf(q.start.pegs)
	for _, line := range q.layout.Lines {
		for _, h := range [...]int{line.From, line.Over, line.To} {
			l.through[h] = append(l.through[h], line)
		}
	}
	l.extend(sketch[B]{}, 0)
	m.Spend((work - l.work) % workPerReport)
	if l.work <= 0 {
		return nil, false
	}
	return l.found, true
}

func (l *lister[B]) classOf(pegs B) topology.Parity {
	return l.span.Class(topology.ParityOf(l.layout.AppendPegs(nil, pegs)...))
}

// extend lists the dead ends that fit a sketch, in which the holes before one are decided.
func (l *lister[B]) extend(s sketch[B], hole int) {
	holes := len(l.layout.Holes)
	misses := bitboard.Count(s.pegs) > l.aim.pegs || bitboard.Count(s.empty) > holes-l.aim.pegs
	if misses || l.work <= 0 || len(l.found) >= mostDeadEnds {
		return
	}
	l.work--
	if l.work%workPerReport == 0 {
		going := l.meter.Spend(workPerReport)
		if !going {
			l.work = 0
		}
	}
	decided := bitboard.Or(s.pegs, s.empty)
	for hole < holes && bitboard.Meets(&decided, &l.layout.Peg[hole]) {
		hole++
	}
	if hole == holes {
		if l.classOf(s.pegs) == l.class {
			l.found = append(l.found, s.pegs)
		}
		return
	}
	for _, peg := range [...]bool{true, false} {
		next := s
		possible := l.decide(&next, hole, peg)
		if possible {
			l.extend(next, hole+1)
		}
	}
}

// decide puts a peg in an undecided hole or leaves it empty, and reports whether that can be done with no jump made legal.
func (l *lister[B]) decide(s *sketch[B], hole int, peg bool) bool {
	at := l.layout.Peg
	if peg {
		s.pegs = bitboard.Or(s.pegs, at[hole])
	} else {
		s.empty = bitboard.Or(s.empty, at[hole])
	}
	for _, line := range l.through[hole] {
		if bitboard.Meets(&s.empty, &at[line.From]) || bitboard.Meets(&s.empty, &at[line.Over]) || bitboard.Meets(&s.pegs, &at[line.To]) {
			continue
		}
		from := bitboard.Meets(&s.pegs, &at[line.From])
		over := bitboard.Meets(&s.pegs, &at[line.Over])
		to := bitboard.Meets(&s.empty, &at[line.To])
		possible := true
		switch {
		case from && over && to:
			possible = false
		case from && over:
			possible = l.decide(s, line.To, true)
		case from && to:
			possible = l.decide(s, line.Over, false)
		case over && to:
			possible = l.decide(s, line.From, false)
		}
		if !possible {
			return false
		}
	}
	return true
}
