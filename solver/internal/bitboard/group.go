package bitboard

import (
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/topology"
)

// Images holds a position under each symmetry of a Group, itself first.
type Images[B Bits] [topology.MaxSymmetries]B

// Group is a set of symmetries. The least image of a position is its key:
// exact, and the same for all positions that the group makes alike.
type Group[B Bits] struct {
	Order      int
	Symmetries []topology.Symmetry
	pegs       []B // by bit, then symmetry
	flips      []B // by line, then symmetry
	// byBytes holds the images of each value of each byte of a one-word position.
	byBytes *[8][256][8]uint64
}

// Preserving returns the board's symmetries that map each of the given sets of
// positions onto itself.
func (l *Layout[B]) Preserving(sets ...[]B) *Group[B] {
	return l.newGroup(slices.DeleteFunc(l.Symmetries(), func(s topology.Symmetry) bool {
		for _, set := range sets {
			for _, p := range set {
				holes := l.AppendPegs(nil, p)
				for i, h := range holes {
					holes[i] = s[h]
				}
				if !slices.Contains(set, l.Of(holes...)) {
					return true
				}
			}
		}
		return false
	}))
}

// Identity returns the group that makes no two positions alike.
func (l *Layout[B]) Identity() *Group[B] { return l.newGroup(l.Symmetries()[:1]) }

func (l *Layout[B]) newGroup(symmetries []topology.Symmetry) *Group[B] {
	n := len(symmetries)
	g := &Group[B]{Order: n, Symmetries: symmetries, pegs: make([]B, len(l.holeAt)*n), flips: make([]B, len(l.Lines)*n)}
	for k, s := range symmetries {
		for h, bit := range l.Bit {
			g.pegs[bit*n+k] = l.Of(s[h])
		}
		for i, line := range l.Lines {
			g.flips[i*n+k] = l.Of(s[line.From], s[line.Over], s[line.To])
		}
	}
	return g
}

// Tabulate speeds FindImages up, for a search long enough to pay for the table.
// No other goroutine may be using the group.
func (g *Group[B]) Tabulate() {
	if g.byBytes != nil || Size[B]() > 8 || g.Order < 2 || g.Order > 8 {
		return
	}
	table := new([8][256][8]uint64)
	for i := range table {
		for value := 1; value < 256; value++ {
			peg := g.pegs[(8*i+bits.TrailingZeros(uint(value)))*g.Order:]
			for k := range g.Order {
				table[i][value][k] = table[i][value&(value-1)][k] ^ peg[k][0]
			}
		}
	}
	g.byBytes = table
}

// FindImages fills images for p.
func (g *Group[B]) FindImages(p B, images *Images[B]) {
	out := images[:g.Order]
	if g.Order == 1 {
		out[0] = p
		return
	}
	if g.byBytes != nil {
		var a, b, c, d, e, f, h uint64
		for i, rest := 0, p[0]; rest != 0; i, rest = i+1, rest>>8 {
			part := &g.byBytes[i%8][uint8(rest)]
			a, b, c, d, e, f, h = a^part[1], b^part[2], c^part[3], d^part[4], e^part[5], f^part[6], h^part[7]
		}
		images[0] = p
		images[1][0], images[2][0], images[3][0], images[4][0], images[5][0], images[6][0], images[7][0] = a, b, c, d, e, f, h
		return
	}
	clear(out)
	for w := range len(p) {
		for rest := p[w]; rest != 0; rest &= rest - 1 {
			peg := g.pegs[(w*64+bits.TrailingZeros64(rest))*g.Order:][:len(out)]
			for k := range out {
				out[k] = Xor(out[k], peg[k])
			}
		}
	}
}

// Advance fills child with the images after a jump, and returns their key.
func (g *Group[B]) Advance(parent *Images[B], line uint16, child *Images[B]) B {
	flips := g.flips[int(line)*g.Order:][:g.Order]
	in, out := parent[:len(flips)], child[:len(flips)]
	key := Xor(in[0], flips[0])
	out[0] = key
	for k := 1; k < len(flips); k++ {
		out[k] = Xor(in[k], flips[k])
		key = least(key, out[k])
	}
	return key
}

// AppendKeys appends the key of the position after each of the jumps.
func (g *Group[B]) AppendKeys(keys []B, parent *Images[B], lines []uint16) []B {
	if len(parent[0]) == 1 && g.Order == 8 {
		// Counting spends most of its time here, and Go does not unroll loops.
		for _, line := range lines {
			f := (*[8]B)(g.flips[int(line)*8:])
			var key B
			key[0] = min(
				min(min(parent[0][0]^f[0][0], parent[1][0]^f[1][0]), min(parent[2][0]^f[2][0], parent[3][0]^f[3][0])),
				min(min(parent[4][0]^f[4][0], parent[5][0]^f[5][0]), min(parent[6][0]^f[6][0], parent[7][0]^f[7][0])))
			keys = append(keys, key)
		}
		return keys
	}
	in := parent[:g.Order]
	for _, line := range lines {
		flips := g.flips[int(line)*len(in):][:len(in)]
		key := Xor(in[0], flips[0])
		for k := 1; k < len(in); k++ {
			key = least(key, Xor(in[k], flips[k]))
		}
		keys = append(keys, key)
	}
	return keys
}

func least[B Bits](a, b B) B {
	if len(a) == 1 {
		a[0] = min(a[0], b[0])
		return a
	}
	if Less(b, a) {
		return b
	}
	return a
}

// Key returns p's key.
func (g *Group[B]) Key(p B) B {
	var images Images[B]
	g.FindImages(p, &images)
	for _, image := range images[1:g.Order] {
		p = least(p, image)
	}
	return p
}

// OrbitSize returns how many different positions there are among images.
func (g *Group[B]) OrbitSize(images *Images[B]) int {
	fixed := 1
	for _, image := range images[1:g.Order] {
		if image == images[0] {
			fixed++
		}
	}
	if fixed == 1 {
		return g.Order
	}
	return g.Order / fixed
}
