// Package purge derives a lattice's purges: runs of jumps that clear a block of
// pegs with the help of one other, and leave every other hole as it was.
package purge

import (
	"slices"
	"sync"

	"pegsolitaire/model"
)

// Shape is a kind of block.
type Shape string

// The shapes.
const (
	Three Shape = "three"
	Six   Shape = "six"
	L     Shape = "L"
)

// Block is a shape lying one way round. Its places, and those of its ways, are
// counted from its first hole in reading order.
type Block struct {
	Shape Shape
	Holes []model.Hole
	Ways  []Way // the plainest first
}

// Way is one way to clear a block. Helper and Spare are its catalyst: the peg and
// the empty holes outside the block that it uses, and leaves as they were.
type Way struct {
	Helper model.Hole
	Spare  []model.Hole
	Jumps  []model.Jump
	// Routine is shared by the ways that are turns and mirror images of each other.
	Routine int
	// Fuss is how hard the way is to learn.
	Fuss int
}

// Table holds all the blocks of a lattice.
type Table struct {
	Blocks  []*Block
	byHoles map[model.Set]*Block
}

var tables = [...]func() *Table{
	sync.OnceValue(func() *Table { return newTable(model.Square) }),
	sync.OnceValue(func() *Table { return newTable(model.Diagonal) }),
	sync.OnceValue(func() *Table { return newTable(model.Triangular) }),
}

// For returns a lattice's table, which must not be changed.
func For(lattice model.Lattice) *Table { return tables[lattice]() }

// Find returns the block that is just these holes, and where its first hole is.
func (t *Table) Find(holes model.Set) (*Block, model.Hole) {
	if n := holes.Len(); n != 3 && n != 6 {
		return nil, model.Hole{}
	}
	list := slices.Collect(holes.All())
	return t.byHoles[outline(list)], list[0]
}

// Fits reports whether the catalyst is there, for a block whose first hole is at.
func (w *Way) Fits(board model.Board, pegs model.Set, at model.Hole) bool {
	empty := board.Holes().Minus(pegs)
	return pegs.Has(plus(w.Helper, at)) && !slices.ContainsFunc(w.Spare, func(h model.Hole) bool { return !empty.Has(plus(h, at)) })
}

// At returns the jumps for a block whose first hole is at.
func (w *Way) At(at model.Hole) []model.Jump {
	return w.moved(func(h model.Hole) model.Hole { return plus(h, at) }).Jumps
}

// Returns reports whether the peg that makes a purge's last jump is the very
// one that stood where it lands.
func Returns(jumps []model.Jump) bool {
	home := jumps[len(jumps)-1].To
	at := home
	for _, j := range jumps {
		if j.Midway() == at {
			return false
		} else if j.From == at {
			at = j.To
		}
	}
	return at == home
}

func newTable(lattice model.Lattice) *Table {
	t := &Table{byHoles: map[model.Set]*Block{}}
	routine := 0
	for _, base := range shapes(lattice) {
		if t.byHoles[outline(base.Holes)] != nil {
			continue
		}
		// Turning one search's ways, and not searching again, makes a block's mirror image go the same way.
		for _, way := range derive(lattice, base.Holes) {
			routine++
			way.Routine = routine
			for _, turn := range symmetries(lattice) {
				t.add(base.Shape, mapped(base.Holes, turn), way.moved(turn))
			}
		}
	}
	return t
}

func (t *Table) add(shape Shape, holes []model.Hole, way Way) {
	first := slices.MinFunc(holes, readingOrder)
	home := func(h model.Hole) model.Hole { return minus(h, first) }
	block := t.byHoles[outline(holes)]
	if block == nil {
		block = &Block{Shape: shape, Holes: mapped(holes, home)}
		t.byHoles[outline(holes)] = block
		t.Blocks = append(t.Blocks, block)
	}
	way = way.moved(home)
	slices.SortFunc(way.Spare, readingOrder)
	if !slices.ContainsFunc(block.Ways, func(w Way) bool { return w.Helper == way.Helper && slices.Equal(w.Spare, way.Spare) }) {
		block.Ways = append(block.Ways, way)
	}
}

func (w *Way) moved(move func(model.Hole) model.Hole) Way {
	jumps := make([]model.Jump, len(w.Jumps))
	for i, j := range w.Jumps {
		jumps[i] = model.Jump{From: move(j.From), To: move(j.To)}
	}
	return Way{move(w.Helper), mapped(w.Spare, move), jumps, w.Routine, w.Fuss}
}
