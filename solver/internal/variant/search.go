package variant

import (
	"math/big"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// A position gets a linear programme once searching it has cost this much.
	workBeforeProgramme = 320
	mostProgrammeWork   = 20_000
	workPerReport       = 1024
)

// search tries every line, depth first. It skips what its game's table, symmetry and pagodas show to be lost.
type search[B bitboard.Bits] struct {
	*layers[B]
	symmetries *symmetries[B]
	stack      []frame[B]
	pegs       []int

	// These belong to one run.
	meter                *meter.Meter
	ends                 [][]int // as pegs of the layers; nil if pagodas cannot be used
	last                 int     // the depth of the finish
	work, reported, most int
	stopped              bool
	// tally is set while every solution is counted. Otherwise the first one ends the search.
	tally *tally[B]
}

type frame[B bitboard.Bits] struct {
	state  state[B]
	images bitboard.Images[B]
	slack  pagoda.Slack
	lines  []uint16
	line   uint16 // the jump being tried
}

// one is the count of solutions from a win. It is never changed.
var one = big.NewInt(1)

func (g *game[B]) searcher() *search[B] {
	if g.search == nil {
		g.search = &search[B]{layers: newLayers(g), symmetries: g.symmetries()}
	}
	return g.search
}

// run spends about so much work on a question. What it proves stays in the table, so a later run gets further.
func (s *search[B]) run(m *meter.Meter, q *question[B], work int) verdict.Answer {
	found := s.begin(m, q, work)
	if s.stopped {
		return verdict.Answer{}
	}
	if found == nil {
		return verdict.Answer{Proof: verdict.Search}
	}
	lines := make([]uint16, s.last)
	for depth := range lines {
		lines[depth] = s.stack[depth].line
	}
	return verdict.Answer{Solved: true, Lines: lines}
}

// begin explores from a question's start.
func (s *search[B]) begin(m *meter.Meter, q *question[B], work int) (solutions *big.Int) {
	s.meter = m
	s.last = q.left
	s.work = 0
	s.reported = 0
	s.most = work
	s.stopped = false
	s.ends = nil
	if holes := len(s.board.Holes); s.Methods&Pagodas != 0 && work >= holes*holes/4 {
		for _, end := range q.ends {
			s.ends = append(s.ends, s.pegsOf(nil, &end))
		}
	}
	if len(s.stack) <= s.last {
		s.stack = make([]frame[B], s.last+1)
	}
	root := &s.stack[0]
	root.state = q.start
	s.symmetries.group.FindImages(q.start.pegs, &root.images)
	if s.ends != nil {
		s.pool.Measure(&root.slack, s.pegsOf(nil, &q.start), s.ends)
	}
	solutions = s.explore(0)
	m.Spend(s.work - s.reported)
	s.meter = nil
	return solutions
}

// explore returns nil if it finds no solution from a frame.
func (s *search[B]) explore(depth int) (solutions *big.Int) {
	f := &s.stack[depth]
	if depth == s.last {
		if !s.won(&f.state) {
			return nil
		}
		s.tally.add(f, one)
		return one
	}
	f.lines = s.jumps(f.lines, &f.state)
	if s.hopeless(&f.state, f.lines, s.last-depth) {
		return nil
	}
	key := s.symmetries.key(&f.state, &f.images)
	s.report()
	if s.stopped || s.lost.has(&key) {
		return nil
	}
	if known := s.tally.known(f); known != nil {
		return known
	}
	solutions = s.tryJumps(depth)
	if solutions != nil {
		s.tally.add(f, solutions)
	} else if !s.stopped {
		s.lost.add(&key, s.meter)
	}
	return solutions
}

// report spends the work done, now and then, and notes if the search must stop.
func (s *search[B]) report() {
	if s.work-s.reported >= workPerReport {
		going := s.meter.Spend(s.work - s.reported)
		s.reported = s.work
		s.stopped = s.stopped || !going || s.work >= s.most || s.tally.full()
	}
}

func (s *search[B]) tryJumps(depth int) (solutions *big.Int) {
	f := &s.stack[depth]
	began := s.work
	weighed := false
	for _, f.line = range f.lines {
		if s.ends != nil && solutions == nil && s.work-began > workBeforeProgramme {
			// A pagoda found further down may have condemned this position too.
			condemned := f.slack.Spent()
			if !condemned && !weighed {
				condemned = s.refute(depth)
			}
			if condemned {
				return nil
			}
			weighed = true
		}
		found := s.jump(depth)
		switch {
		case s.stopped:
			return nil
		case found == nil:
		case s.tally == nil:
			return found
		default:
			solutions = sum(solutions, found)
			if depth == 0 {
				s.tally.byLine[f.line] = found
			}
		}
	}
	return solutions
}

// sum adds to a total, which may be nil and is changed.
func sum(total, more *big.Int) *big.Int {
	if total == nil {
		total = new(big.Int)
	}
	return total.Add(total, more)
}

// jump explores the position after the jump that a frame is trying.
func (s *search[B]) jump(depth int) *big.Int {
	f, child := &s.stack[depth], &s.stack[depth+1]
	s.work++
	if s.ends != nil && !s.pool.Advance(&f.slack, s.lineOf(&f.state, f.line), &child.slack) {
		return nil
	}
	child.state = s.play(&f.state, f.line)
	s.symmetries.group.Advance(&f.images, f.line, &child.images)
	return s.explore(depth + 1)
}

// refute reports whether pagodas rule out every finish from a frame, and keeps those that it finds.
func (s *search[B]) refute(depth int) bool {
	if s.programme == nil {
		s.programme = pagoda.NewProgramme(s.board)
	}
	for _, end := range s.ends {
		s.pegs = s.pegsOf(s.pegs, &s.stack[depth].state)
		pagoda.Surplus(s.surplus, s.pegs, end)
		before := s.programme.Work
		answer := s.programme.Solve(s.surplus, mostProgrammeWork)
		s.work += s.programme.Work - before
		if answer != pagoda.Refuted {
			return false
		}
		lane := s.pool.Add(s.programme.Proof)
		for i := 0; lane >= 0 && i <= depth; i++ {
			s.pegs = s.pegsOf(s.pegs, &s.stack[i].state)
			s.pool.MeasureLane(&s.stack[i].slack, lane, s.pegs, s.ends)
		}
		if s.stack[depth].slack.Spent() {
			break
		}
	}
	return true
}
