package bitboard

import "math/bits"

// layDrawn gives the directions of a drawn board their offsets, which on a lattice come from its steps.
func (l *Layout[B]) layDrawn(p Packing) {
	for _, line := range l.Lines {
		d := &l.directions[line.Direction]
		d.over = uint(p.bit(line.Over-line.From, 0))
		d.to = uint(p.bit(line.To-line.From, 0))
		d.steps = d.starts
	}
	l.crowded = len(l.directions) > MaxDirections
}

// findCrowdedOrigins sets the bit of each legal jump's line number.
func (l *Layout[B]) findCrowdedOrigins(p, filled B, origins *Origins[B]) {
	*origins = Origins[B]{}
	size := uint(64 * len(p))
	for d := range l.directions {
		dir := &l.directions[d]
		for w := range len(p) {
			first := uint(64 * w)
			jumpers := p[w] & dir.starts[w] & shifted(&p, (first+dir.over)%size) &^ shifted(&filled, (first+dir.to)%size)
			for ; jumpers != 0; jumpers &= jumpers - 1 {
				line := uint(l.lineAt[(d*len(p)+w)*64+bits.TrailingZeros64(jumpers)])
				origins[line/size][line%size/64] |= 1 << (line % 64)
			}
		}
	}
}

// shifted is Window for any first bit, even of a single word.
func shifted[B Bits](a *B, first uint) uint64 {
	if len(*a) == 1 {
		return bits.RotateLeft64((*a)[0], -int(first))
	}
	return Window(a, first)
}
