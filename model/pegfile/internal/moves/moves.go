// Package moves reads move lists: holes by name or by number, with or without directions.
package moves

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// lettered matches jumps between holes that have one letter each: "ox, dp" or "o-x".
var lettered = regexp.MustCompile(`^[\s\d.)]*(?:\pL\pL(?:(?:[,;] *\pL\pL)+|(?: \pL\pL){3,})|(?:\pL[-–>]\pL[,; ]+)+\pL[-–>]\pL)(?:$|[\s,;.])`)

// Place is a byte offset in a line.
type Place struct{ Line, Offset int }

// List is what was read from a move list.
type List struct {
	Jumps   []model.Jump
	Ends    []Place          // where the text of each jump ends
	Remarks map[int]string   // by index into Jumps
	Rest    []plaintext.Line // the lines and comments that gave no jump
}

// Read plays a move list from the start of a puzzle.
func Read(lines []plaintext.Line, from model.Puzzle) (List, *fault.Fault) {
	if chains := decode(lines, Names{}); chains != nil {
		list, err := playChains(chains, from)
		list.Rest = comments(lines)
		return list, err
	}
	return guess(lines, from)
}

func guess(lines []plaintext.Line, from model.Puzzle) (jumps List, err *fault.Fault) {
	arrows := slices.ContainsFunc(lines, func(l plaintext.Line) bool { return strings.ContainsAny(l.Text, "↓↑⬇⬆") })
	var list []entry
	seen := 0
	for _, l := range lines {
		e := scan(l, arrows)
		if seen += e.seen; seen > maxStops {
			return List{}, fault.TooManyMoves.At(l.Number)
		} else if lettered.MatchString(fault.Clip(l.Text, maxBroken)) {
			return List{}, fault.LetteredHoles.At(l.Number, fault.Quote(l.Text))
		} else if len(e.names)+len(e.numbers) > 0 || e.odd != "" {
			list = append(list, e)
		}
	}
	_, rows := from.Board.Size()
	bare := withoutBoards(list, rows)
	stops, err := namedStops(bare)
	if stops == nil && err == nil {
		// Rows of digits could be moves themselves, so they go only if they are not.
		if jumps, stops, err = readNumbers(list, lines, from); err != nil && len(bare) < len(list) {
			jumps, stops, err = readNumbers(bare, lines, from)
		}
	} else if err == nil {
		jumps, err = play(slices.Clone(stops), from)
	}
	if err != nil {
		return List{}, err
	}
	jumps.Rest, err = leftOver(lines, stops)
	return jumps, err
}

// leftOver returns what gave no stop. In a list of directions it refuses one that belongs to no hole.
func leftOver(lines []plaintext.Line, stops []stop) (rest []plaintext.Line, err *fault.Fault) {
	headings := map[int]int{}
	for _, s := range stops {
		headings[s.line.Number] += len(slices.DeleteFunc(slices.Clone(s.headings), func(step model.Step) bool { return step == model.Step{} }))
	}
	for _, l := range lines {
		body, comment := plaintext.CutComment(l.Text)
		taken, used := headings[l.Number]
		if stops[0].headings != nil && l.Number >= stops[0].line.Number && countDirections(body) > taken {
			return nil, fault.NotAJump.At(l.Number, fault.Quote(body))
		} else if used {
			l.Text = comment
		}
		rest = append(rest, l)
	}
	return rest, nil
}

// Spot reports whether a line could open a move list, and whether it surely holds a jump.
func Spot(l plaintext.Line) (opens, holds bool) {
	e := scan(l.With(fault.Clip(l.Text, plaintext.MaxLength)), strings.HasSuffix(l.Text, "→") || strings.Contains(l.Text, "➡"))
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

// TiesLater reports whether a line of numbers ties two of them after a move's number or a pair.
func TiesLater(l plaintext.Line) bool {
	n := scan(l.With(fault.Clip(l.Text, plaintext.MaxLength)), false).numbers
	return len(n) > 2 && (isTied(n[1:]) || isTied(n[2:])) && strings.ContainsAny(l.Text, "3456789>→")
}

// withoutBoards drops the axes and the runs of rows of any boards that are printed between the moves.
func withoutBoards(list []entry, rows int) (kept []entry) {
	// Where the moves are bare numbers too, only whole boards are told from them.
	marked := slices.ContainsFunc(list, func(e entry) bool { return e.names != nil || e.isTied() })
	run := 0
	for i, e := range list {
		if n := len(e.numbers); n > 1 && n <= 4 || !plaintext.IsAxis(e.Text, 4) || e.isTied() {
			kept = append(kept, e)
			if e.mayBeRow(marked) {
				run++
			}
		}
		if i+1 == len(list) || !list[i+1].mayBeRow(marked) {
			if run >= rows && (marked || run%rows == 0) {
				kept = kept[:len(kept)-run]
			}
			run = 0
		}
	}
	return kept
}

// mayBeRow holds for digits that people draw boards with, after any label, or for a label alone.
func (e entry) mayBeRow(marked bool) bool {
	if e.names != nil || e.numbers == nil || e.isTied() || plaintext.HasWord(e.Text) {
		return false
	}
	cells := e.Text
	if n := len(e.numbers); n == 1 || n > 4 || marked && n > 2 || e.numbers[0].value == e.numbers[n-1].value && n == 2 {
		cells = cells[e.numbers[0].end:max(e.numbers[0].end, e.numbers[n-1].at)]
	}
	return !strings.ContainsAny(cells, "345678")
}

// namedStops returns nil if the list does not name its holes.
func namedStops(list []entry) (stops []stop, err *fault.Fault) {
	carried := linkNone
	first := slices.IndexFunc(list, func(e entry) bool { return e.names != nil })
	for i, e := range list {
		switch {
		case first < 0:
		case e.odd != "" && i >= first:
			return nil, fault.NotAJump.At(e.Number, fault.Quote(e.odd))
		case e.isTied(), i > first && e.names == nil && e.isNumbered():
			later := list[max(i, first)]
			return nil, fault.MixedList.At(later.Number, fault.Quote(later.Text))
		case e.names != nil:
			// A chain may be broken across lines, at its dash.
			e.names[0].link, carried = carried, linkNone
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
