package levels

import (
	"slices"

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
	step   step
	levels []*set[B]
}

func (f *front[B]) edge() *set[B] { return f.levels[len(f.levels)-1] }

func (p *Problem[B]) fronts() (ahead, behind *front[B], err error) {
	start, err := p.setOf(nil, p.Start)
	if err != nil {
		return nil, nil, err
	}
	finishes, err := p.setOf(nil, p.Finishes...)
	return &front[B]{levels: []*set[B]{start}}, &front[B]{step{backward: true}, []*set[B]{finishes}}, err
}

func (p *Problem[B]) extend(f *front[B]) error {
	level, err := p.sweep(f.edge(), f.step, nil, nextSize(f.levels[max(0, len(f.levels)-2)].len(), f.edge().len()))
	f.levels = append(f.levels, level)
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
	ahead, behind, err := p.fronts()
	if err == nil {
		err = p.approach(ahead, behind, d)
	}
	if err != nil {
		return verdict.Answer{}, err
	}
	met, err := p.sweep(ahead.edge(), step{}, behind.edge(), 0)
	if err != nil {
		return verdict.Answer{}, err
	}
	var none B
	for i := range met.shards {
		for _, key := range met.shards[i].keys {
			if key != none {
				lines := p.retrace(key, ahead.levels, true)
				slices.Reverse(lines)
				return verdict.Answer{Solved: true, Lines: append(lines, p.retrace(key, behind.levels[:len(behind.levels)-1], false)...)}, nil
			}
		}
	}
	return verdict.Answer{Proof: verdict.Search}, nil
}

// retrace steps from a position through levels, the last first.
func (p *Problem[B]) retrace(position B, levels []*set[B], backward bool) []uint16 {
	var lines []uint16
	w := walker[B]{Problem: p}
	for _, level := range slices.Backward(levels) {
		line := slices.IndexFunc(w.appendNext(nil, position, step{backward: backward}), level.has)
		lines = append(lines, w.lines[line])
		position = bitboard.Xor(position, p.Layout.Flips[w.lines[line]])
	}
	return lines
}
