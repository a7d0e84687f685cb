package levels

import (
	"errors"
	"slices"
	"sync/atomic"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// Problem is a start and its finishes. After an error its meter is spent.
type Problem[B bitboard.Bits] struct {
	Layout   *bitboard.Layout[B]
	Group    *bitboard.Group[B] // must preserve Start, and Finishes as a whole
	Start    B
	Finishes []B // all with the same number of pegs
	Meter    *meter.Meter

	feeders []*feeder[B] // by worker
}

// jumps returns the length of every solution, or -1 if there can be none.
func (p *Problem[B]) jumps() int {
	if len(p.Finishes) == 0 {
		return -1
	}
	return max(-1, bitboard.Count(p.Start)-bitboard.Count(p.Finishes[0]))
}

// front is the levels walked from one end of the problem.
type front[B bitboard.Bits] struct {
	step    step
	levels  []*set[B]
	learner *learner[B] // nil for a plain search
}

func (f *front[B]) edge() *set[B] { return f.levels[len(f.levels)-1] }

// fronts returns both ends of the problem. If counting, their levels hold the
// games that reach each key, and leave out what pagodas show to be lost.
func (p *Problem[B]) fronts(counting bool) (ahead, behind *front[B], err error) {
	ahead, behind = &front[B]{}, &front[B]{step: step{backward: true}}
	var value []uint64
	if counting {
		value = []uint64{1}
		ahead.learner, behind.learner = newLearner(p, p.Finishes), newLearner(p, []B{p.Layout.Complement(p.Start)})
	}
	for f, positions := range map[*front[B]][]B{ahead: {p.Start}, behind: p.Finishes} {
		level, err := p.setOf(valueKind{words: len(value)}, value, positions...)
		if err != nil {
			return nil, nil, err
		}
		f.levels = append(f.levels, level)
	}
	return ahead, behind, nil
}

// nextStep returns the step from the front's edge.
func (f *front[B]) nextStep() step {
	s := f.step
	if f.learner != nil {
		s.sieve = f.learner.sieveFor(f.edge(), s)
	}
	return s
}

func (p *Problem[B]) extend(f *front[B]) error {
	level, err := newSet[B](p.Meter, nextSize(f.levels[max(0, len(f.levels)-2)].len(), f.edge().len()), p.kindAfter(f.edge()))
	if err == nil {
		_, err = p.sweep(f.edge(), f.nextStep(), level)
		f.levels = append(f.levels, level)
	}
	return err
}

// Direction says from which ends a breadth-first search works.
type Direction uint8

// The directions. BothWays always extends the end whose last level is smaller.
const (
	Forward Direction = iota
	Backward
	BothWays
)

// approach extends the fronts until one jump is left between them.
func (p *Problem[B]) approach(ahead, behind *front[B], d Direction) error {
	for len(ahead.levels)+len(behind.levels) <= p.jumps() {
		f := ahead
		if d == Backward || d == BothWays && behind.edge().len() < ahead.edge().len() {
			f = behind
		}
		if err := p.extend(f); err != nil {
			return err
		}
	}
	return nil
}

// Search is breadth-first search.
func (p *Problem[B]) Search(d Direction) (verdict.Answer, error) {
	if slices.Contains(p.Finishes, p.Start) {
		return verdict.Answer{Solved: true}, nil
	}
	if p.jumps() <= 0 {
		return verdict.Answer{Proof: verdict.NoJumps}, nil
	}
	ahead, behind, err := p.fronts(false)
	if err == nil {
		err = p.approach(ahead, behind, d)
	}
	if err != nil {
		return verdict.Answer{}, err
	}
	var met atomic.Pointer[B]
	err = p.each(ahead.edge(), func(w *walker[B]) visitor[B] {
		return visitor[B]{visit: func(key B, _ []uint64) error {
			if at := slices.IndexFunc(w.next(key, step{}), behind.edge().has); at >= 0 {
				met.Store(new(w.keys[at]))
				return errMet
			}
			return nil
		}}
	})
	if met.Load() == nil && err != nil {
		return verdict.Answer{}, err
	} else if met.Load() == nil {
		return verdict.Answer{Proof: verdict.Search}, nil
	}
	lines := p.retrace(*met.Load(), ahead.levels, true)
	slices.Reverse(lines)
	return verdict.Answer{Solved: true, Lines: append(lines, p.retrace(*met.Load(), behind.levels[:len(behind.levels)-1], false)...)}, nil
}

var errMet = errors.New("the fronts have met")

// retrace steps from a position through levels, the last first.
func (p *Problem[B]) retrace(position B, levels []*set[B], backward bool) []uint16 {
	var lines []uint16
	w := walker[B]{Problem: p}
	for _, level := range slices.Backward(levels) {
		line := slices.IndexFunc(w.next(position, step{backward: backward}), level.has)
		lines = append(lines, w.lines[line])
		position = bitboard.Xor(position, p.Layout.Flips[w.lines[line]])
	}
	return lines
}
