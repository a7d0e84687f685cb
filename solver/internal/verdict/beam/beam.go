// Package beam finds solutions by keeping only the most promising positions
// after each jump. It proves nothing.
package beam

import (
	"math/bits"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	scoreBuckets = 4096
	// Far from the finish few choices are fatal, so the beam is narrower there.
	endgameJumps   = 48
	openingDivisor = 4
	workPerReport  = 1 << 14
)

// Task is one run of a beam.
type Task[B bitboard.Bits] struct {
	Starts   []B // all with the same number of pegs
	Finishes []B // nil: get as far as possible, down to Pegs pegs
	Pegs     int
	Backward bool // the positions are complements, and the line is to be reversed
	Width    int
	Style    Style
	Pool     *pagoda.Pool // optional, to drop lost positions
	// Counts is optional: how often each line's jump is likely to be made in a solution.
	Counts []float64
}

type entry[B bitboard.Bits] struct {
	pegs  B
	hash  uint64
	score int32
}

type link struct {
	parent uint32
	line   uint16
}

type candidate struct {
	link
	next int32 // in the same score bucket, counted from one
}

// Beam belongs to one goroutine, and reuses its buffers from run to run.
type Beam[B bitboard.Bits] struct {
	layout           *bitboard.Layout[B]
	lines            []scoredLine
	level, next      []entry[B]
	slack, nextSlack []pagoda.Slack
	links            []link // of every level, end to end
	levelStarts      []int
	candidates       []candidate
	buckets          [scoreBuckets]int32
	lowest, highest  int
	seen             []uint64
	jumps            []uint16
}

// New returns a beam for a board.
func New[B bitboard.Bits](layout *bitboard.Layout[B]) *Beam[B] {
	b := &Beam[B]{layout: layout, lowest: scoreBuckets}
	b.describeLines()
	return b
}

// bytesPerWidth returns the memory that a run of so many jumps takes for each unit of width.
func bytesPerWidth[B bitboard.Bits](layout *bitboard.Layout[B], jumps int) int64 {
	return 2*(bitboard.Size[B]()+16+2*pagoda.PoolSize) + 32 + 8*int64(jumps) + 12*int64(candidatesEach(layout))
}

func candidatesEach[B bitboard.Bits](layout *bitboard.Layout[B]) int { return 8 + len(layout.Lines)/8 }

// Run returns the longest line that it found, as played forward, and whether it
// ends on a finish. It gives up when spend returns false.
func (b *Beam[B]) Run(t Task[B], spend func(work int) bool) (lines []uint16, won bool) {
	jumps := bitboard.Count(t.Starts[0]) - t.Pegs
	b.weigh(&t)
	b.begin(&t, jumps)
	for left := jumps; left > 0; left-- {
		width := t.Width
		nearAnEnd := left <= endgameJumps || t.Backward && jumps-left <= endgameJumps
		if !nearAnEnd {
			width = max(min(width, 4), width/openingDivisor)
		}
		going := b.propose(&t, spend)
		if !going {
			return nil, false
		}
		going = b.choose(&t, width, left == 1, spend)
		if !going {
			return nil, false
		}
		if len(b.next) == 0 {
			return b.trace(&t), false
		}
		b.level, b.next = b.next, b.level
		b.slack, b.nextSlack = b.nextSlack, b.slack
	}
	return b.trace(&t), true
}

func (b *Beam[B]) begin(t *Task[B], jumps int) {
	width := max(t.Width, len(t.Starts))
	if cap(b.level) < width {
		b.level, b.next = make([]entry[B], width), make([]entry[B], width)
		b.candidates = make([]candidate, 0, width*candidatesEach(b.layout)+len(b.lines))
	}
	b.links = slices.Grow(b.links[:0], width*jumps)
	b.levelStarts = b.levelStarts[:0]
	b.level = b.level[:0]
	for i, start := range t.Starts {
		b.level = append(b.level, entry[B]{pegs: start})
		if len(t.Starts) > 1 {
			for _, h := range b.layout.AppendPegs(nil, b.layout.Complement(start)) {
				b.level[i].hash ^= holeHash(h)
			}
		}
	}
	if t.Pool == nil || t.Pool.Len() == 0 {
		t.Pool = nil
		return
	}
	if len(b.slack) < width {
		b.slack, b.nextSlack = make([]pagoda.Slack, width), make([]pagoda.Slack, width)
	}
	finishes := b.layout.PegsOfEach(t.Finishes)
	for i, start := range t.Starts {
		t.Pool.Measure(&b.slack[i], b.layout.AppendPegs(nil, start), finishes)
	}
}

// propose scores every jump of the level, and files each under its score.
func (b *Beam[B]) propose(t *Task[B], spend func(work int) bool) bool {
	if b.lowest <= b.highest {
		clear(b.buckets[b.lowest : b.highest+1])
	}
	lowest := scoreBuckets
	highest := 0
	candidates := b.candidates[:0]
	reported := 0
	pair := int32(t.Style.Pair)
	base := b.level[0].score - maxChange - bitboard.MaxDirections*pair
	going := true
	for i := range b.level {
		e := &b.level[i]
		b.jumps = b.layout.AppendJumps(b.jumps[:0], e.pegs)
		if !going || len(candidates)+len(b.jumps) > cap(candidates) {
			break
		}
		for _, n := range b.jumps {
			line := &b.lines[n]
			lost := bits.OnesCount64(bitboard.Window(&e.pegs, line.from.first)&line.from.mask) +
				bits.OnesCount64(bitboard.Window(&e.pegs, line.over.first)&line.over.mask) -
				bits.OnesCount64(bitboard.Window(&e.pegs, line.to.first)&line.to.mask)
			score := e.score - base + line.change + pair*int32(lost)
			bucket := int(max(0, min(scoreBuckets-1, score)))
			candidates = append(candidates, candidate{link{uint32(i), n}, b.buckets[bucket]})
			b.buckets[bucket] = int32(len(candidates))
			lowest = min(lowest, bucket)
			highest = max(highest, bucket)
		}
		if len(candidates)-reported > workPerReport {
			going = spend(len(candidates) - reported)
			reported = len(candidates)
		}
	}
	b.candidates, b.lowest, b.highest = candidates, lowest, highest
	return spend(len(candidates) - reported)
}

// choose fills the next level with the best different candidates.
func (b *Beam[B]) choose(t *Task[B], width int, last bool, spend func(work int) bool) bool {
	size := 2 << bits.Len(uint(min(width, len(b.candidates))))
	b.seen = slices.Grow(b.seen[:0], size)[:size]
	clear(b.seen)
	b.next = b.next[:0]
	first := len(b.links)
	examined := 0
	for bucket := b.lowest; bucket <= b.highest && len(b.next) < width; bucket++ {
		for at := b.buckets[bucket]; at != 0 && len(b.next) < width; {
			examined++
			if examined%workPerReport == 0 {
				going := spend(0)
				if !going {
					return false
				}
			}
			c := b.candidates[at-1]
			at = c.next
			parent, line := &b.level[c.parent], &b.lines[c.line]
			hash := parent.hash ^ line.hash
			// Two positions that share a hash cost a chance, never the truth.
			mark := hash | 1
			slot := int(mark>>8) & (size - 1)
			for b.seen[slot] != 0 && b.seen[slot] != mark {
				slot = (slot + 1) & (size - 1)
			}
			if b.seen[slot] == mark || t.Pool != nil && !t.Pool.Advance(&b.slack[c.parent], c.line, &b.nextSlack[len(b.next)]) {
				continue
			}
			pegs := bitboard.Xor(parent.pegs, b.layout.Flips[c.line])
			if last && t.Finishes != nil && !slices.Contains(t.Finishes, pegs) {
				continue
			}
			b.seen[slot] = mark
			b.next = append(b.next, entry[B]{pegs, hash, int32(bucket)})
			b.links = append(b.links, c.link)
		}
	}
	if len(b.next) > 0 {
		b.levelStarts = append(b.levelStarts, first)
	}
	return true
}

// trace follows the links back from the best position of the deepest level.
func (b *Beam[B]) trace(t *Task[B]) []uint16 {
	lines := make([]uint16, len(b.levelStarts))
	at := uint32(0)
	for depth := len(lines) - 1; depth >= 0; depth-- {
		link := b.links[b.levelStarts[depth]+int(at)]
		lines[depth] = link.line
		at = link.parent
	}
	if t.Backward {
		slices.Reverse(lines)
	}
	return lines
}
