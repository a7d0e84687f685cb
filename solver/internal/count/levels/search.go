package levels

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// Problem is a start and its finishes. A walk leaves memory reserved, which
// its caller releases with the meter's Scope.
type Problem[B bitboard.Bits] struct {
	Layout   *bitboard.Layout[B]
	Group    *bitboard.Group[B] // must preserve Start, and Finishes as a whole
	Start    B
	Finishes []B // all with the same number of pegs
	Meter    *meter.Meter

	*split[B]
	workers []worker[B]
}

// jumps returns the length of every solution, or -1 if there can be none.
func (p *Problem[B]) jumps() int {
	if len(p.Finishes) == 0 {
		return -1
	}
	return max(-1, bitboard.Count(p.Start)-bitboard.Count(p.Finishes[0]))
}

// front is the levels walked from one end of the problem. Only its edge keeps its values.
type front[B bitboard.Bits] struct {
	backward bool
	levels   []*level[B]
	learner  *learner[B] // nil for a plain search
}

func (f *front[B]) edge() *level[B] { return f.levels[len(f.levels)-1] }

// fronts returns both ends of the problem, each position with the value one if the kind has any.
func (p *Problem[B]) fronts(k kind) (ahead, behind *front[B], err error) {
	one := []uint64{1}[:k.words]
	start, err := p.levelOf(k, one, p.Start)
	if err != nil {
		return nil, nil, err
	}
	finishes, err := p.levelOf(k, one, p.Finishes...)
	return &front[B]{levels: []*level[B]{start}}, &front[B]{backward: true, levels: []*level[B]{finishes}}, err
}

func (p *Problem[B]) extend(f *front[B]) error {
	s := step[B]{backward: f.backward}
	if f.learner != nil {
		s.filter = f.learner.filterFor(f.edge(), f.backward)
	}
	next, err := p.advance(f.edge(), s)
	if err == nil {
		f.edge().dropValues(p.Meter)
		f.levels = append(f.levels, next)
	}
	return err
}

// sift keeps, of a level, what is one step from another, with the values that the step brings.
func (p *Problem[B]) sift(from *level[B], s step[B], l *level[B]) error {
	s.within = l
	if l != from {
		l.dropValues(p.Meter)
	}
	sifted, err := p.advance(from, s)
	if err == nil {
		l.free(p.Meter)
		*l = *sifted
	}
	return err
}

// Direction says from which ends a breadth-first search works.
type Direction uint8

// The directions. BothWays always extends the end whose last level is less work.
const (
	Forward Direction = iota
	Backward
	BothWays
)

// approach extends the fronts until one jump is left between them.
func (p *Problem[B]) approach(ahead, behind *front[B], d Direction) error {
	for len(ahead.levels)+len(behind.levels) <= p.jumps() {
		f := ahead
		if d == Backward || d == BothWays && behind.edge().effort() < ahead.edge().effort() {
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
	ahead, behind, err := p.fronts(kind{})
	if err == nil {
		err = p.approach(ahead, behind, d)
	}
	if err == nil {
		err = p.sift(ahead.edge(), step[B]{}, behind.edge())
	}
	if err != nil {
		return verdict.Answer{}, err
	}
	for _, met := range behind.edge().parts {
		if len(met.outers) > 0 {
			position := p.join(met.outers[0], met.patterns[0])
			lines := p.retrace(position, ahead.levels, true)
			slices.Reverse(lines)
			rest := p.retrace(position, behind.levels[:len(behind.levels)-1], false)
			return verdict.Answer{Solved: true, Lines: append(lines, rest...)}, nil
		}
	}
	return verdict.Answer{Proof: verdict.Search}, nil
}

// mover returns the position whose jumps are the steps from the given one.
func (p *Problem[B]) mover(position B, backward bool) B {
	if backward {
		return p.Layout.Complement(position)
	}
	return position
}

// retrace steps from a position through levels, the last first.
func (p *Problem[B]) retrace(position B, levels []*level[B], backward bool) []uint16 {
	var lines []uint16
	for _, l := range slices.Backward(levels) {
		for _, line := range p.Layout.AppendJumps(nil, p.mover(position, backward)) {
			next := bitboard.Xor(position, p.Layout.Flips[line])
			if _, found := p.find(l, next); found {
				lines = append(lines, line)
				position = next
				break
			}
		}
	}
	return lines
}
