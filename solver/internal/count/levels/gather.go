package levels

// gatherer adds up what arrives at one block, in a slot for each pattern. All
// slots are empty between blocks.
type gatherer struct {
	mask    pattern
	words   int
	seen    []uint8  // by slot
	sums    []uint64 // by slot
	arrived []pattern
	count   int // of arrived
	picked  []uint32
	slots   []uint32 // where each picked position goes
}

func gathererBytes(slotMask pattern, words int) int64 {
	return int64(slotMask+1) * int64(1+3*patternBytes+8*words)
}

func (g *gatherer) prepare(slotMask pattern, words int) {
	slots := int(slotMask) + 1
	g.mask, g.words = slotMask, words
	g.seen, g.sums = resized(g.seen, slots), resized(g.sums, slots*words)
	// Lists written without a branch need room for one more.
	g.arrived = resized(g.arrived, slots+1)
	g.picked = resized(g.picked, slots+1)
	g.slots = resized(g.slots, slots)
}

// gather follows a chain of routes.
func (s *sweep[B]) gather(w *worker[B], head int32) {
	for at := head; at != 0; at = w.merged[at-1].next {
		r := &w.merged[at-1]
		source, line, turn := &s.from.parts[r.part], s.lines[r.line], &s.turns[r.symmetry]
		if s.backward {
			line.pegs ^= line.flips
		}
		picked := s.planes[r.part].pick(w.picked, source.patterns, int(r.first), int(r.first)+int(r.more)+1, line.flips, line.pegs)
		if s.complement {
			line.flips ^= s.full
		}
		if s.into.kind == counts {
			w.addCounts(picked, source.patterns, source.values, turn, line.flips)
			continue
		}
		slots := w.place(picked, source.patterns, turn, line.flips)
		if s.into.words > 0 {
			s.into.addAll(w.sums, slots, source.values, picked, s.from.words)
		}
	}
}

// place marks the patterns that the picked ones become, and returns their slots.
func (g *gatherer) place(picked []uint32, patterns []pattern, t *turn, flips pattern) []uint32 {
	seen := g.seen
	arrived := g.arrived
	count := g.count
	mask := g.mask
	slots := g.slots[:len(picked)]
	for i, at := range picked {
		inner := t.of(patterns[at] ^ flips)
		arrived[count] = inner
		slots[i] = inner & mask
		count += int(1 - seen[inner&mask])
		seen[inner&mask] = 1
	}
	g.count = count
	return slots
}

// addCounts places and adds in one loop, for counts of one word. Counting spends most of its time here.
func (g *gatherer) addCounts(picked []uint32, patterns []pattern, values []uint64, t *turn, flips pattern) {
	sums := g.sums
	arrived := g.arrived
	count := g.count
	mask := g.mask
	values = values[:len(patterns)]
	for _, at := range picked {
		inner := t.of(patterns[at] ^ flips)
		sum := sums[inner&mask]
		arrived[count] = inner
		sums[inner&mask] = sum + values[at]
		count += int(oneIf(sum == 0))
	}
	g.count = count
}

// drain empties the slots into two buffers. If wanted is not nil, it keeps only those patterns.
func (g *gatherer) drain(patterns []pattern, values []uint64, wanted []pattern) ([]pattern, []uint64) {
	arrived := g.arrived[:g.count]
	words := g.words
	mask := g.mask
	g.count = 0
	if wanted == nil {
		patterns = append(patterns[:0], arrived...)
	} else {
		patterns = resized(patterns, len(arrived)+1)
		n := 0
		for _, inner := range wanted {
			patterns[n] = inner
			if words == 1 {
				n += int(oneIf(g.sums[inner&mask] != 0))
			} else {
				n += int(g.seen[inner&mask])
			}
		}
		patterns = patterns[:n]
	}
	values = resized(values, len(patterns)*words)
	if words == 1 {
		for i, inner := range patterns {
			values[i] = g.sums[inner&mask]
		}
		for _, inner := range arrived {
			g.sums[inner&mask], g.seen[inner&mask] = 0, 0
		}
		return patterns, values
	}
	for i, inner := range patterns {
		for w := range words {
			values[i*words+w] = g.sums[int(inner&mask)*words+w]
		}
	}
	for _, inner := range arrived {
		g.seen[inner&mask] = 0
		for w := range words {
			g.sums[int(inner&mask)*words+w] = 0
		}
	}
	return patterns, values
}
