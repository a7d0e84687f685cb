package levels

import (
	"math/bits"
	"slices"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
)

const keptRouteBytes = 1 << 20

// route is a jump from some of one block's positions into another block.
type route[B bitboard.Bits] struct {
	to       B      // that block's outer pegs
	first    uint32 // where the block begins in its part
	more     uint16 // how many positions follow the first
	part     uint16
	line     uint16
	symmetry uint8 // turns the result to face the way that its block does
	next     int32 // the next route into the same block, counted from one
}

func routeBytes[B bitboard.Bits]() int64 { return int64(unsafe.Sizeof(route[B]{})) }

// router is one goroutine's routes.
type router[B bitboard.Bits] struct {
	lines   []uint16
	buckets [][]route[B] // by the part that they lead to
	room    []route[B]   // that the buckets are cut from
	merged  []route[B]
	heads   []int32 // a hash table of each block's first route, counted from one
}

// reset empties the router. A bucket that outgrows size moves to memory of its own.
func (r *router[B]) reset(buckets, size int) {
	r.buckets = resized(r.buckets, buckets)
	if len(r.room) < buckets*size {
		r.room = bitboard.NewSlots[route[B]](buckets * size)
	}
	for i := range r.buckets {
		r.buckets[i] = r.room[i*size : i*size : (i+1)*size]
	}
}

// shed gives up the buckets, unless they are too small to meter between levels.
func (r *router[B]) shed() {
	if int64(cap(r.room))*routeBytes[B]() > keptRouteBytes {
		r.buckets, r.room = nil, nil
	}
}

// possibleLines returns the lines that some of a block's positions may step along.
func (s *sweep[B]) possibleLines(lines []uint16, b block[B]) []uint16 {
	some := pattern(0)
	all := s.full
	for _, inner := range b.patterns {
		some, all = some|inner, all&inner
	}
	pegs, filled := s.join(b.outer, some), s.join(b.outer, all)
	if s.backward {
		pegs, filled = s.Layout.Complement(filled), s.Layout.Complement(pegs)
	}
	return s.Layout.AppendPossibleJumps(lines, pegs, filled)
}

// routeBlock files a block's routes into the parts from firstPart on, as far as r has buckets.
func (s *sweep[B]) routeBlock(r *router[B], fromPart, n, firstPart int) {
	source := &s.from.parts[fromPart]
	first, end := source.span(n)
	b := source.block(n, 0)
	r.lines = s.possibleLines(r.lines[:0], b)
	if s.complement {
		b.outer = bitboard.Xor(b.outer, s.outer)
	}
	var images, after bitboard.Images[B]
	s.group.FindImages(b.outer, &images)
	// A block that is its own mirror image already holds the mirror images of its patterns.
	var distinct uint
	for g := range s.group.Order {
		if !slices.Contains(images[:g], images[g]) {
			distinct |= 1 << g
		}
	}
	for _, line := range r.lines {
		to := s.group.Advance(&images, line, &after)
		bucket := partOf(to, len(s.into.parts)) - firstPart
		if uint(bucket) >= uint(len(r.buckets)) {
			continue
		}
		var arriving uint
		for g, image := range after[:s.group.Order] {
			arriving |= oneIf(image == to) << (g % 16)
		}
		for arriving &= distinct; arriving != 0; arriving &= arriving - 1 {
			r.buckets[bucket] = append(r.buckets[bucket], route[B]{
				to: to, first: uint32(first), more: uint16(end - first - 1),
				part: uint16(fromPart), line: line, symmetry: uint8(bits.TrailingZeros(arriving)),
			})
		}
	}
}

// link chains the merged routes by the block that they lead to.
func (r *router[B]) link() {
	r.heads = resized(r.heads, 2<<bits.Len(uint(len(r.merged))))
	clear(r.heads)
	for i := range r.merged {
		head := r.head(r.merged[i].to)
		r.merged[i].next, *head = *head, int32(i+1)
	}
}

func (r *router[B]) head(outer B) *int32 {
	// The hash's highest bits chose the part.
	for slot := int(bitboard.Hash(outer) >> 24); ; slot++ {
		if head := &r.heads[slot&(len(r.heads)-1)]; *head == 0 || r.merged[*head-1].to == outer {
			return head
		}
	}
}
