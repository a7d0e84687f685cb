package planner

import (
	"context"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
)

// side is the end that a sweep starts from. Going backward it works on
// complements, which take the same jumps in reverse.
type side int

const (
	forward side = iota
	backward
)

const (
	noSteps = math.MaxInt16
	// The work of listing and of scoring one word of a position, and of keeping a position.
	listWork  = 6
	scoreWork = 40
	keepWork  = 400
	// The most meetings, and positions at each step before them, from which plans are traced.
	maxTraced = 400
)

// Far from both ends few choices are fatal, so the beam is narrower there,
// goes only forward, and makes no move of several jumps.
const (
	openingJumps    = 18
	endgameJumps    = 64
	deepestBackward = 84
	middleDivisor   = 8
)

// longestMoves returns the most jumps of a move, going each way. A peg that is taken
// back across an open board has very many long moves, and more with more directions.
func longestMoves(board *topology.Board) [2]int {
	const mostCramped = 45 // holes
	if len(board.Holes) <= mostCramped {
		return [2]int{longestStep, 3}
	}
	return map[model.Lattice][2]int{model.Square: {longestStep, 3}, model.Triangular: {4, 2}, model.Diagonal: {3, 2}}[board.Model.Lattice()]
}

// searcher is a bridge, with the size of its bitboards hidden.
type searcher interface {
	begin(from model.Set, to []model.Set, zone model.Set, most int)
	sweep(s side, width int, st style) (complete bool)
	settle(traced int) (steps int, found bool)
	onward(pegs model.Set) []model.Set
	spent() (work int64, positions uint64)
}

// bridge joins two positions in few steps, with beams that sweep from either
// end and meet what the other end's have left.
type bridge[B bitboard.Bits] struct {
	*mover[B]
	trimmer[B]
	guesser guesser[B]
	ctx     context.Context
	longest [2]int

	ends    [2][]B // as each side sees them
	outside B      // the holes that must stay as they are
	jumps   int
	// steps holds, by key, the fewest steps known from each end to a position.
	steps [2]table
	// best is the fewest steps of a plan through any of meetings, or else the most that are of use.
	best     int
	meetings []B

	levels    [longestStep + 1]level[B]
	next      []successor[B]
	salt      uint64
	work      int64
	positions uint64
}

func newSearcher(ctx context.Context, board *topology.Board) searcher {
	switch packing := bitboard.Pack(board); packing.Words {
	case 1:
		return newBridge[[1]uint64](ctx, board, packing)
	case 2:
		return newBridge[[2]uint64](ctx, board, packing)
	case 4:
		return newBridge[[4]uint64](ctx, board, packing)
	default:
		return newBridge[[11]uint64](ctx, board, packing)
	}
}

func newBridge[B bitboard.Bits](ctx context.Context, board *topology.Board, packing bitboard.Packing) *bridge[B] {
	m := newMover[B](board, packing)
	return &bridge[B]{mover: m, guesser: guesser[B]{axes: m.axes()}, ctx: ctx, longest: longestMoves(board)}
}

func (b *bridge[B]) spent() (int64, uint64) { return b.work, b.positions }

// seenBy turns a position as played into what a side works on, or back.
func (b *bridge[B]) seenBy(s side, p B) B {
	if s == backward {
		return b.Complement(p)
	}
	return p
}

// key names a position that a side works on. It is never zero. Two that share a key cost a plan, never the truth.
func (b *bridge[B]) key(s side, p B) uint64 { return bitboard.Hash(b.seenBy(s, p)) | 1 }

// begin sets the problem: from one position to any of some others, in at most
// so many steps that change no hole outside a zone.
func (b *bridge[B]) begin(from model.Set, to []model.Set, zone model.Set, most int) {
	b.ends = [2][]B{{b.Encode(from)}, b.EncodeAll(to)}
	b.outside = b.Complement(b.Encode(zone))
	b.jumps = from.Len() - to[0].Len()
	b.best = most
	b.meetings = b.meetings[:0]
	for s := range side(2) {
		b.steps[s].reset()
		for i, end := range b.ends[s] {
			b.ends[s][i] = b.seenBy(s, end)
			b.steps[s].lower(b.key(forward, end), 0)
		}
	}
}

// sweep runs a beam from one end to the other, and reports whether it dropped nothing that might have been of use.
func (b *bridge[B]) sweep(s side, width int, st style) (complete bool) {
	var aim B
	if len(b.ends[1-s]) == 1 {
		aim = b.Complement(b.ends[1-s][0])
	}
	b.guesser.aimAt(b.Layout, aim, st.careful(b.jumps))
	b.salt = bitboard.Hash([1]uint64{b.salt + 1}) | 1
	b.work += int64(40 * len(b.Holes))
	for i := range b.levels {
		b.levels[i].reset()
	}
	for _, end := range b.ends[s] {
		b.levels[0].entries = append(b.levels[0].entries, entry[B]{pegs: end, key: b.key(s, end)})
	}
	complete = s == forward
	for depth := range b.jumps {
		tooDeep := s == backward && depth > deepestBackward
		if b.ctx.Err() != nil || b.work > mostWork || tooDeep {
			return false
		}
		l := &b.levels[depth%len(b.levels)]
		width := width
		longest := b.longest[s]
		if depth > openingJumps && b.jumps-depth > endgameJumps {
			width = max(2, width/middleDivisor)
			longest = 1
		}
		b.trim(l, width)
		complete = complete && len(l.entries) < width
		for i := range l.entries {
			b.step(s, l.entries[i].pegs, longest)
			b.file(s, &l.entries[i], depth, width)
		}
		l.reset()
	}
	return complete
}

// file scores the steps from e, and puts the best in their levels.
func (b *bridge[B]) file(s side, e *entry[B], depth, width int) {
	steps := b.steps[s].lower(e.key, int(e.steps)) + 1
	b.work += keepWork
	b.guesser.from(&e.pegs)
	fixed := bitboard.And(e.pegs, b.outside)
	for i := range b.next {
		next := &b.next[i]
		left := b.jumps - depth - next.jumps
		if left < 0 || steps+(left+longestStep-1)/longestStep > b.best || bitboard.Mismatch(&next.pegs, &b.outside, &fixed) != 0 {
			continue
		}
		key := b.key(s, next.pegs)
		if total := steps + b.steps[1-s].get(key); total <= b.best {
			b.meet(s, next.pegs, steps, total)
		}
		guess, missing, words := b.guesser.guess(&next.pegs)
		b.work += int64(scoreWork * words)
		loose := int(e.loose) + next.loose
		// The noise breaks ties, in another way in each sweep.
		score := int32(4*(guess+steps*b.guesser.step+loose*b.guesser.loose) + int(key*b.salt>>60))
		if l := &b.levels[(depth+next.jumps)%len(b.levels)]; score < l.cutoff && missing <= left && left > 0 {
			l.entries = append(l.entries, entry[B]{next.pegs, key, score, int16(steps), int16(loose)})
			if len(l.entries) >= 3*width {
				b.trim(l, width)
			}
		}
	}
}

// step fills next.
func (b *bridge[B]) step(s side, p B, longest int) {
	b.next = b.appendSteps(b.next[:0], p, s, longest)
	b.work += int64((b.cost + listWork*len(b.next)) * len(p))
	b.positions++
}

func (b *bridge[B]) meet(s side, p B, steps, total int) {
	if total < b.best {
		b.best = total
		b.meetings = b.meetings[:0]
	}
	if key := b.key(s, p); len(b.meetings) == 0 || len(b.meetings) < maxTraced && b.steps[s].get(key) > steps {
		b.steps[s].lower(key, steps)
		b.meetings = append(b.meetings, b.seenBy(s, p))
	}
}

// settle carries the steps to the finish back from the meetings to the start,
// through up to traced positions at each step, so that onward can follow them.
func (b *bridge[B]) settle(traced int) (steps int, found bool) {
	if len(b.meetings) == 0 {
		return 0, false
	}
	byStepsLeft := make([][]B, b.best+1)
	listed := map[B]bool{}
	list := func(p B, left int) {
		if !listed[p] && len(byStepsLeft[left]) < traced {
			listed[p] = true
			byStepsLeft[left] = append(byStepsLeft[left], p)
		}
	}
	for _, p := range b.meetings {
		list(p, b.steps[backward].get(b.key(forward, p)))
	}
	for left := range b.best {
		for _, p := range byStepsLeft[left] {
			b.step(backward, b.Complement(p), b.longest[forward])
			for _, before := range b.next {
				if key := b.key(backward, before.pegs); b.steps[forward].get(key)+left < b.best {
					b.steps[backward].lower(key, left+1)
					list(b.Complement(before.pegs), left+1)
				}
			}
		}
	}
	steps = b.steps[backward].get(b.key(forward, b.ends[forward][0]))
	return steps, steps < noSteps
}

// onward returns the positions one step on that are nearest the finish, once the bridge is settled.
func (b *bridge[B]) onward(pegs model.Set) (positions []model.Set) {
	b.step(forward, b.Encode(pegs), b.longest[forward])
	fewest := noSteps - 1
	for _, next := range b.next {
		if left := b.steps[backward].get(b.key(forward, next.pegs)); left < fewest {
			fewest = left
			positions = append(positions[:0], b.decode(next.pegs))
		} else if left == fewest {
			positions = append(positions, b.decode(next.pegs))
		}
	}
	return positions
}
