package intprog

import "slices"

// A contradiction's blame halves over about a dozen more.
const blameKept = 0.95

// side is a jump's count, or that count negated, so that upper bounds are lower bounds too.
type side int32

func count(line int) side    { return side(2 * line) }
func (s side) negated() side { return s ^ 1 }
func (s side) line() int     { return int(s / 2) }

// claim says that a side is at least so much.
type claim struct {
	side  side
	least int32
}

func atLeast(line, n int) claim { return claim{count(line), int32(n)} }
func atMost(line, n int) claim  { return claim{count(line).negated(), int32(-n)} }

func (c claim) opposite() claim { return claim{c.side.negated(), 1 - c.least} }

// nogood is claims that no solution meets all of.
type nogood []claim

// step is a claim that was guessed, or that a nogood forced.
type step struct {
	claim
	before   int32 // the side's bound until then
	previous int32 // the step that set that bound, or -1
	guesses  int32 // made up to here
	cause    nogood
}

// watch wakes a nogood when a side reaches least, unless the nogood's other claim is known to fail.
type watch struct {
	nogood int32
	least  int32
	other  claim
}

// bounds holds what is known or guessed of each count, and learns from each
// contradiction, as a SAT solver learns clauses.
type bounds struct {
	least   []int32 // by side
	latest  []int32 // by side: the step that set least, or -1
	trail   []step
	guesses int32
	checked int // steps whose nogoods have been looked at

	nogoods []nogood
	fresh   []nogood  // those that the exchange has yet to get
	watches [][]watch // by side; each nogood watches its first two claims
	blame   []float64 // by line: its part in recent contradictions
	bump    float64
	marked  []bool
	work    int
}

func newBounds(lines, most int) *bounds {
	b := &bounds{
		least:   make([]int32, 2*lines),
		latest:  make([]int32, 2*lines),
		watches: make([][]watch, 2*lines),
		blame:   make([]float64, lines),
		bump:    1,
	}
	for line := range lines {
		b.least[count(line).negated()] = int32(-most)
		b.latest[count(line)], b.latest[count(line).negated()] = -1, -1
	}
	return b
}

func (b *bounds) low(line int) int  { return int(b.least[count(line)]) }
func (b *bounds) high(line int) int { return -int(b.least[count(line).negated()]) }

func (b *bounds) holds(c claim) bool { return b.least[c.side] >= c.least }
func (b *bounds) fails(c claim) bool { return b.holds(c.opposite()) }

func (b *bounds) guess(c claim) {
	b.guesses++
	b.set(c, nil)
}

func (b *bounds) set(c claim, cause nogood) {
	b.trail = append(b.trail, step{c, b.least[c.side], b.latest[c.side], b.guesses, cause})
	b.least[c.side] = c.least
	b.latest[c.side] = int32(len(b.trail) - 1)
}

// retreat takes back all but so many guesses.
func (b *bounds) retreat(guesses int32) {
	for n := len(b.trail); n > 0 && b.trail[n-1].guesses > guesses; n-- {
		s := b.trail[n-1]
		b.least[s.side] = s.before
		b.latest[s.side] = s.previous
		b.trail = b.trail[:n-1]
	}
	b.guesses = guesses
	b.checked = min(b.checked, len(b.trail))
}

// stepOf returns the first step that made a claim hold, or -1 if it held from the start.
func (b *bounds) stepOf(c claim) int32 {
	at := b.latest[c.side]
	for at >= 0 && b.trail[at].before >= c.least {
		at = b.trail[at].previous
	}
	return at
}

// propagate denies the last open claim of each nogood, and returns one whose claims all hold, if any.
func (b *bounds) propagate() (broken nogood) {
	for ; b.checked < len(b.trail) && broken == nil; b.checked++ {
		s := b.trail[b.checked]
		watches := b.watches[s.side]
		kept := 0
		b.work += len(watches) / 8
		for _, w := range watches {
			if broken == nil && w.least > s.before && w.least <= s.least && !b.fails(w.other) {
				n := b.nogoods[w.nogood]
				if n[0].side == s.side {
					n[0], n[1] = n[1], n[0]
				}
				w.other = n[0]
				if !b.fails(n[0]) {
					moved := b.watchAnother(w.nogood)
					if moved {
						continue
					}
					if b.holds(n[0]) {
						broken = n
					} else {
						b.set(n[0].opposite(), n)
					}
				}
			}
			watches[kept] = w
			kept++
		}
		b.watches[s.side] = watches[:kept]
	}
	return broken
}

func (b *bounds) watchAnother(index int32) bool {
	n := b.nogoods[index]
	b.work++
	for i := 2; i < len(n); i++ {
		if !b.holds(n[i]) {
			n[1], n[i] = n[i], n[1]
			b.watch(index, 1)
			return true
		}
	}
	return false
}

func (b *bounds) watch(index int32, which int) {
	n := b.nogoods[index]
	b.watches[n[which].side] = append(b.watches[n[which].side], watch{index, n[which].least, n[1-which]})
}

// learn takes a nogood whose claims all hold. It replaces forced claims by their
// causes until one is left from after the last guess involved, goes back, and denies
// that one. It reports false if the contradiction rests on no guess at all.
func (b *bounds) learn(broken nogood) bool {
	b.marked = zeros(b.marked, len(b.trail))
	mark := func(claims nogood) {
		for _, c := range claims {
			if at := b.stepOf(c); at >= 0 && b.trail[at].guesses > 0 && !b.marked[at] {
				b.marked[at] = true
				b.blame[c.side.line()] += b.bump
			}
		}
	}
	before := func(at int) int {
		for at--; at >= 0 && !b.marked[at]; {
			at--
		}
		return at
	}
	mark(broken)
	last := before(len(b.trail))
	if last < 0 {
		return false
	}
	for next := before(last); next >= 0 && b.trail[next].guesses == b.trail[last].guesses; next = before(last) {
		mark(b.trail[last].cause[1:])
		last = before(last)
	}
	learned := nogood{b.trail[last].claim}
	back := int32(0)
	for at := before(last); at >= 0; at = before(at) {
		s := b.trail[at]
		if !slices.ContainsFunc(learned, func(c claim) bool { return c.side == s.side }) && !b.implied(s) {
			learned = append(learned, s.claim)
			back = max(back, s.guesses)
		}
	}
	b.retreat(back)
	if len(learned) > 1 {
		b.keep(learned)
	}
	b.fresh = append(b.fresh, slices.Clone(learned))
	b.set(learned[0].opposite(), learned)
	b.fade()
	return true
}

func (b *bounds) keep(n nogood) {
	b.nogoods = append(b.nogoods, n)
	b.watch(int32(len(b.nogoods)-1), 0)
	b.watch(int32(len(b.nogoods)-1), 1)
}

// implied reports whether a step follows from marked ones, which come before it.
func (b *bounds) implied(s step) bool {
	return s.cause != nil && !slices.ContainsFunc(s.cause[1:], func(c claim) bool {
		at := b.stepOf(c)
		return at >= 0 && b.trail[at].guesses > 0 && !b.marked[at]
	})
}

// fade makes later contradictions count for more than earlier ones.
func (b *bounds) fade() {
	b.bump /= blameKept
	if b.bump > 1e50 {
		for line := range b.blame {
			b.blame[line] /= b.bump
		}
		b.bump = 1
	}
}

// blameOf returns a jump's part in recent contradictions, which is never quite nothing.
func (b *bounds) blameOf(line int) float64 { return b.blame[line]/b.bump + 1e-3 }

// restart takes back every guess, and forgets the longest nogoods if there are too many.
func (b *bounds) restart() {
	b.retreat(0)
	if len(b.nogoods) < 2*nogoodsKept {
		return
	}
	slices.Reverse(b.nogoods)
	slices.SortStableFunc(b.nogoods, func(x, y nogood) int { return len(x) - len(y) })
	b.nogoods = slices.Delete(b.nogoods, nogoodsKept, len(b.nogoods))
	for s := range b.watches {
		b.watches[s] = b.watches[s][:0]
	}
	for i := range b.nogoods {
		b.watch(int32(i), 0)
		b.watch(int32(i), 1)
	}
}
