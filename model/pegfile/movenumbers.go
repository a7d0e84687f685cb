package pegfile

import (
	"slices"
	"strings"

	"pegsolitaire/model"
)

// figure is a number in a move list, with the text that leads up to it.
type figure struct {
	value  int
	line   int
	link   link
	before string
}

// readNumberedMoves tries the numbers as (column, row) pairs and as holes
// counted in reading order from 0 or from 1, and keeps the reading that is legal.
func readNumberedMoves(lines []line, from model.Puzzle) ([]model.Jump, *Error) {
	figures := listFigures(lines)
	if len(figures) < 2 {
		return nil, noMoves()
	}
	notations := []func() ([]stop, *Error){
		func() ([]stop, *Error) { return countedStops(figures, from.Board, 1) },
		func() ([]stop, *Error) { return countedStops(figures, from.Board, 0) },
		func() ([]stop, *Error) { return pairedStops(figures) },
	}
	paired := len(figures) >= 4 && strings.TrimSpace(figures[1].before) == "," && figures[2].link != linkNone &&
		strings.TrimSpace(figures[3].before) == ","
	if paired || from.Board.Lattice() != model.Triangular && figures[1].link < linkWord {
		slices.Reverse(notations)
	}
	var legal, furthest []model.Jump
	var fault *Error
	for _, notation := range notations {
		stops, unreadable := notation()
		jumps, err := playStops(stops, from)
		if unreadable != nil && (err == nil || err.Err == nil) {
			err = unreadable
		}
		switch {
		case err != nil && (fault == nil || len(jumps) > len(furthest)):
			fault, furthest = err, jumps
		case err != nil:
		case legal != nil && !slices.Equal(legal, jumps):
			return nil, refuse(figures[0].line, "the numbers can be read as a game that starts %v or as one that starts %v: "+
				"name the holes by letter and number", legal[0], jumps[0])
		default:
			legal = jumps
		}
	}
	switch {
	case legal != nil && len(furthest) <= len(legal):
		return legal, nil
	case len(furthest) == 0 && !looksLikeJump(figures):
		return nil, noMoves()
	}
	return nil, fault
}

// looksLikeJump tells a list whose first jump is illegal from a grid of digits or a date.
func looksLikeJump(figures []figure) bool {
	ties := func(f figure) bool {
		text := strings.ToLower(strings.Trim(f.before, blanks+"()[]"))
		return f.link == linkDash || f.link == linkSign && !strings.HasSuffix(f.before, " -") && !strings.HasSuffix(f.before, "\t-") && strings.ContainsAny(text, dashes+">→") ||
			text == "to" || strings.HasSuffix(text, "over")
	}
	return ties(figures[1]) && figures[0].value != figures[1].value ||
		len(figures) >= 4 && strings.Contains(figures[1].before, ",") && (ties(figures[2]) || strings.Contains(figures[2].before, ")"))
}

func listFigures(lines []line) []figure {
	var figures []figure
	nextLabel := 1
	for _, l := range lines {
		if !strings.ContainsAny(l.text, "0123456789０１２３４５６７８９") {
			continue
		}
		text := moveText(l.text)
		before, last := len(figures), 0
		for at := 0; at < len(text) && len(figures) <= 2*maxStops; at++ {
			n := leadingDigits(text[at:])
			if n == 0 {
				continue
			}
			value, rest := number(text[at:at+n]), text[at+n:]
			first := len(figures) == before
			inBrackets := strings.LastIndexByte(text[max(0, at-maxQuote):at], '(') > strings.LastIndexByte(text[max(0, at-maxQuote):at], ')')
			switch {
			case isMoveNumber(text[last:at], rest, first, value == nextLabel, inBrackets):
				nextLabel = value + 1
			case isPegCount(rest):
				last = at + n
			case first:
				figures = append(figures, figure{value, l.number, linkNone, text[last:at]})
				last = at + n
			default:
				figures = append(figures, figure{value, l.number, linkOf(text[last:at]), text[last:at]})
				last = at + n
			}
			at += n
		}
		if own := figures[before:]; len(own) > 0 && isNumericCaption(text, own, before == 0) {
			figures = figures[:before]
		}
		if len(figures) > 2*maxStops {
			break
		}
	}
	return figures
}

// isMoveNumber spots the 3 of "3. 4-1", "3) 4-1", "#3 4-1" or "Move 3: 4-1".
func isMoveNumber(lead, rest string, first, inSequence, inBrackets bool) bool {
	if strings.HasSuffix(lead, "#") {
		return true
	}
	if len(rest) < 2 || !strings.ContainsAny(rest[:1], ".):") || !first && !inSequence {
		return false
	}
	if rest[0] == ')' && inBrackets {
		return false
	}
	// At the end of a sentence a full stop follows a hole.
	return first && (rest[0] != ':' || !isDigit(rest[1])) || len(lead) < maxQuote && linkOf(lead) <= linkSpace && !isDigit(rest[1])
}

func isPegCount(rest string) bool {
	rest = strings.TrimLeft(rest[:min(len(rest), maxQuote)], " ")
	return strings.HasPrefix(rest, "peg") || strings.HasPrefix(rest, "left") || strings.HasPrefix(rest, "remain")
}

// isNumericCaption reports whether a line is a title, a date or a summary.
func isNumericCaption(text string, own []figure, isFirst bool) bool {
	if isFirst && slices.ContainsFunc(own[:min(len(own), 3)], func(f figure) bool { return f.value > 1000 }) {
		return true
	}
	if len(own) == 1 {
		return hasWord(text) && !strings.Contains(text, `":`)
	}
	if _, value, labelled := cutKey(text); labelled {
		text = value
	}
	return hasWord(text) && !looksLikeJump(own) && (isCaption(text) || isFirst && own[1].link == linkSign)
}

// countedStops returns, with an error, the stops before the fault. So does pairedStops.
func countedStops(figures []figure, board model.Board, first int) ([]stop, *Error) {
	holes := slices.Collect(board.Holes().All())
	var stops []stop
	for _, f := range figures {
		if f.value < first || f.value >= first+len(holes) {
			return stops, refuse(f.line, "there is no hole %d: the holes run from %d to %d", f.value, first, first+len(holes)-1)
		}
		stops = append(stops, stop{holes[f.value-first], f.line, f.link})
	}
	return stops, nil
}

func pairedStops(figures []figure) ([]stop, *Error) {
	var stops []stop
	for pair := range slices.Chunk(figures, 2) {
		if len(pair) < 2 || pair[1].link > linkWord {
			return stops, refuse(pair[0].line, "%d is a column without a row", pair[0].value)
		}
		stops = append(stops, stop{model.Hole{Col: pair[0].value, Row: pair[1].value}, pair[0].line, pair[0].link})
	}
	return stops, nil
}
