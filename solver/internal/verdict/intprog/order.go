package intprog

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

// maxFailed bounds an ordering's memory. Few need a hundredth of it.
const maxFailed = 1 << 16

// ordering tries to play the jumps of a whole-number solution, each as often as it says.
//
// It need not try every order. Take a region that has yet to change, and grow it
// until each jump that is left, and could be the next to touch it, lies wholly
// inside. The jumps played before that one are all outside, so it might as well
// come first: only those jumps are tried. The argument holds for any other counts
// too, unless they have more of some jump that was passed over for being used up.
type ordering[B bitboard.Bits] struct {
	layout        *bitboard.Layout[B]
	start, finish B
	jumps         []uint16 // those that the solution makes
	times, left   []int    // by line
	passedOver    []bool   // by line
	// Each copy of a jump has a hole's bit to itself, and failed holds the sets of copies whose play led nowhere.
	firstCopy []int
	failed    map[B]bool
	line      []uint16
	spend     func(work int) bool
}

func newOrdering[B bitboard.Bits](layout *bitboard.Layout[B], start, finish B, amounts []amount) *ordering[B] {
	lines := len(layout.Lines)
	o := &ordering[B]{
		layout: layout, start: start, finish: finish, failed: map[B]bool{},
		times: make([]int, lines), firstCopy: make([]int, lines), passedOver: make([]bool, lines),
	}
	copies := 0
	for _, a := range amounts {
		if times := min(int(math.Round(a.times)), len(layout.Holes)-copies); times > 0 {
			o.jumps = append(o.jumps, uint16(a.line))
			o.times[a.line] = times
			o.firstCopy[a.line] = copies
			copies += times
		}
	}
	return o
}

// search goes on until it knows, or spend returns false. A later search gets further.
func (o *ordering[B]) search(spend func(work int) bool) exhaust.Outcome {
	var played B
	o.spend = spend
	o.left = slices.Clone(o.times)
	o.line = o.line[:0]
	return o.play(o.start, played)
}

// nogood returns what a search that was lost has proved: a solution has more of some jump that was passed over.
func (o *ordering[B]) nogood() nogood {
	claims := nogood{}
	for line, passed := range o.passedOver {
		if passed {
			claims = append(claims, atMost(line, o.times[line]))
		}
	}
	return claims
}

func (o *ordering[B]) play(p, played B) exhaust.Outcome {
	if p == o.finish {
		return exhaust.Found
	}
	if o.failed[played] {
		return exhaust.Lost
	}
	going := o.spend(1 + len(o.jumps)*len(o.jumps)/16)
	if !going {
		return exhaust.Unfinished
	}
	region := o.narrowestRegion(p)
	for n := range o.layout.Lines {
		line := uint16(n)
		if !bitboard.Meets(&region, &o.layout.Flips[line]) {
			continue
		} else if obstacles := o.layout.Obstacles(p, line); bitboard.Meets(&region, &obstacles) {
			continue
		} else if o.left[line] == 0 {
			o.passedOver[line] = true
			continue
		}
		o.left[line]--
		o.line = append(o.line, line)
		outcome := o.play(bitboard.Xor(p, o.layout.Flips[line]), bitboard.Xor(played, o.layout.Of(o.firstCopy[line]+o.left[line])))
		if outcome != exhaust.Lost {
			return outcome
		}
		o.line = o.line[:len(o.line)-1]
		o.left[line]++
	}
	if len(o.failed) == maxFailed {
		clear(o.failed)
	}
	o.failed[played] = true
	return exhaust.Lost
}

// narrowestRegion grows a region from each hole that must change, and returns the one that leaves the least choice.
func (o *ordering[B]) narrowestRegion(p B) (best B) {
	var none B
	seeds := bitboard.Xor(p, o.finish)
	for fewest := math.MaxInt; seeds != none && fewest > 1; seeds = bitboard.Xor(seeds, bitboard.Lowest(seeds)) {
		if region, choices := o.grown(p, bitboard.Lowest(seeds), fewest); choices < fewest {
			best, fewest = region, choices
		}
	}
	return best
}

// grown adds holes to a region until each jump that is left, and touches it, is either stopped by
// one of its holes or is legal and inside it. It returns how many are legal, and gives up at tooMany.
func (o *ordering[B]) grown(p, region B, tooMany int) (_ B, choices int) {
	var none, before B
	for region != before && choices < tooMany {
		before = region
		choices = 0
		for _, line := range o.jumps {
			holes := &o.layout.Flips[line]
			if o.left[line] == 0 || !bitboard.Meets(&region, holes) {
				continue
			}
			if obstacles := o.layout.Obstacles(p, line); obstacles == none {
				region = bitboard.Or(region, *holes)
				choices++
			} else if !bitboard.Meets(&region, &obstacles) {
				region = bitboard.Or(region, bitboard.Lowest(obstacles))
			}
		}
	}
	return region, choices
}
