package variant

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
)

// aim is where a search must get to.
type aim struct {
	pegs  int
	holes model.Set // that those pegs must be in, unless it is empty
	stuck bool      // no jump may be left
	homes bool      // the bound marks must be home
}

// game is the rules for one cast and aim, with what has been learned under them.
type game[B bitboard.Bits] struct {
	*Engine[B]
	cast
	aim aim
	// stopsAt, if set, is a game whose win ends this one too early.
	stopsAt *game[B]

	holes  B // of the aim
	lost   table[B]
	next   map[state[B]]uint16 // the first known winning jump, so that hints follow one line
	search *search[B]          // nil until needed
	spare  []uint16
}

func (e *Engine[B]) newGame(c cast, a aim) *game[B] {
	return &game[B]{Engine: e, cast: c, aim: a, holes: e.layout.Encode(a.holes), next: map[state[B]]uint16{}}
}

// jumps returns the lines of the legal jumps, in the storage of buffer.
func (g *game[B]) jumps(buffer []uint16, s *state[B]) []uint16 {
	lines := g.layout.AppendJumps(buffer[:0], s.pegs)
	if g.count == 0 {
		return lines
	}
	return slices.DeleteFunc(lines, func(n uint16) bool { return g.markOn(&s.marks, g.layout.Lines[n].Over) >= 0 })
}

// play makes a legal jump.
func (g *game[B]) play(s *state[B], line uint16) state[B] {
	l := &g.layout.Lines[line]
	return state[B]{bitboard.Xor(s.pegs, g.layout.Flips[line]), g.moved(s.marks, l.From, l.To)}
}

// undo takes a jump back. The peg that returns was never marked.
func (g *game[B]) undo(s *state[B], line uint16) state[B] {
	l := &g.layout.Lines[line]
	return state[B]{bitboard.Xor(s.pegs, g.layout.Flips[line]), g.moved(s.marks, l.To, l.From)}
}

// jumpsLeft returns how many jumps lead from a state to the aim.
func (g *game[B]) jumpsLeft(s *state[B]) int { return bitboard.Count(s.pegs) - g.aim.pegs }

// won reports whether a state meets the aim.
func (g *game[B]) won(s *state[B]) bool {
	var anywhere B
	switch {
	case g.jumpsLeft(s) != 0, g.holes != anywhere && s.pegs != g.holes:
		return false
	case g.aim.homes && !slices.Equal(s.marks[:g.bound], g.homes[:g.bound]):
		return false
	case g.aim.stuck:
		g.spare = g.jumps(g.spare, s)
		return len(g.spare) == 0
	}
	return true
}

// cutShort reports whether play stops at a state, though jumps may be left.
func (g *game[B]) cutShort(s *state[B]) bool { return g.stopsAt != nil && g.stopsAt.won(s) }

// hopeless reports whether a state that is short of the aim, and has these legal jumps, plainly cannot get there.
func (g *game[B]) hopeless(s *state[B], lines []uint16, left int) bool {
	if len(lines) == 0 || g.cutShort(s) {
		return true
	}
	if !g.aim.stuck || len(lines) <= left {
		return false
	}
	// A legal jump stays legal until one of its holes changes. Of jumps so far
	// apart that no line touches two of them, each needs a jump of its own to end it.
	var touched B
	for _, n := range lines {
		if bitboard.Meets(&touched, &g.layout.Flips[n]) {
			continue
		}
		l := &g.layout.Lines[n]
		touched = bitboard.Or(bitboard.Or(touched, g.near[l.From]), bitboard.Or(g.near[l.Over], g.near[l.To]))
		left--
	}
	return left < 0
}

// mostRemembered bounds the positions whose winning jump is kept.
const mostRemembered = 1 << 15

// remember keeps a solution, and returns it as recall will.
func (g *game[B]) remember(start state[B], lines []uint16) []uint16 {
	if len(g.next) > mostRemembered {
		clear(g.next)
	}
	s := start
	for _, line := range lines {
		if _, known := g.next[s]; known {
			break
		}
		g.next[s] = line
		s = g.play(&s, line)
	}
	return g.recall(start)
}

// recall returns the solution that is known from a state, or nil.
func (g *game[B]) recall(s state[B]) (lines []uint16) {
	for line, known := g.next[s]; known; line, known = g.next[s] {
		lines = append(lines, line)
		s = g.play(&s, line)
	}
	return lines
}
