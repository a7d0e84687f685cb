package moves

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// maxHeading is how many of a list's first lines, and of its last, may say which number comes first.
const maxHeading = 8

// rowFirstNote matches a note on the notation, and not advice such as "clear the top row first".
var rowFirstNote = regexp.MustCompile(`(?i)(?:^|[^\pL\s]|\bare|\bis)\s*(?:the )?rows?[ -](?:comes )?first\b|first number is the row|\(row, ?col(?:umn)?\)`)

// order says which of a hole's two numbers comes first, or which one a label names.
type order int

const (
	rowFirst order = iota - 1
	unstated
	columnFirst
)

// notation is one way to turn numbers into holes.
type notation struct {
	system system
	base   int // the number of the first hole, column or row
	order  order
}

type system uint8

const (
	inOrder  system = iota // 17 is a hole in reading order
	asDigits               // 42 is a column and a row
	asPairs
)

// reading is what a notation makes of a list.
type reading struct {
	List // as far as they are legal
	err  *fault.Fault
}

// readNumbers keeps the legal reading of the commonest rank of notations that has one.
func readNumbers(list []entry, lines []plaintext.Line, from model.Puzzle) (List, []stop, *fault.Fault) {
	var numbers []stop
	for _, e := range list {
		// Once a list ties its holes together, loose numbers in prose are none of them.
		isProse := len(e.numbers) > 1 && !e.numbers[0].leads() && !opensWithJump(e.numbers)
		if (e.names != nil || e.odd != "" || isProse) && isTied(numbers) {
			return List{}, nil, fault.MixedList.At(e.Number, fault.Quote(e.Text))
		}
		numbers = append(numbers, e.numbers...)
	}
	if len(numbers) == 0 {
		return List{}, nil, fault.NoMoves.At(0)
	}
	var nearest reading
	storage := make([]stop, 0, len(numbers))
	for _, rank := range ranks(numbers, statedOrder(numbers, lines), from.Board) {
		var legal List
		for _, n := range rank {
			r := n.read(numbers, storage, from)
			// On a symmetric board the same numbers with the row first are the mirror image.
			if n.order == unstated && r.err != nil {
				n.order = rowFirst
				r = further(r, n.read(numbers, storage, from))
			}
			if nearest = further(nearest, r); r.err == nil && legal.Jumps != nil && !slices.Equal(legal.Jumps, r.Jumps) {
				return List{}, nil, fault.TwoGames.At(numbers[0].line.Number, numbers[0].quote(), legal.Jumps[0].String(), r.Jumps[0].String())
			} else if r.err == nil {
				legal = r.List
			}
		}
		if legal.Jumps != nil && len(nearest.Jumps) <= len(legal.Jumps) {
			return legal, numbers, nil
		}
	}
	if len(nearest.Jumps) == 0 && !opensWithJump(numbers) {
		return List{}, nil, fault.NoMoves.At(0)
	}
	err := fault.NoNotation.At(numbers[0].line.Number, fault.Quote(numbers[0].line.Text))
	if nearest.err != nil && (len(nearest.Jumps) > 0 || nearest.isJump()) {
		err = fault.Nearest.At(nearest.err.Line, nearest.err).Wrapping(nearest.err.Err)
	}
	return List{}, nil, err
}

// ranks lists the notations to try. In an unstated order the column is tried first, and then the row.
func ranks(numbers []stop, stated order, board model.Board) [][]notation {
	rare := []notation{{asPairs, 0, stated}, {asPairs, 1, stated}, {asDigits, 1, stated}, {asDigits, 0, stated}}
	common := []notation{{inOrder, 1, columnFirst}, {inOrder, 0, columnFirst}, {asPairs, 0, columnFirst}}
	if stated == rowFirst {
		return [][]notation{rare}
	}
	// Of readings that fail equally soon, the first is the one to explain.
	loose := len(numbers) > 1 && numbers[1].link < linkWord
	if isLabelled(numbers) || loose && (board.Lattice() != model.Triangular || len(numbers) > 3 && numbers[2].link > linkSpace) {
		slices.Reverse(common)
	}
	return [][]notation{common, rare}
}

// read plays the numbers as far as they are holes, which it lists in the storage of stops.
func (n notation) read(numbers, stops []stop, from model.Puzzle) reading {
	holes, labelled := slices.Collect(from.Board.Holes().All()), isLabelled(numbers)
	var unreadable *fault.Fault
	for i := 0; i < len(numbers) && unreadable == nil; i++ {
		switch s := numbers[i]; {
		case n.system == asPairs && i+1 < len(numbers) && numbers[i+1].link <= linkWord && s.headings == nil:
			if i++; labelled && isLabelled(numbers[i-1:]) {
				n.order = axisOf(s.before)
			}
			s.hole, s.headings, s.terse = n.hole(s.value, numbers[i].value), numbers[i].headings, numbers[i].terse
			if s.line == numbers[i].line {
				s.end = numbers[i].end
			}
			stops = append(stops, s)
		case n.system == asPairs, labelled, n.system == asDigits && s.end-s.at != 2:
			unreadable = fault.NotAJump.At(s.line.Number, s.quote())
		case n.system == asDigits:
			s.hole = n.hole(s.value/10, s.value%10)
			stops = append(stops, s)
		case s.value < n.base || s.value >= n.base+len(holes):
			unreadable = fault.Written.At(s.line.Number, fault.NoSuchHole.At(0, s.value, n.base, n.base+len(holes)-1), s.quote())
		default:
			s.hole = holes[s.value-n.base]
			stops = append(stops, s)
		}
	}
	jumps, err := play(stops, from)
	if unreadable != nil && (err == nil || err.Err == nil) {
		err = unreadable
	}
	return reading{jumps, err}
}

// further returns the reading that gets further, or else the first.
func further(a, b reading) reading {
	if len(b.Jumps) > len(a.Jumps) || len(b.Jumps) == len(a.Jumps) && (b.err == nil || !a.isJump() && b.isJump()) && (a.err != nil || a.Jumps == nil) {
		return b
	}
	return a
}

// isJump reports whether the reading failed on a jump that the board has, and so is likely in the text.
func (r reading) isJump() bool {
	if r.err == nil {
		return false
	}
	illegal, is := r.err.Err.(*model.JumpError) //nolint:errorlint // A fault wraps it directly.
	return is && illegal.Fault != model.OffBoard && distance(illegal.Jump.From, illegal.Jump.To) == 2
}

func (n notation) hole(first, second int) model.Hole {
	if n.order == rowFirst {
		first, second = second, first
	}
	return model.Hole{Col: first - n.base, Row: second - n.base}
}

// axisOf reads the label that ends a text: "row", "fromCol", "x".
func axisOf(text string) order {
	text = strings.TrimRightFunc(text[max(0, len(text)-maxBroken):], func(r rune) bool { return !unicode.IsLetter(r) })
	switch word := strings.ToLower(text[len(strings.TrimRightFunc(text, unicode.IsLetter)):]); {
	case word == "r", word == "y", strings.HasSuffix(word, "row"):
		return rowFirst
	case word == "c", word == "x", strings.HasSuffix(word, "col"), strings.HasSuffix(word, "column"):
		return columnFirst
	}
	return unstated
}

// isLabelled reports whether the first two numbers are labelled as a row and a column.
func isLabelled(numbers []stop) bool {
	return len(numbers) > 1 && axisOf(numbers[0].before)*axisOf(numbers[1].before) < 0
}

// statedOrder reads the labels of the first numbers, or a note such as "(row, col)" or "row first".
func statedOrder(numbers []stop, lines []plaintext.Line) order {
	if isLabelled(numbers) {
		return axisOf(numbers[0].before)
	}
	heading, ending := lines[:min(len(lines), maxHeading)], lines[max(0, len(lines)-maxHeading):]
	for _, l := range heading {
		labels := slices.DeleteFunc(slices.Collect(plaintext.Words(l.Text)), func(word string) bool { return axisOf(word) == unstated })
		if len(labels) > 1 && len(labels)%2 == 0 && axisOf(labels[0]) != axisOf(labels[1]) {
			return axisOf(labels[0])
		}
	}
	if slices.ContainsFunc(slices.Concat(heading, ending), func(l plaintext.Line) bool { return rowFirstNote.MatchString(fault.Clip(l.Text, plaintext.MaxLength)) }) {
		return rowFirst
	}
	return unstated
}
