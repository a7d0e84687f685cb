package purge

import (
	"math/bits"
	"slices"

	"pegsolitaire/model"
)

// catalystHoles is the most holes that a catalyst may have. The lattices with
// more directions have plenty of two.
func catalystHoles(lattice model.Lattice) int {
	if lattice == model.Square {
		return 3
	}
	return 2
}

// line is a jump, with its holes as bits.
type line struct {
	jump     model.Jump
	pegs, to uint64
}

// catalyst is the holes outside the block that are used, and the one of them that holds a peg.
type catalyst struct{ used, full uint64 }

// derivation tries every run of jumps through a block. A hole outside it is
// taken to be full or empty, as needed, when a jump first touches it.
type derivation struct {
	holes   []model.Hole // by bit, the block's first
	block   uint64
	lines   []line
	most    int
	jumps   []model.Jump
	ways    []Way
	needs   []catalyst // by way
	numbers map[catalyst]int
}

// derive returns the plainest way for each minimal catalyst of a block.
func derive(lattice model.Lattice, block []model.Hole) (ways []Way) {
	d := derivation{holes: slices.Clone(block), block: 1<<len(block) - 1, most: catalystHoles(lattice), numbers: map[catalyst]int{}}
	for _, h := range block {
		d.addLines(lattice, h)
	}
	// Three holes beside the block can hold a jump of their own.
	if d.most >= 3 {
		for _, h := range block {
			for _, s := range lattice.Steps() {
				d.addLines(lattice, h.Plus(s))
			}
		}
	}
	d.extend(d.block, catalyst{}, len(block))
	for i, c := range d.needs {
		needsLess := func(less catalyst) bool { return less != c && less.used&^c.used == 0 && c.full&less.used == less.full }
		if !slices.ContainsFunc(d.needs, needsLess) {
			way := d.ways[i]
			way.Helper = d.holesOf(c.full)[0]
			way.Spare = d.holesOf(c.used &^ c.full)
			ways = append(ways, way)
		}
	}
	slices.SortStableFunc(ways, func(a, b Way) int { return a.Fuss - b.Fuss })
	return ways
}

func (d *derivation) addLines(lattice model.Lattice, through model.Hole) {
	for _, s := range lattice.Steps() {
		for _, from := range row(through, model.Step{Cols: -s.Cols, Rows: -s.Rows}) {
			r := row(from, s)
			if l := (line{model.Jump{From: from, To: r[2]}, d.bit(from) | d.bit(r[1]), d.bit(r[2])}); !slices.Contains(d.lines, l) {
				d.lines = append(d.lines, l)
			}
		}
	}
}

func (d *derivation) bit(h model.Hole) uint64 {
	if !slices.Contains(d.holes, h) {
		d.holes = append(d.holes, h)
	}
	return 1 << slices.Index(d.holes, h)
}

func (d *derivation) holesOf(set uint64) (holes []model.Hole) {
	for ; set != 0; set &= set - 1 {
		holes = append(holes, d.holes[bits.TrailingZeros64(set)])
	}
	return holes
}

func (d *derivation) extend(pegs uint64, c catalyst, left int) {
	if left == 0 {
		if pegs == c.full {
			d.record(c)
		}
		return
	}
	known := d.block | c.used
	for _, l := range d.lines {
		if l.pegs&known&^pegs|l.to&pegs != 0 {
			continue
		}
		next := catalyst{c.used | (l.pegs|l.to)&^known, c.full | l.pegs&^known}
		if bits.OnesCount64(next.used) <= d.most && bits.OnesCount64(next.full) <= 1 {
			d.jumps = append(d.jumps, l.jump)
			d.extend(pegs&^l.pegs|l.to, next, left-1)
			d.jumps = d.jumps[:len(d.jumps)-1]
		}
	}
}

func (d *derivation) record(c catalyst) {
	fuss := d.fuss(c)
	if i, known := d.numbers[c]; !known {
		d.numbers[c] = len(d.ways)
		d.needs = append(d.needs, c)
		d.ways = append(d.ways, Way{Jumps: slices.Clone(d.jumps), Fuss: fuss})
	} else if fuss < d.ways[i].Fuss {
		d.ways[i] = Way{Jumps: slices.Clone(d.jumps), Fuss: fuss}
	}
}

// fuss is least for the textbook kind: one spare hole, and a helper that jumps out first and back last.
func (d *derivation) fuss(c catalyst) int {
	fuss := 4 * (bits.OnesCount64(c.used) - 2)
	if !Returns(d.jumps) {
		fuss += 3
	}
	if d.jumps[0].From != d.jumps[len(d.jumps)-1].To {
		fuss += 2
	}
	return fuss
}
