package moves

import (
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// isWordy holds for a text with a word that is not one of a move.
func isWordy(text string) bool {
	for word := range plaintext.Words(text) {
		if len(word) > 2 && !isMoveWord(word) {
			return true
		}
	}
	return false
}

func (e entry) stops() []stop {
	if e.names != nil {
		return e.names
	}
	return e.numbers
}

// isSentence holds for a line with other words before its first hole, or with numbers that nothing ties into a move.
func (e entry) isSentence() bool {
	stops := e.stops()
	if len(stops) == 0 {
		return false
	}
	isLoose := e.names == nil && len(stops) > 1 && stops[1].link == linkWord && !isTied(stops) &&
		!plaintext.Mentions(stops[1].before, []string{"to", "over"})
	return !stops[0].leads() && isWordy(stops[0].before) || isLoose && isWordy(e.Text)
}

// isBare holds for a line that spells moves and says nothing else.
func (e entry) isBare() bool {
	_, text, _ := plaintext.CutKey(e.Text)
	stops := e.stops()
	return len(stops) > 0 && (len(stops) > 1 || stops[0].headings != nil) && !isWordy(text)
}

// withoutProse drops the lines of words that hold nothing like a jump, if the list has bare lines to tell them from.
func withoutProse(entries []entry, board model.Board) []entry {
	if !slices.ContainsFunc(entries, entry.isBare) {
		return entries
	}
	named := slices.ContainsFunc(entries, func(e entry) bool { return e.names != nil && e.isBare() })
	notations := []Notation{countedOn(board, 0), countedOn(board, 1), twoDigits{axes{0, columnFirst}}, twoDigits{axes{1, columnFirst}}}
	return slices.DeleteFunc(entries, func(e entry) bool {
		if !isWordy(e.Text) || e.isBare() && !e.isCaptioned() {
			return false
		}
		if e.names != nil {
			return !e.mayNameJump()
		}
		opensAsMove := !named && e.isTied() && !strings.ContainsFunc(e.numbers[0].before, unicode.IsLetter)
		return !opensAsMove && !e.mayNumberJump(notations, board)
	})
}

// isCaptioned holds for a line such as "Time: 12:30" or "Rating: 4/5", whose numbers are not tied as a jump's are.
func (e entry) isCaptioned() bool {
	return e.names == nil && len(e.numbers) < 4 && !isTied(e.numbers) && !plaintext.Mentions(e.Text, []string{"move", "solution", "jump"})
}

// mayNameJump holds for two names that are tied or a jump apart, and for a line that opens like a move, since it may be a spoilt one.
func (e entry) mayNameJump() bool {
	for i, s := range e.names[1:] {
		if s.link >= linkSign || s.link > linkComma && distance(e.names[i].hole, s.hole) == 2 || isOver(e.names[i:]) {
			return true
		}
	}
	first := e.names[0]
	return first.headings != nil && !first.terse || first.leads() && (len(e.names) == 1 || e.names[1].link > linkComma)
}

// mayNumberJump holds for numbers that are written as a move is, and that some notation makes a jump of.
func (e entry) mayNumberJump(notations []Notation, board model.Board) bool {
	for i, s := range e.numbers {
		rest := e.numbers[i:]
		if isLabelled(rest) || len(rest) > 3 && opensWithJump(rest) || s.headings != nil && !s.terse && e.numbers[0].leads() {
			return true
		}
		if len(rest) < 2 || !isTied(rest) && (!isMoveText(e.Text[:s.at]) || !mayJoin(rest[1].before)) {
			continue
		}
		if len(rest) > 3 || slices.ContainsFunc(notations, func(n Notation) bool { return spansJump(n, s, rest[1], board) }) {
			return true
		}
	}
	return false
}

// mayJoin holds for the words of a move, and for a text short enough to be a spoilt " to ".
func mayJoin(between string) bool { return isMoveText(between) || len(between) <= len(" to ")+1 }

func spansJump(n Notation, from, to stop, board model.Board) bool {
	a, aLength := n.Decode(from.text())
	b, bLength := n.Decode(to.text())
	return aLength > 0 && bLength > 0 && board.Holes().Has(a) && board.Holes().Has(b) && distance(a, b) == 2
}

// withoutCount drops a number that stands alone above lines of several, as programs print the length of a solution.
func withoutCount(entries []entry) []entry {
	if len(entries) > 1 && plaintext.IsDigits(strings.TrimSpace(entries[0].Text)) && entries[1].isBare() {
		return entries[1:]
	}
	return entries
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
	n := len(e.numbers)
	first, last := e.numbers[0], e.numbers[n-1]
	if n == 1 || n > 4 || marked && n > 2 || n == 2 && first.value == last.value {
		cells = cells[first.end:max(first.end, last.at)]
	}
	return !strings.ContainsAny(cells, "345678")
}
