package moves

import (
	"errors"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// numbering is a notation in numbers. It can also take them as they were scanned, whatever stood between them.
type numbering interface {
	Notation
	// take makes a stop from the first one or two numbers, and returns how many it used.
	take(numbers []stop) (s stop, used int, err *fault.Fault)
}

// candidate is a numbering to try. Its mirror, if any, has the row first and is tried only if it fails.
type candidate struct{ usual, mirror numbering }

// reading is what a numbering makes of a list.
type reading struct {
	List // as far as it is legal
	err  *fault.Fault
	// onJump is set if it failed on a jump that the board has, and so is likely in the text.
	onJump bool
}

// numbered is a list of numbers, with the lines that they stand in.
type numbered struct {
	lines   []plaintext.Line
	numbers []stop
	storage []stop // for the stops of one reading at a time
}

// readNumbers keeps the legal reading of the commonest rank of notations that has one.
func readNumbers(entries []entry, stated order, from model.Puzzle) (List, []stop, *fault.Fault) {
	numbers, err := numbersOf(entries)
	if err != nil {
		return List{}, nil, err
	}
	list := numbered{linesOf(entries), numbers, make([]stop, 0, len(numbers))}
	var nearest reading
	for rarity, rank := range ranks(numbers, stated, from) {
		var legal List
		for _, c := range rank {
			r := list.try(c, from)
			nearest = further(nearest, r)
			if r.err != nil {
				continue
			}
			if legal.Jumps != nil && !slices.Equal(legal.Jumps, r.Jumps) {
				first := numbers[0]
				return List{}, nil, fault.TwoGames.At(first.line.Number, first.quote(), legal.Jumps[0].String(), r.Jumps[0].String())
			}
			if legal.Jumps == nil || r.rarity < legal.rarity {
				legal = r.List
			}
		}
		if legal.Jumps != nil && len(nearest.Jumps) <= len(legal.Jumps) {
			legal.rarity += 2 * rarity
			return legal, numbers, nil
		}
	}
	return List{}, nil, nearest.explain(numbers)
}

func numbersOf(entries []entry) (numbers []stop, err *fault.Fault) {
	for _, e := range entries {
		// Once a list ties its holes together, loose numbers in prose are none of them.
		isProse := len(e.numbers) > 1 && !e.numbers[0].leads() && !opensWithJump(e.numbers)
		if (e.names != nil || e.odd != "" || isProse) && isTied(numbers) {
			return nil, fault.MixedList.At(e.Number, fault.Quote(e.Text))
		}
		numbers = append(numbers, e.numbers...)
	}
	if len(numbers) == 0 {
		return nil, fault.NoMoves.At(0)
	}
	return numbers, nil
}

// explain says why the reading that got furthest is no game.
func (r reading) explain(numbers []stop) *fault.Fault {
	switch {
	case len(r.Jumps) == 0 && !opensWithJump(numbers):
		return fault.NoMoves.At(0)
	case r.err != nil && (len(r.Jumps) > 0 || r.onJump):
		return fault.Nearest.At(r.err.Line, r.err).Wrapping(r.err.Err)
	}
	return fault.NoNotation.At(numbers[0].line.Number, fault.Quote(numbers[0].line.Text))
}

// ranks lists the notations to try, the commoner rank first.
func ranks(numbers []stop, stated order, p model.Puzzle) [][]candidate {
	board := p.Board
	own := []candidate{{usual: countedOn(board, 1)}}
	if board.Lattice() == model.Drawn {
		return [][]candidate{own}
	}
	if isLabelled(numbers) {
		stated = axisOf(numbers[0].before)
	}
	inOrder := func(first order) []numbering {
		return []numbering{pairs{axes{0, first}}, pairs{axes{1, first}}, twoDigits{axes{1, first}}, twoDigits{axes{0, first}}}
	}
	var rare []candidate
	for i, n := range inOrder(stated) {
		rare = append(rare, candidate{usual: n})
		if stated == unstated {
			rare[i].mirror = inOrder(rowFirst)[i]
		}
	}
	if stated == rowFirst {
		return [][]candidate{rare}
	}
	common := []candidate{{usual: countedOn(board, 1)}, {usual: countedOn(board, 0)}, {usual: pairs{axes{0, columnFirst}}}}
	// Of readings that fail equally soon, the first is the one to explain.
	loose := len(numbers) > 1 && numbers[1].link < linkWord
	inPairs := board.Lattice() != model.Triangular || len(numbers) > 3 && numbers[2].link > linkSpace
	if isLabelled(numbers) || loose && inPairs {
		slices.Reverse(common)
	}
	if p.Labels().Numbers() {
		return [][]candidate{own, common, rare}
	}
	return [][]candidate{common, rare}
}

func (list numbered) try(c candidate, from model.Puzzle) reading {
	r := list.read(c.usual, from)
	count, isCounted := c.usual.(counted)
	r.InNumbers = isCounted && count.base == 1
	if r.err == nil || c.mirror == nil {
		return r
	}
	mirrored := list.read(c.mirror, from)
	mirrored.rarity = 1
	return further(r, mirrored)
}

// read decodes the list exactly if it can, and else plays its numbers as far as they are holes.
func (list numbered) read(n numbering, from model.Puzzle) reading {
	if chains := decode(list.lines, n); chains != nil {
		played, err := playChains(chains, from)
		return readingOf(played, err, from.Board)
	}
	_, isPairs := n.(pairs)
	if !isPairs && isLabelled(list.numbers) {
		return reading{err: list.numbers[0].notAJump()}
	}
	stops := list.storage
	var unreadable *fault.Fault
	for rest := list.numbers; len(rest) > 0; {
		s, used, err := n.take(rest)
		if err != nil {
			unreadable = err
			break
		}
		stops = append(stops, s)
		rest = rest[used:]
	}
	played, err := play(stops, from)
	if unreadable != nil && (err == nil || err.Err == nil) {
		err = unreadable
	}
	return readingOf(played, err, from.Board)
}

func (c counted) take(numbers []stop) (stop, int, *fault.Fault) {
	s := numbers[0]
	hole, length := c.Decode(s.text())
	if length == 0 {
		return s, 0, fault.Written.At(s.line.Number, fault.NoSuchHole.At(0, s.value, c.base, c.base+len(c.holes)-1), s.quote())
	}
	s.hole = hole
	return s, 1, nil
}

func (t twoDigits) take(numbers []stop) (stop, int, *fault.Fault) {
	s := numbers[0]
	hole, length := t.Decode(s.text())
	if length == 0 {
		return s, 0, s.notAJump()
	}
	s.hole = hole
	return s, 1, nil
}

func (p pairs) take(numbers []stop) (stop, int, *fault.Fault) {
	s := numbers[0]
	if len(numbers) < 2 || numbers[1].link > linkWord || s.headings != nil {
		return s, 0, s.notAJump()
	}
	if isLabelled(numbers) {
		p.first = axisOf(s.before)
	}
	second := numbers[1]
	s.hole = p.hole(s.value, second.value)
	s.headings, s.terse = second.headings, second.terse
	if s.line == second.line {
		s.end = second.end
	}
	return s, 2, nil
}

// further returns the reading that gets further, or else the first.
func further(a, b reading) reading {
	endsBetter := b.err == nil || !a.onJump && b.onJump
	isSettled := a.err == nil && a.Jumps != nil
	if len(b.Jumps) > len(a.Jumps) || len(b.Jumps) == len(a.Jumps) && endsBetter && !isSettled {
		return b
	}
	return a
}

func readingOf(played List, err *fault.Fault, board model.Board) reading {
	r := reading{List: played, err: err}
	if err != nil {
		illegal, is := errors.AsType[*model.JumpError](err.Err)
		r.onJump = is && illegal.Fault != model.OffBoard && isJump(board, illegal.Jump)
	}
	return r
}
