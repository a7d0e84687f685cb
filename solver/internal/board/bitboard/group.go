package bitboard

import (
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/board/topology"
)

// Images holds a position under each symmetry of a Group, itself first.
type Images[B Bits] [topology.MaxSymmetries]B

// Group is a set of symmetries. The least image of a position is its key:
// exact, and the same for all positions that the group makes alike.
type Group[B Bits] struct {
	Order      int
	Symmetries []topology.Symmetry
	holes      B
	pegs       []B // by bit, then symmetry
	flips      []B // by line, then symmetry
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
	g := &Group[B]{Order: n, Symmetries: symmetries, holes: l.Full, pegs: make([]B, len(l.holeAt)*n), flips: make([]B, len(l.Lines)*n)}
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

// Within returns the group with its jumps confined to some holes, which it must preserve.
func (g *Group[B]) Within(holes B) *Group[B] {
	within := *g
	within.holes = holes
	within.flips = make([]B, len(g.flips))
	for i, flip := range g.flips {
		within.flips[i] = And(flip, holes)
	}
	return &within
}

// FindImages fills images for p.
func (g *Group[B]) FindImages(p B, images *Images[B]) {
	out := images[:g.Order]
	if g.Order == 1 {
		out[0] = p
		return
	}
	// A full board is its own image, so the empty holes serve when they are fewer.
	var base B
	if 2*Count(p) > Count(g.holes) {
		base = g.holes
		p = Xor(p, g.holes)
	}
	for k := range out {
		out[k] = base
	}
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
