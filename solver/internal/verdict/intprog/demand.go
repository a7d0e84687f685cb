package intprog

import (
	"cmp"
	"slices"
)

const (
	// Every solution is weighed against the whole pool, and a larger one saves no pivots.
	poolSize = 256
	// Counts are weighed in 16-bit lanes, with this much for one jump. Overflow only hides a demand, or offers one that is met.
	laneUnit = 128
	laneTops = 0x8000_8000_8000_8000
	// Meeting the worst few demands usually meets many others.
	demandsAtOnce = 8
)

// demand says that every solution makes some jumps, together, at least so often.
type demand struct {
	lines  []uint16
	times  []uint8 // by line: how much the jump counts
	least  int
	given  claim // the demand is only of solutions that meet this; the zero claim is met by all
	active bool  // it is in the tableau
	used   int   // when it was last unmet
}

// within returns the demand's least if the bounds show that it applies, or else zero.
func (d *demand) within(b *bounds) int {
	if b.holds(d.given) {
		return d.least
	}
	return 0
}

// pool keeps the demands that were last of use, and weighs them four to a word.
type pool struct {
	demands []*demand
	times   [][poolSize / 4]uint64 // by line
	least   [poolSize / 4]uint64
	clock   int
	work    int
}

func (p *pool) add(d *demand) {
	at := len(p.demands)
	if at < poolSize {
		p.demands = append(p.demands, d)
	} else {
		at = slices.Index(p.demands, slices.MinFunc(p.demands, func(a, b *demand) int { return a.used - b.used }))
	}
	p.demands[at] = d
	d.used = p.clock
	set := func(lanes *[poolSize / 4]uint64, value int) {
		lanes[at/4] = lanes[at/4]&^(0xFFFF<<(at%4*16)) | uint64(value)<<(at%4*16)
	}
	set(&p.least, d.least*laneUnit-laneUnit/16) // less the error of rounding the counts
	for line, times := range d.times {
		set(&p.times[line], int(times))
	}
	p.work += len(d.times) / 16
}

// shortfall is a demand, and the square of a solution's distance from meeting it.
type shortfall struct {
	*demand
	by float64
}

// appendUnmet appends the demands outside the tableau that a solution misses by the most.
func (p *pool) appendUnmet(found []shortfall, amounts []amount) []shortfall {
	sums := make([]uint64, (len(p.demands)+3)/4, poolSize/4)
	for i := range sums {
		sums[i] = laneTops - p.least[i]
	}
	for _, a := range amounts {
		times := uint64(a.times*laneUnit + 0.5)
		for i, lanes := range p.times[a.line][:len(sums)] {
			sums[i] += times * lanes
		}
	}
	for i, d := range p.demands {
		if by := 0x8000 - int(uint16(sums[i/4]>>(i%4*16))); by > 0 && !d.active {
			found = append(found, shortfall{d, float64(by*by) / float64(len(d.lines)+1)})
		}
	}
	slices.SortFunc(found, func(a, b shortfall) int { return cmp.Compare(b.by, a.by) })
	found = found[:min(len(found), demandsAtOnce)]
	p.clock++
	for _, s := range found {
		s.used = p.clock
	}
	p.work += (len(amounts) + 8) * len(sums) / 64
	return found
}
