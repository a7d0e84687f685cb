package pegfile

import (
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
)

const dashes = "-‐‑‒–—―−"

// captionWords mark a line that speaks of the game, and may name a hole without moving to it.
var captionWords = strings.Fields("start finish solution board vacan empty end triangle puzzle problem complement left last")

func isCaption(text string) bool {
	text = strings.ToLower(text[:min(len(text), maxRowLength)])
	return slices.ContainsFunc(captionWords, func(word string) bool { return strings.Contains(text, word) })
}

// moveText returns a line without its comment, with full-width characters made plain.
func moveText(text string) string {
	text, _, _ = strings.Cut(strings.Map(narrow, text), "//")
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '#')
		if at < 0 {
			return text
		}
		// "#1" numbers a move.
		if from += at + 1; from == len(text) || !isDigit(text[from]) {
			return text[:from-1]
		}
	}
}

// holeNameLength returns the length of a leading letter and number, or 0.
func holeNameLength(text string) int {
	if len(text) < 2 || !isLetter(text[0]) || !isDigit(text[1]) {
		return 0
	}
	return 1 + leadingDigits(text[1:])
}

// namedStops lists the holes that a text names, such as d2 and d4.
func namedStops(lines []line) ([]stop, *Error) {
	var stops []stop
	var garbled *Error
	carried, hasJump := linkNone, false
	for _, l := range lines {
		if !strings.ContainsAny(l.text, "0123456789０１２３４５６７８９") {
			continue
		}
		text := moveText(l.text)
		before := len(stops)
		var tail, odd string
		stops, tail, odd = appendNames(stops, line{l.number, text})
		named := stops[before:]
		if len(named) > 0 && isAside(text, named, tail) {
			stops = stops[:before]
			continue
		}
		if odd == "" && len(named) > 0 && isBrokenJump(tail) {
			odd = tail
		}
		if odd == "" && len(named) == 0 && before > 0 && isBrokenJump(text) {
			odd = text
		}
		if odd != "" && garbled == nil && (len(named) > 0 || before > 0 && !hasWord(text)) {
			garbled = refuse(l.number, "%s is not a jump such as d2-d4", quote(odd))
		}
		if len(named) > 0 {
			hasJump = hasJump || len(named) > 1 || before > 0
			// A chain may be broken across lines, at its dash.
			named[0].link, carried = carried, linkNone
			if linkOf(tail) >= linkSign && strings.ContainsAny(tail, dashes+">→") {
				carried = linkSign
			}
		}
		if len(stops) > maxStops {
			break
		}
	}
	if !hasJump && garbled == nil && carried == linkNone {
		return nil, nil
	}
	return stops, garbled
}

// isAside reports whether a line names holes only in passing: "Finish on d4".
func isAside(text string, named []stop, tail string) bool {
	if len(named) == 1 {
		lower := strings.ToLower(text)
		return hasWord(text) && !strings.Contains(lower, `"from"`) && !strings.Contains(lower, `"to"`) && !strings.Contains(lower, `"over"`) &&
			(isCaption(text) || !strings.ContainsAny(text, dashes+">→") && !strings.Contains(" "+strings.ToLower(tail)+" ", " to "))
	}
	if len(named) != 2 || !isCaption(text) {
		return false
	}
	cols, rows := named[1].hole.Col-named[0].hole.Col, named[1].hole.Row-named[0].hole.Row
	lead := text[:strings.IndexAny(text, "0123456789")]
	return named[1].link != linkDash && max(cols, -cols, rows, -rows) != 2 && isCaption(lead) || cols == 0 && rows == 0
}

// isBrokenJump spots what is left of a jump whose holes are both unreadable.
func isBrokenJump(text string) bool {
	at := strings.IndexAny(text, dashes+"→")
	if at < 0 || len(text) > maxTitle || hasWord(text) {
		return false
	}
	isPart := func(r rune) bool { return unicode.IsLetter(r) || r == '?' }
	return strings.ContainsFunc(text[:at], isPart) && strings.ContainsFunc(text[at:], isPart)
}

// appendNames also returns the text after the last name, and any word that is
// nearly a name.
func appendNames(stops []stop, l line) (_ []stop, tail, odd string) {
	text, last := l.text, 0
	for at := 0; at < len(text) && len(stops) <= maxStops; {
		end := at
		for end < len(text) && (isLetter(text[end]) || isDigit(text[end])) {
			end++
		}
		if end == at {
			at++
			continue
		}
		before, wordStart, lastBefore := len(stops), at, last
		for at < end {
			if len(stops) > before {
				at += glueLength(text[at:end])
			}
			n := holeNameLength(text[at:end])
			if n == 0 || n > 3 || len(stops) > maxStops {
				break
			}
			hole := model.Hole{Col: int(text[at]|0x20) - 'a', Row: number(text[at+1:at+n]) - 1}
			stops = append(stops, stop{hole, l.number, linkOf(text[last:at])})
			at += n
			last = at
		}
		if word := text[wordStart:end]; last != end && len(stops) <= maxStops {
			if len(stops) > before || isLetter(word[0]) && len(word) <= 4 && isDigit(word[len(word)-1]) {
				odd = word
			}
			stops, last = stops[:before], lastBefore
		}
		at = end
	}
	return stops, text[last:], odd
}

// glueLength returns the length of the x or "to" in "d2xd4".
func glueLength(text string) int {
	for _, glue := range []string{"x", "to", "over"} {
		if n := len(glue); len(text) > n && strings.EqualFold(text[:n], glue) && isLetter(text[n]) {
			return n
		}
	}
	return 0
}

// linkOf weighs the text between two holes.
func linkOf(between string) link {
	trimmed := strings.Trim(between, blanks+`"'*`+"`")
	bare := strings.Trim(trimmed, blanks+"()[]{}")
	switch {
	case between == "":
		return linkGlued
	case bare == "":
		if strings.ContainsAny(trimmed, ")]}") && strings.ContainsAny(trimmed, "([{") {
			return linkComma
		}
		return linkSpace
	case len(between) <= len("—") && strings.Trim(between, dashes) == "":
		return linkDash
	case strings.ContainsAny(bare, "0123456789"):
		return linkNone
	}
	lastWord := strings.ToLower(strings.Trim(bare[strings.LastIndexAny(bare, " ,;")+1:], `"':=`))
	switch {
	case lastWord == "from" || lastWord == "then" || lastWord == "and":
		return linkComma
	case lastWord == "to" || lastWord == "over":
		return linkWord
	case strings.ContainsAny(bare, ".!") && !strings.Contains(bare, ".."):
		return linkNone
	case strings.ContainsAny(bare, ",;|、"):
		return linkComma
	case strings.ContainsFunc(bare, unicode.IsLetter) && !strings.EqualFold(bare, "x"):
		return linkWord
	}
	return linkSign
}
