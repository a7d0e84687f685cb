// Package moves reads move lists: holes by name or by number, with or without directions.
// A list is first decoded exactly, one notation at a time. Only one that is spelt loosely is scanned for its holes.
package moves

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// lettered matches a line of jumps between holes that have one letter each: "ox, dp" or "o-x, d-p".
var lettered = regexp.MustCompile(`^[\s\d.)]*\pL[-–>]?\pL(?:[,; ]+\pL[-–>]?\pL)+[\s,;.]*$`)

// Place is a byte offset in a line.
type Place struct{ Line, Offset int }

// List is what was read from a move list.
type List struct {
	Jumps   []model.Jump
	Ends    []Place          // where the text of each jump ends
	Remarks map[int]string   // by index into Jumps
	Rest    []plaintext.Line // the lines and comments that gave no jump

	// InNumbers is set if it counts the holes from 1, as a board's own numbers do.
	InNumbers bool

	rarity int // how unusual its notation is
}

// Read plays a move list from the start of a puzzle.
func Read(lines []plaintext.Line, from model.Puzzle) (List, *fault.Fault) {
	if chains := decode(lines, Names{}); chains != nil {
		list, err := playChains(chains, from)
		list.Rest = comments(lines)
		return list, err
	}
	if chains := decode(lines, countedOn(from.Board, 1)); chains != nil && from.Labels().Numbers() {
		list, err := playChains(chains, from)
		list.Rest = comments(lines)
		list.InNumbers = true
		if err == nil || from.Board.Lattice() == model.Drawn {
			return list, err
		}
	}
	s, err := scanAll(lines, from.Board)
	if err != nil {
		return List{}, err
	}
	return s.read(from)
}

// scanned is a text whose prose has been set aside.
type scanned struct {
	lines   []plaintext.Line // all of them
	entries []entry          // those that may hold moves
	stated  order
}

func scanAll(lines []plaintext.Line, board model.Board) (scanned, *fault.Fault) {
	arrows := slices.ContainsFunc(lines, func(l plaintext.Line) bool { return strings.ContainsAny(l.Text, "↓↑⬇⬆") })
	var entries []entry
	seen := 0
	for _, l := range lines {
		e := scan(l, arrows)
		seen += e.seen
		if seen > maxStops {
			return scanned{}, fault.TooManyMoves.At(l.Number)
		}
		if len(e.names)+len(e.numbers) > 0 || e.odd != "" {
			entries = append(entries, e)
		}
	}
	s := scanned{lines: lines, entries: withoutCount(withoutProse(entries, board))}
	if s.entries != nil {
		s.stated = statedOrder(lines)
	}
	return s, nil
}

// read refuses a list that is legal both with and without a jump that stands in a sentence.
func (s scanned) read(from model.Puzzle) (List, *fault.Fault) {
	list, stops, err := s.play(s.entries, from)
	if odd := s.letteredLine(list); odd != nil && (err == nil || err.Code == fault.NoMoves) {
		return List{}, odd
	}
	if err != nil {
		return List{}, err
	}
	if at := slices.IndexFunc(s.entries, entry.isSentence); at >= 0 {
		fewer, _, err := s.play(slices.DeleteFunc(slices.Clone(s.entries), entry.isSentence), from)
		if err == nil && !slices.Equal(fewer.Jumps, list.Jumps) {
			return List{}, fault.JumpInProse.At(s.entries[at].Number, fault.Quote(s.entries[at].Text))
		}
	}
	list.Rest, err = leftOver(s.lines, stops)
	return list, err
}

// play returns the jumps of some entries, and the stops that gave them.
func (s scanned) play(entries []entry, from model.Puzzle) (List, []stop, *fault.Fault) {
	_, rows := from.Board.Size()
	bare := withoutBoards(entries, rows)
	stops, err := namedStops(bare)
	if err != nil {
		return List{}, nil, err
	}
	if stops != nil {
		if chains := decode(linesOf(bare), Names{}); chains != nil {
			list, err := playChains(chains, from)
			return list, stops, err
		}
		list, err := play(slices.Clone(stops), from)
		return list, stops, err
	}
	// Rows of digits could be moves themselves, so they go only if they are not.
	list, stops, err := readNumbers(entries, s.stated, from)
	if err != nil && len(bare) < len(entries) {
		return readNumbers(bare, s.stated, from)
	}
	return list, stops, err
}

func linesOf(entries []entry) []plaintext.Line {
	lines := make([]plaintext.Line, len(entries))
	for i, e := range entries {
		lines[i] = e.Line
	}
	return lines
}

// letteredLine refuses jumps between holes of one letter. Beside other jumps, a line such as "Hi, Al" is prose.
func (s scanned) letteredLine(list List) *fault.Fault {
	for _, l := range s.lines {
		if len(l.Text) > plaintext.MaxLength || !lettered.MatchString(l.Text) {
			continue
		}
		isLower := l.Text == strings.ToLower(l.Text)
		isListed := strings.ContainsAny(l.Text, ",-")
		mayBeProse := !isLower && !isListed || list.Jumps != nil && (l.Number < list.Ends[0].Line || !isLower || !isListed)
		if !mayBeProse {
			return fault.LetteredHoles.At(l.Number, fault.Quote(l.Text))
		}
	}
	return nil
}

// leftOver returns what gave no stop. In a list of directions it refuses one that belongs to no hole.
func leftOver(lines []plaintext.Line, stops []stop) (rest []plaintext.Line, err *fault.Fault) {
	headings := map[int]int{}
	for _, s := range stops {
		steps := slices.DeleteFunc(slices.Clone(s.headings), func(step model.Step) bool { return step == model.Step{} })
		headings[s.line.Number] += len(steps)
	}
	for _, l := range lines {
		body, comment := plaintext.CutComment(l.Text)
		taken, used := headings[l.Number]
		amongDirections := stops[0].headings != nil && l.Number >= stops[0].line.Number
		if amongDirections && (used || !isWordy(body)) && countDirections(body) > taken {
			return nil, fault.NotAJump.At(l.Number, fault.Quote(body))
		}
		if used {
			l.Text = comment
		}
		rest = append(rest, l)
	}
	return rest, nil
}

// Spot reports whether a line could open a move list, and whether it surely holds a jump.
func Spot(l plaintext.Line) (opens, holds bool) {
	arrows := strings.HasSuffix(l.Text, "→") || strings.Contains(l.Text, "➡")
	e := scan(l.With(fault.Clip(l.Text, plaintext.MaxLength)), arrows)
	if len(e.names) == 0 {
		opens = e.isNumbered() && !plaintext.IsAxis(l.Text, 2) || e.isTied()
		// Amid prose, one pair of numbers is more likely a range.
		inProse := len(e.numbers) > 3 && (strings.ContainsAny(e.numbers[2].before, ">→") ||
			e.numbers[1].link == linkDash && e.numbers[3].link == linkDash)
		return opens, (opens || inProse) && isTied(e.numbers)
	}
	for i, s := range e.names[1:] {
		holds = holds || s.link >= linkWord && distance(e.names[i].hole, s.hole) == 2 || isOver(e.names[i:])
	}
	first := e.names[0]
	opens = first.leads() && (len(e.names) > 1 || first.headings != nil)
	return opens, holds || opens && first.headings != nil
}

// HoldsJump reports whether a line surely holds a jump.
func HoldsJump(l plaintext.Line) bool {
	_, holds := Spot(l)
	return holds
}

// TiesLater reports whether a line of numbers ties two of them after a move's number or a pair.
func TiesLater(l plaintext.Line) bool {
	n := scan(l.With(fault.Clip(l.Text, plaintext.MaxLength)), false).numbers
	return len(n) > 2 && (isTied(n[1:]) || isTied(n[2:])) && strings.ContainsAny(l.Text, "3456789>→")
}

// namedStops returns nil if the list does not name its holes.
func namedStops(list []entry) (stops []stop, err *fault.Fault) {
	first := slices.IndexFunc(list, func(e entry) bool { return e.names != nil })
	if first < 0 {
		return nil, nil
	}
	carried := linkNone
	for i, e := range list {
		switch {
		case e.odd != "" && i >= first:
			return nil, fault.NotAJump.At(e.Number, fault.Quote(e.odd))
		case e.isTied(), i > first && e.names == nil && e.isNumbered():
			later := list[max(i, first)]
			return nil, fault.MixedList.At(later.Number, fault.Quote(later.Text))
		case e.names != nil:
			// A chain may be broken across lines, at its dash.
			e.names[0].link = carried
			carried = linkNone
			if tail := e.Text[e.names[len(e.names)-1].end:]; linkOf(tail) >= linkSign && strings.ContainsAny(tail, ties) {
				carried = linkSign
			}
			stops = append(stops, e.names...)
		}
	}
	if len(stops) == 1 && carried == linkNone && stops[0].headings == nil {
		return nil, nil
	}
	return stops, nil
}
