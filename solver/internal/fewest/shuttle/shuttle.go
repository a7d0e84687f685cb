// Package shuttle finds solutions of few moves, with a beam that runs from end to end and back.
//
// A beam cannot see the long moves that will end a good game, and one that undoes jumps cannot
// see how it opens. So each pass notes how often each hole holds a peg after so many jumps, and the
// next, in the other direction, favours positions like those. The two soon share positions,
// and each such meeting is a solution. It proves nothing.
package shuttle

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/index"
	"pegsolitaire/solver/internal/meter"
)

const (
	// With a stronger pull than this, a pass would only retrace the last.
	maxPull = 4
	// A single line is a narrow target, and a pass that is pulled less than this soon loses it.
	followPull = 3
)

// entry is a position, and the fewest moves found between it and one end of the game.
type entry[B bitboard.Bits] struct {
	pegs B
	// movers is the pegs that can have made the nearest of those moves, and so may go on for nothing.
	movers B
	moves  int16
	pairs  int16 // of neighbours, as the leanings count them, less those at the end
}

// after returns the moves once a jump is made.
func (e *entry[B]) after(l *line[B]) int {
	return int(e.moves) + oneIf(!bitboard.Meets(&e.movers, &l.begin))
}

// end is the start, or the finishes, from which jumps are undone.
type end[B bitboard.Bits] struct {
	origins []entry[B]
	flip    B     // takes a position to one whose jumps are this end's: itself, or its complement
	sign    int32 // 1 if the pegs get fewer, and else -1
	lines   []line[B]

	// These are by jumps from this end, and last for one run.
	levels [][]entry[B]
	guides [][]float32 // points for a peg in each hole
}

// Shuttle belongs to one goroutine.
type Shuttle[B bitboard.Bits] struct {
	layout *bitboard.Layout[B]
	meter  *meter.Meter
	ledger *regions.Ledger[B]
	jumps  int
	places []place
	ends   [2]*end[B] // forward, and backward
	chooser
	index index.Index[B] // of the level that is being made
}

// New returns a shuttle from a start that is not won.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, start B, finishes []B, followed *regions.Regions[B]) *Shuttle[B] {
	forward := &end[B]{origins: []entry[B]{{pegs: start}}, sign: 1, lines: describeLines(layout, false)}
	backward := &end[B]{flip: layout.Full, sign: -1, lines: describeLines(layout, true)}
	for _, finish := range finishes {
		backward.origins = append(backward.origins, entry[B]{pegs: finish})
	}
	return &Shuttle[B]{
		layout: layout, meter: m, ledger: regions.NewLedger(followed), jumps: bitboard.Count(start) - bitboard.Count(finishes[0]),
		places: describePlaces(layout, finishes[0]), ends: [2]*end[B]{forward, backward},
	}
}

// Task is one run of a shuttle.
type Task struct {
	Style Style
	Seed  uint64
	Width int
	Bytes int64 // the run is narrowed to fit in so many
	Limit int   // only a solution of fewer moves is wanted
	// Follow, if set, is a solution that stands in for a first pass.
	Follow []uint16
}

// Run makes passes until they stop gaining or the meter says to stop.
// It returns its best solution if that is under the limit, and reports whether the ends met at all.
func (s *Shuttle[B]) Run(t Task) (best []uint16, met bool) {
	style, limit := t.Style, t.Limit
	each := int64(2*s.jumps*int(unsafe.Sizeof(entry[B]{}))+chooserBytesPerWidth) + bitboard.Size[B]()
	width := max(1, min(t.Width, int(min(t.Bytes, s.meter.Room())/each)))
	reserved := s.meter.Reserve(each * int64(width))
	if reserved {
		defer s.meter.Release(each * int64(width))
	} else {
		width = 1 // as small as the line itself, and a round that did no work would never reach a limit of positions
	}
	s.begin()
	defer s.forget()
	random := rand.New(rand.NewPCG(t.Seed, 0))
	fewest := math.MaxInt
	pull := 1.0
	if t.Follow != nil {
		pull = followPull
		s.follow(t.Follow, &style, pull)
	}
	// Backward first: with no guide yet, the few ways to end a game say more than the many ways to open one.
	for side, idle := 1, 0; idle < style.patience && s.meter.Err() == nil; side = 1 - side {
		p := &pass[B]{Shuttle: s, end: s.ends[side], other: s.ends[1-side], leaning: style.leanings[side], style: &style, width: width}
		p.lesson = pull * style.leanings[1-side].guide
		m := p.run(random)
		if m.moves == math.MaxInt {
			pull = min(maxPull, pull*style.tighten)
		} else {
			pull /= style.loosen
		}
		idle++
		if m.moves < fewest {
			fewest = m.moves
			idle = 0
		}
		if m.moves < limit {
			best = s.lineThrough(m)
			limit = m.moves
		}
	}
	return best, fewest < math.MaxInt
}

// follow makes a solution the last forward pass.
func (s *Shuttle[B]) follow(lines []uint16, style *Style, pull float64) {
	p := &pass[B]{Shuttle: s, end: s.ends[0], other: s.ends[1], style: style, lesson: pull * style.leanings[1].guide}
	for i, n := range lines {
		last, line := &p.levels[i][0], &p.lines[n]
		p.levels[i+1] = []entry[B]{{pegs: bitboard.Xor(last.pegs, s.layout.Flips[n]), movers: line.end, moves: int16(last.after(line))}}
		p.teach(i + 1)
	}
}

func (s *Shuttle[B]) begin() {
	for _, e := range s.ends {
		e.levels, e.guides = make([][]entry[B], s.jumps+1), make([][]float32, s.jumps+1)
		e.levels[0] = e.origins
		for i := range e.guides {
			e.guides[i] = make([]float32, len(s.layout.Holes))
		}
	}
}

func (s *Shuttle[B]) forget() {
	for _, e := range s.ends {
		e.levels, e.guides = nil, nil
	}
	s.chooser = chooser{}
	s.index = index.Index[B]{}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
