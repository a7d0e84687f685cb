// Package exhaust is the tuned exhaustive search: depth first, with a shared
// table of lost positions, symmetry, sleep sets, and pagodas found on the way.
package exhaust

import (
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// A position gets a linear programme once searching it has cost this much,
	// which bounds the share of time spent on programmes that prove nothing.
	workBeforeProgramme = 320
	maxProgrammeWork    = 20_000
	workPerReport       = 1024
)

// Outcome is what a search came to.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Found
	Lost
)

// Goal is where a search must get to, and what is known about getting there.
// Searches on several goroutines may share it.
type Goal[B bitboard.Bits] struct {
	Finishes []B // nil: any position with Pegs pegs
	Pegs     int
	Lost     Table[B]
	Group    *bitboard.Group[B]
	layout   *bitboard.Layout[B]
	holes    [][]int // Finishes as hole numbers
}

// NewGoal returns a goal of which nothing is known yet.
func NewGoal[B bitboard.Bits](layout *bitboard.Layout[B], finishes []B, pegs int) *Goal[B] {
	return &Goal[B]{Finishes: finishes, Pegs: pegs, Group: layout.Preserving(finishes), layout: layout, holes: layout.PegsOfEach(finishes)}
}

// Holes returns the finishes as hole numbers.
func (g *Goal[B]) Holes() [][]int { return g.holes }

type frame[B bitboard.Bits] struct {
	images bitboard.Images[B]
	// awake holds the legal jumps not yet known to lose, and legal all of them.
	legal, awake bitboard.Origins[B]
	slack        pagoda.Slack
	finishes     [][]int // those that no pagoda has ruled out
	narrowed     [][]int // storage for finishes
	line         uint16  // the jump being tried
}

// Search belongs to one goroutine, and keeps its pagodas from run to run.
type Search[B bitboard.Bits] struct {
	Pool *pagoda.Pool
	// Programme is nil when pagodas are not to be used.
	Programme *pagoda.Programme

	layout     *bitboard.Layout[B]
	goal       *Goal[B]
	directions []int
	stack      []frame[B]
	last       int // the depth of the finish
	work       int
	reported   int
	meter      *meter.Meter
	spend      func(work int) bool
	pegs       []int
	surplus    []int
}

// New returns a search. Two with different orders, sharing a goal, mostly work
// on different positions.
func New[B bitboard.Bits](layout *bitboard.Layout[B], order int) *Search[B] {
	s := &Search[B]{layout: layout, Pool: pagoda.NewPool(layout.Board), surplus: make([]int, len(layout.Holes))}
	rows := layout.OriginRows()
	swap := order & 1 &^ rows // only an even number of rows can change places in pairs
	for d := range rows {
		s.directions = append(s.directions, (d^swap+order&^1)%rows)
	}
	return s
}

// Run searches from start until it knows, or spend returns false. What it has
// proved stays in the goal's table, so a later run gets further.
func (s *Search[B]) Run(goal *Goal[B], start B, m *meter.Meter, spend func(work int) bool) (Outcome, []uint16) {
	s.goal = goal
	s.meter = m
	s.spend = spend
	s.work = 0
	s.reported = 0
	// The search outlives the question, and must not keep its table alive.
	defer func() { s.goal, s.meter, s.spend = nil, nil, nil }()
	s.last = bitboard.Count(start) - goal.Pegs
	if s.last <= 0 {
		if s.last == 0 && s.isFinish(start) {
			return Found, nil
		}
		return Lost, nil
	}
	if len(s.stack) <= s.last {
		s.stack = make([]frame[B], s.last+1)
	}
	root := &s.stack[0]
	goal.Group.FindImages(start, &root.images)
	s.layout.FindOrigins(start, &root.legal)
	root.awake, root.finishes = root.legal, goal.holes
	s.measure(root)
	outcome := s.explore(0, goal.Group.Key(start))
	spend(s.work - s.reported)
	if outcome != Found {
		return outcome, nil
	}
	lines := make([]uint16, s.last)
	for depth := range lines {
		lines[depth] = s.stack[depth].line
	}
	return Found, lines
}

func (s *Search[B]) isFinish(p B) bool {
	return s.goal.Finishes == nil || slices.Contains(s.goal.Finishes, p)
}

func (s *Search[B]) explore(depth int, key B) Outcome {
	if s.goal.Lost.Has(key) {
		return Lost
	}
	if s.work-s.reported >= workPerReport {
		going := s.spend(s.work - s.reported)
		s.reported = s.work
		if !going {
			return Unfinished
		}
	}
	outcome := s.tryJumps(depth)
	if outcome == Lost {
		s.goal.Lost.Add(key, s.meter)
	}
	return outcome
}

func (s *Search[B]) tryJumps(depth int) Outcome {
	f := &s.stack[depth]
	began := s.work
	weighed := s.Programme == nil || s.goal.Finishes == nil
	for _, d := range s.directions {
		awake := &f.awake[d%bitboard.MaxDirections]
		for w := range len(*awake) {
			for ; (*awake)[w] != 0; (*awake)[w] &= (*awake)[w] - 1 {
				if s.work-began > workBeforeProgramme || s.work == 0 {
					// A pagoda found further down may have condemned this position too.
					condemned := f.slack.Spent()
					if !condemned && !weighed {
						condemned = s.refute(depth)
					}
					if condemned {
						return Lost
					}
					weighed = true
				}
				f.line = s.layout.LineAt(d, w, bits.TrailingZeros64((*awake)[w]))
				if outcome := s.jump(depth); outcome != Lost {
					return outcome
				}
			}
		}
	}
	return Lost
}

// jump searches the position after the jump that the frame is trying.
func (s *Search[B]) jump(depth int) Outcome {
	f, child := &s.stack[depth], &s.stack[depth+1]
	s.work++
	p := bitboard.Xor(f.images[0], s.layout.Flips[f.line])
	if depth+1 == s.last {
		if s.isFinish(p) {
			return Found
		}
		return Lost
	}
	// Sleep sets. A jump that is legal both before and after this one shares no
	// hole with it, so the two commute: if it lost there, it loses here.
	s.layout.FindOrigins(p, &child.legal)
	var anyAwake uint64
	for d := range s.directions {
		d %= bitboard.MaxDirections
		for w := range len(p) {
			child.awake[d][w] = child.legal[d][w] &^ (f.legal[d][w] &^ f.awake[d][w])
			anyAwake |= child.awake[d][w]
		}
	}
	if anyAwake == 0 || !s.Pool.Advance(&f.slack, f.line, &child.slack) {
		return Lost
	}
	child.finishes = f.finishes
	return s.explore(depth+1, s.goal.Group.Advance(&f.images, f.line, &child.images))
}

func (s *Search[B]) measure(f *frame[B]) {
	s.pegs = s.layout.AppendPegs(s.pegs[:0], f.images[0])
	s.Pool.Measure(&f.slack, s.pegs, f.finishes)
}

// refute drops the finishes that a pagoda rules out, and reports whether none is left.
func (s *Search[B]) refute(depth int) bool {
	f := &s.stack[depth]
	before := s.Programme.Work
	f.narrowed = f.narrowed[:0]
	for i, finish := range f.finishes {
		s.pegs = s.layout.AppendPegs(s.pegs[:0], f.images[0])
		pagoda.Surplus(s.surplus, s.pegs, finish)
		if s.Programme.Work-before > maxProgrammeWork {
			f.narrowed = append(f.narrowed, f.finishes[i:]...)
			break
		}
		if s.Programme.Solve(s.surplus, maxProgrammeWork) == pagoda.Refuted {
			s.learn(depth)
		} else {
			f.narrowed = append(f.narrowed, finish)
		}
	}
	s.work += s.Programme.Work - before
	if len(f.narrowed) > 0 && len(f.narrowed) < len(f.finishes) {
		f.finishes = f.narrowed
		s.measure(f)
	}
	return len(f.narrowed) == 0 || f.slack.Spent()
}

// learn keeps the programme's pagoda, and weighs the positions on the stack with it.
func (s *Search[B]) learn(depth int) {
	lane := s.Pool.Add(s.Programme.Proof)
	if lane < 0 {
		return
	}
	for i := range s.stack[:depth+1] {
		f := &s.stack[i]
		s.pegs = s.layout.AppendPegs(s.pegs[:0], f.images[0])
		s.Pool.MeasureLane(&f.slack, lane, s.pegs, f.finishes)
	}
}
