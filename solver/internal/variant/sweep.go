package variant

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

// sweep is a beam: it keeps only the most promising states after each jump.
type sweep[B bitboard.Bits] struct {
	*question[B]
	scorer[B]
	width int
	// backward has it undo jumps from the finishes.
	backward bool
	// untilStuck has it end at the first state with no jump.
	untilStuck bool
	// fewerThan, if set, has it look for the fewest moves, and drop what cannot have fewer than so many.
	fewerThan int
	// whole stays set unless it dropped a state for want of room. A whole sweep has tried everything.
	whole bool

	level, next []entry[B]
	links       [][]link // by depth
	candidates  []candidate
	seen        map[spot[B]]struct{}
	lines       []uint16
}

// spot is a state, with the hole of the peg whose move may go on if moves are counted.
type spot[B bitboard.Bits] struct {
	state[B]
	mover int16
}

const noMover = -1

type entry[B bitboard.Bits] struct {
	spot[B]
	moves int16
	shape int32 // the part of its score that each jump adds to
}

type link struct {
	parent uint32
	line   uint16
}

// candidate packs a score above a link, so that sorting is by plain numbers.
type candidate uint64

const (
	mostWidth  = 1 << 22
	scoreShift = 40
	scoreBias  = 1 << 23
)

func candidateOf(score int32, parent int, line uint16) candidate {
	return candidate(score+scoreBias)<<scoreShift | candidate(parent)<<16 | candidate(line)
}

func (c candidate) link() link { return link{uint32(c>>16) & (mostWidth - 1), uint16(c)} }

// run returns the longest line that it found, and whether that gets where it should.
func (b *sweep[B]) run(m *meter.Meter) (lines []uint16, won bool) {
	each := 4*entryBytes[B]() + 8*int64(b.left) + int64(2*len(b.layout.Lines))
	b.width = int(max(1, min(int64(b.width), mostWidth, m.Room()/2/each)))
	reserved := m.Reserve(int64(b.width) * each)
	if reserved {
		defer m.Release(int64(b.width) * each)
	}
	b.whole = true
	b.seen = map[spot[B]]struct{}{}
	for _, s := range b.starts() {
		b.level = append(b.level, entry[B]{spot: spot[B]{s, noMover}})
	}
	for left := b.left; left > 0; left-- {
		stuck := b.propose(m, left)
		if stuck >= 0 {
			return b.trace(stuck), true
		}
		if m.Err() != nil {
			b.whole = false
			return b.trace(0), false
		}
		b.choose()
		if len(b.next) == 0 {
			return b.trace(0), false
		}
		b.level, b.next = b.next, b.level
	}
	return b.trace(b.fewestMoves()), true
}

func (b *sweep[B]) starts() []state[B] {
	if b.backward {
		return b.ends
	}
	return []state[B]{b.start}
}

// propose scores every jump of the level. If the sweep is to end at a state with no jump and has one, it returns its index, or else -1.
func (b *sweep[B]) propose(m *meter.Meter, left int) (stuck int) {
	b.candidates = b.candidates[:0]
	for i := range b.level {
		e := &b.level[i]
		if b.backward {
			b.lines = b.layout.AppendJumps(b.lines[:0], b.layout.Complement(e.pegs))
		} else {
			b.lines = b.jumps(b.lines, &e.state)
		}
		if b.untilStuck && len(b.lines) == 0 {
			return i
		}
		for _, line := range b.lines {
			child := b.child(e, line)
			if score, hopeful := b.score(&child, left-1); hopeful {
				b.candidates = append(b.candidates, candidateOf(score, i, line))
			}
		}
		going := m.Spend(1 + len(b.lines))
		if !going {
			break
		}
	}
	return -1
}

func (b *sweep[B]) child(e *entry[B], line uint16) entry[B] {
	child := entry[B]{spot[B]{mover: noMover}, e.moves, e.shape + b.change(e, line)}
	if b.backward {
		child.state = b.undo(&e.state, line)
		return child
	}
	child.state = b.play(&e.state, line)
	if l := &b.layout.Lines[line]; b.fewerThan > 0 {
		if int(e.mover) != l.From {
			child.moves++
		}
		if b.canGoOn(&child.state, l.To) {
			child.mover = int16(l.To)
		}
	}
	return child
}

func (b *sweep[B]) canGoOn(s *state[B], hole int) bool {
	return slices.ContainsFunc(b.linesFrom[hole], func(line uint16) bool { return b.layout.CanJump(&s.pegs, line) })
}

// choose fills the next level with the best different candidates. Of two alike, the one with fewer moves has the better score.
func (b *sweep[B]) choose() {
	slices.Sort(b.candidates)
	clear(b.seen)
	b.next = b.next[:0]
	var links []link
	for _, c := range b.candidates {
		child := b.child(&b.level[c.link().parent], c.link().line)
		if _, seen := b.seen[child.spot]; seen {
			continue
		}
		if len(b.next) == b.width {
			b.whole = false
			break
		}
		b.seen[child.spot] = struct{}{}
		b.next = append(b.next, child)
		links = append(links, c.link())
	}
	if links != nil {
		b.links = append(b.links, links)
	}
}

func (b *sweep[B]) fewestMoves() (best int) {
	for i := range b.level {
		if b.level[i].moves < b.level[best].moves {
			best = i
		}
	}
	return best
}

// trace follows the links back from an entry of the deepest level, and returns the jumps as they are played.
func (b *sweep[B]) trace(index int) []uint16 {
	lines := make([]uint16, len(b.links))
	for depth, links := range slices.Backward(b.links) {
		lines[depth] = links[index].line
		index = int(links[index].parent)
	}
	if b.backward {
		slices.Reverse(lines)
	}
	return lines
}
