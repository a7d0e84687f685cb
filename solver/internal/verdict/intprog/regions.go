package intprog

import (
	"cmp"
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

const (
	// A demand that is missed by less than this seldom repays its row.
	leastShortfall = 0.25
	// Regions can be exponentially many. Most that matter are found in so many steps from a changed hole.
	stepsPerSeed = 300
)

// jumpSet has a bit for each of the jumps that a solution makes most often.
type jumpSet struct{ low, high uint64 }

const jumpSetSize = 128

func onlyJump(i int) jumpSet { return jumpSet{1 << i, 1 << uint(i-64)} }

func (s jumpSet) or(t jumpSet) jumpSet    { return jumpSet{s.low | t.low, s.high | t.high} }
func (s jumpSet) and(t jumpSet) jumpSet   { return jumpSet{s.low & t.low, s.high & t.high} }
func (s jumpSet) minus(t jumpSet) jumpSet { return jumpSet{s.low &^ t.low, s.high &^ t.high} }

// lowest returns jumpSetSize for an empty set.
func (s jumpSet) lowest() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// reach is the jumps that touch some holes, and those that the holes keep from being first or last.
type reach struct {
	touched jumpSet
	stopped [2]jumpSet
}

// regionFinder looks for regions whose demands a fractional solution misses. It
// grows each from one changed hole: a jump that counts is either stopped by adding
// a hole, or paid for. It only chooses among true demands, so it cannot make a proof wrong.
type regionFinder[B bitboard.Bits] struct {
	*exits[B]
	amounts []amount // the largest first
	at      []reach  // by hole
	// stoppers holds, by amount and end, the holes that keep the jump from being first or last.
	stoppers [jumpSetSize][2][]int
	taken    []bool // by hole: it is in the region, or has been tried
	holes    []int  // of the region
	rule     rule
	limit    float64 // that a region's jumps must come in under
	steps    int     // left for this seed
	best     []int
	turn     int
	work     int
}

// unmet returns up to one demand for each rule and changed hole, after so many steps on each.
func (f *regionFinder[B]) unmet(amounts []amount, steps int) (found []*demand) {
	f.survey(amounts)
	seeds := f.layout.AppendPegs(nil, f.changed)
	f.turn++
	for _, f.rule = range rules {
		clear(f.taken)
		for i := range seeds {
			seed := seeds[(i+7*f.turn)%len(seeds)]
			f.limit = float64(f.rule.least()) - leastShortfall
			f.steps = steps
			f.best = f.best[:0]
			f.add(seed, &reach{}, jumpSet{}, 0)
			if len(f.best) > 0 {
				found = append(found, f.demand(f.rule, f.layout.Of(f.best...)))
				f.work += len(f.clashes) / 4
			}
			f.work += (steps - f.steps) / 4
		}
	}
	return found
}

func (f *regionFinder[B]) survey(amounts []amount) {
	slices.SortFunc(amounts, func(a, b amount) int { return cmp.Compare(b.times, a.times) })
	f.amounts = amounts
	f.at = zeros(f.at, len(f.layout.Holes))
	f.taken = zeros(f.taken, len(f.layout.Holes))
	for i, a := range amounts[:min(len(amounts), jumpSetSize)] {
		l := f.layout.Lines[a.line]
		for _, hole := range [...]int{l.From, l.Over, l.To} {
			f.at[hole].touched = f.at[hole].touched.or(onlyJump(i))
		}
		for end, clashes := range f.clashes[a.line] {
			f.stoppers[i][end] = f.layout.AppendPegs(f.stoppers[i][end][:0], clashes)
			for _, hole := range f.stoppers[i][end] {
				f.at[hole].stopped[end] = f.at[hole].stopped[end].or(onlyJump(i))
			}
		}
	}
	f.work += 2 * len(amounts)
}

// add tries the regions that have one more hole, and leaves the hole taken.
func (f *regionFinder[B]) add(hole int, r *reach, paid jumpSet, price float64) {
	at := &f.at[hole]
	f.taken[hole] = true
	f.holes = append(f.holes, hole)
	wider := reach{
		r.touched.or(at.touched),
		[2]jumpSet{r.stopped[first].or(at.stopped[first]), r.stopped[last].or(at.stopped[last])},
	}
	f.grow(&wider, paid, price)
	f.holes = f.holes[:len(f.holes)-1]
}

func (f *regionFinder[B]) grow(r *reach, paid jumpSet, price float64) {
	if f.steps <= 0 || price >= f.limit {
		return
	}
	f.steps--
	i := r.touched.minus(r.stopped[f.rule[0]].and(r.stopped[f.rule[1]])).minus(paid).lowest()
	if i == jumpSetSize {
		f.settle(r, paid, price)
		return
	}
	end := f.rule[0]
	if r.stopped[end].and(onlyJump(i)) != (jumpSet{}) {
		end = f.rule[1]
	}
	tried := make([]int, 0, 3)
	for _, hole := range f.stoppers[i][end] {
		if !f.taken[hole] {
			f.add(hole, r, paid, price)
			tried = append(tried, hole)
		}
	}
	if dearer := price + f.amounts[i].times; dearer < f.limit {
		f.grow(r, paid.or(onlyJump(i)), dearer)
	}
	for _, hole := range tried {
		f.taken[hole] = false
	}
}

// settle weighs a region whose jumps are all paid for.
func (f *regionFinder[B]) settle(r *reach, paid jumpSet, price float64) {
	region := f.layout.Of(f.holes...)
	total := 0.0
	alone := -1
	weigh := func(a amount) {
		times := f.times(f.rule, &region, a.line)
		total += float64(times) * a.times
		if times > 1 {
			alone = a.line
		}
	}
	for rest := paid; rest != (jumpSet{}); rest = rest.minus(onlyJump(rest.lowest())) {
		weigh(f.amounts[rest.lowest()])
	}
	for _, a := range f.amounts[min(len(f.amounts), jumpSetSize):] {
		weigh(a)
	}
	if total < f.limit {
		f.best = append(f.best[:0], f.holes...)
		f.limit = total - leastShortfall
	} else if alone >= 0 {
		// One jump makes the whole change, but may not make that of a larger region.
		l := f.layout.Lines[alone]
		for _, hole := range [...]int{l.From, l.Over, l.To} {
			if !f.taken[hole] {
				f.add(hole, r, paid, price)
				f.taken[hole] = false
			}
		}
	}
}
