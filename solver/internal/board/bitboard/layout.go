package bitboard

import (
	"math/bits"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// MaxDirections is the most directions that a lattice has.
const MaxDirections = 8

// Packing gives the hole at (col, row) the bit col*Across + row*Down, modulo
// the position's size. A step is then the same rotation for every hole:
//
//	         .  .  2  3  4  .  .
//	Across 1 .  .  9 10 11  .  .     east is +1, south is +7
//	Down 7  14 15 16 17 18 19 20
//
// Masks of the holes where each direction's jumps can start keep them from
// wrapping. Other strides interleave the rows, and fit a 9×9 cross in one word.
type Packing struct{ Words, Across, Down int }

// Pack chooses the fewest words for a board.
func Pack(b *topology.Board) Packing {
	if b.Drawn() {
		return packDrawn(b)
	}
	cols, rows := b.Model.Size()
	if cols*rows <= 64 {
		return Packing{1, 1, cols}
	}
	if len(b.Holes) <= 64 {
		for across := 1; across <= 32; across++ {
			for down := 1; down < 64; down++ {
				if p := (Packing{1, across, down}); p.separates(b.Holes) {
					return p
				}
			}
		}
	}
	for _, words := range []int{2, 4} {
		if cols*rows <= 64*words {
			return Packing{words, 1, cols}
		}
	}
	return Packing{11, 1, cols}
}

// packDrawn gives each hole the bit of its number, in words enough for Origins to have a bit for each line.
func packDrawn(b *topology.Board) Packing {
	for _, words := range []int{1, 2, 4} {
		if len(b.Holes) <= 64*words && len(b.Lines) <= MaxDirections*64*words {
			return Packing{Words: words, Across: 1}
		}
	}
	return Packing{Words: 11, Across: 1}
}

func (p Packing) bit(col, row int) int {
	size := 64 * p.Words
	return ((col*p.Across+row*p.Down)%size + size) % size
}

func (p Packing) separates(holes []model.Hole) bool {
	var used uint64
	for _, h := range holes {
		bit := uint64(1) << ((h.Col*p.Across + h.Row*p.Down) % 64)
		if used&bit != 0 {
			return false
		}
		used |= bit
	}
	return true
}

// Origins has a bit for each legal jump, which LineAt names. On a lattice, each row holds the pegs that can jump in one direction.
type Origins[B Bits] [MaxDirections]B

type direction[B Bits] struct {
	starts   B
	steps    B    // the holes that have a neighbour this way
	over, to uint // how many bits further on those holes lie
}

// Layout is a board in bits. It does not change, so goroutines may share it.
type Layout[B Bits] struct {
	*topology.Board
	Full       B
	Bit        []int // by hole number
	Peg        []B   // by hole number: the position with only that peg
	Flips      []B   // by line number: the three holes that the jump changes
	jumpers    []B   // by line number: the two pegs that the jump needs
	holeAt     []int16
	lineAt     []uint16 // by direction, then the bit where the line starts
	directions []direction[B]
	// crowded is set for a drawn board with more directions than Origins has rows. Its Origins go by line numbers.
	crowded bool
}

// NewLayout lays a board out. B must have p.Words words.
func NewLayout[B Bits](board *topology.Board, p Packing) *Layout[B] {
	l := &Layout[B]{
		Board:      board,
		Bit:        make([]int, len(board.Holes)),
		Peg:        make([]B, len(board.Holes)),
		Flips:      make([]B, len(board.Lines)),
		jumpers:    make([]B, len(board.Lines)),
		holeAt:     make([]int16, 64*p.Words),
		lineAt:     make([]uint16, 64*p.Words*board.Directions+1),
		directions: make([]direction[B], board.Directions),
	}
	for n, h := range board.Holes {
		l.Bit[n] = p.bit(h.Col, h.Row)
		l.holeAt[l.Bit[n]] = int16(n)
		l.Peg[n] = l.Of(n)
		l.Full = Xor(l.Full, l.Peg[n])
	}
	for d, s := range board.Steps {
		l.directions[d] = direction[B]{over: uint(p.bit(s.Cols, s.Rows)), to: uint(p.bit(2*s.Cols, 2*s.Rows))}
		for n, h := range board.Holes {
			if board.Number(h.Plus(s)) >= 0 {
				l.directions[d].steps = Xor(l.directions[d].steps, l.Of(n))
			}
		}
	}
	for n, line := range board.Lines {
		d := &l.directions[line.Direction]
		d.starts = Xor(d.starts, l.Of(line.From))
		l.jumpers[n] = l.Of(line.From, line.Over)
		l.Flips[n] = Xor(l.jumpers[n], l.Of(line.To))
		l.lineAt[line.Direction*64*p.Words+l.Bit[line.From]] = uint16(n)
	}
	if board.Drawn() {
		l.layDrawn(p)
	}
	return l
}

// Of returns the position with pegs in the numbered holes.
func (l *Layout[B]) Of(holes ...int) B {
	var b B
	for _, h := range holes {
		b[l.Bit[h]/64] |= 1 << (l.Bit[h] % 64)
	}
	return b
}

// Edge returns the holes where a peg cannot be jumped in every direction.
func (l *Layout[B]) Edge() (edge B) {
	linesOver := make([]int, len(l.Holes))
	for _, line := range l.Lines {
		linesOver[line.Over]++
	}
	for n, lines := range linesOver {
		if lines < l.Ways {
			edge = Or(edge, l.Peg[n])
		}
	}
	return edge
}

// CanJump reports whether the jump along a line is legal.
func (l *Layout[B]) CanJump(p *B, line uint16) bool {
	return Mismatch(p, &l.Flips[line], &l.jumpers[line]) == 0
}

// Obstacles returns the holes of a line that are not as its jump needs them.
func (l *Layout[B]) Obstacles(p B, line uint16) B {
	return Xor(And(p, l.Flips[line]), l.jumpers[line])
}

// Encode packs one of the model's positions.
func (l *Layout[B]) Encode(pegs model.Set) B { return l.Of(l.Numbers(pegs)...) }

// Decode is the inverse of Encode.
func (l *Layout[B]) Decode(p B) (pegs model.Set) {
	for _, h := range l.AppendPegs(nil, p) {
		pegs = pegs.With(l.Holes[h])
	}
	return pegs
}

// EncodeAll packs several positions.
func (l *Layout[B]) EncodeAll(positions []model.Set) []B {
	packed := make([]B, len(positions))
	for i, pegs := range positions {
		packed[i] = l.Encode(pegs)
	}
	return packed
}

// Complement swaps pegs and empty holes. Playing the complement of the finish
// to the complement of the start takes the same jumps in reverse order.
func (l *Layout[B]) Complement(p B) B { return Xor(p, l.Full) }

// AppendPegs appends the numbers of the holes that hold a peg.
func (l *Layout[B]) AppendPegs(holes []int, p B) []int {
	for w := range len(p) {
		for rest := p[w]; rest != 0; rest &= rest - 1 {
			holes = append(holes, int(l.holeAt[w*64+bits.TrailingZeros64(rest)]))
		}
	}
	return holes
}

// PegsOfEach returns the numbers of the holes that hold a peg in each position.
func (l *Layout[B]) PegsOfEach(positions []B) [][]int {
	pegs := make([][]int, len(positions))
	for i, p := range positions {
		pegs[i] = l.AppendPegs(nil, p)
	}
	return pegs
}

// AppendSample appends, as hole numbers, the position one jump on from p, if
// there is one. The jump varies with the length of the sample.
func (l *Layout[B]) AppendSample(sample [][]int, p B) [][]int {
	lines := l.AppendJumps(nil, p)
	if len(lines) == 0 {
		return sample
	}
	return append(sample, l.AppendPegs(nil, Xor(p, l.Flips[lines[len(sample)%len(lines)]])))
}

// SampleAfter is AppendSample for up to most of n positions, evenly spread.
func (l *Layout[B]) SampleAfter(n, most int, position func(i int) B) (sample [][]int) {
	for i := 0; i < n; i += n/most + 1 {
		sample = l.AppendSample(sample, position(i))
	}
	return sample
}

// OriginRows returns how many rows of Origins are in use.
func (l *Layout[B]) OriginRows() int {
	if l.crowded {
		return 1 + (len(l.Lines)-1)/(64*len(l.Full))
	}
	return len(l.directions)
}

// LineAt returns the line that a bit stands for, in word w of a row of Origins.
func (l *Layout[B]) LineAt(row, w, bit int) uint16 {
	at := (row*len(l.Full)+w)*64 + bit
	if l.crowded {
		return uint16(at)
	}
	return l.lineAt[at]
}

// FindOrigins fills origins with the jumps of p.
func (l *Layout[B]) FindOrigins(p B, origins *Origins[B]) { l.findOrigins(p, p, origins) }

func (l *Layout[B]) findOrigins(p, filled B, origins *Origins[B]) {
	if l.crowded {
		l.findCrowdedOrigins(p, filled, origins)
		return
	}
	if len(p) == 1 {
		for d := range l.directions {
			dir := &l.directions[d]
			origins[d%MaxDirections][0] = p[0] & dir.starts[0] &
				bits.RotateLeft64(p[0], -int(dir.over)) &^ bits.RotateLeft64(filled[0], -int(dir.to))
		}
		return
	}
	size := uint(64 * len(p))
	for d := range l.directions {
		dir := &l.directions[d]
		for w := range len(p) {
			word := p[w] & dir.starts[w]
			if word != 0 {
				word &= Window(&p, (uint(w*64)+dir.over)%size) &^ Window(&filled, (uint(w*64)+dir.to)%size)
			}
			origins[d][w] = word
		}
	}
}

// AppendJumps appends the lines of p's legal jumps.
func (l *Layout[B]) AppendJumps(lines []uint16, p B) []uint16 {
	return l.AppendPossibleJumps(lines, p, p)
}

// AppendPossibleJumps is AppendJumps for several positions at once, of which
// some have a peg in each hole of p, and all in each hole of filled.
func (l *Layout[B]) AppendPossibleJumps(lines []uint16, p, filled B) []uint16 {
	if len(p) == 1 {
		return l.appendWordJumps(lines, p[0], filled[0])
	}
	var origins Origins[B]
	l.findOrigins(p, filled, &origins)
	for d := range l.OriginRows() {
		for w := range len(p) {
			for rest := origins[d%MaxDirections][w]; rest != 0; rest &= rest - 1 {
				lines = append(lines, l.LineAt(d, w, bits.TrailingZeros64(rest)))
			}
		}
	}
	return lines
}

// CountJumps returns how many legal jumps p has.
func (l *Layout[B]) CountJumps(p B) (jumps int) {
	var origins Origins[B]
	l.findOrigins(p, p, &origins)
	for _, pegs := range origins[:l.OriginRows()] {
		jumps += Count(pegs)
	}
	return jumps
}

// CountLonely returns how many of p's pegs have no neighbour.
func (l *Layout[B]) CountLonely(p B) int {
	lonely := p
	size := uint(64 * len(p))
	for d := range l.directions {
		dir := &l.directions[d]
		if len(p) == 1 {
			lonely[0] &^= dir.steps[0] & bits.RotateLeft64(p[0], -int(dir.over))
			continue
		}
		for w := range len(p) {
			lonely[w] &^= dir.steps[w] & Window(&p, (uint(w*64)+dir.over)%size)
		}
	}
	return Count(lonely)
}

// appendWordJumps writes four jumps at a time whether or not there are so many,
// since a loop that ends after a varying number is mispredicted every time.
func (l *Layout[B]) appendWordJumps(lines []uint16, p, filled uint64) []uint16 {
	n := len(lines)
	lines = slices.Grow(lines, len(l.Lines)+4)
	lines = lines[:cap(lines)]
	for d := range l.directions {
		dir := &l.directions[d]
		lineAt := (*[65]uint16)(l.lineAt[64*d:])
		rest := p & dir.starts[0] & bits.RotateLeft64(p, -int(dir.over)) &^ bits.RotateLeft64(filled, -int(dir.to))
		end := n + bits.OnesCount64(rest)
		for at := n; ; at += 4 {
			out := (*[4]uint16)(lines[at:])
			second := rest & (rest - 1)
			third := second & (second - 1)
			fourth := third & (third - 1)
			out[0], out[1] = lineAt[bits.TrailingZeros64(rest)], lineAt[bits.TrailingZeros64(second)]
			out[2], out[3] = lineAt[bits.TrailingZeros64(third)], lineAt[bits.TrailingZeros64(fourth)]
			rest = fourth & (fourth - 1)
			if rest == 0 {
				break
			}
		}
		n = end
	}
	return lines[:n]
}
