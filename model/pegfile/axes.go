package pegfile

import (
	"slices"
	"strconv"
	"strings"
)

// minLabels is the fewest rows whose first cells count up by more than chance.
const minLabels = 4

// withoutLabels drops a short column axis, and blanks out the numbers or
// letters that count the rows on either side.
func (b block) withoutLabels(lines []line) block {
	if len(b) < 2 {
		return b
	}
	headed := b[0].index > 0 && isAxis(lines[b[0].index-1].text, 2)
	if isAxis(b[0].text, 2) {
		// "0 1 2" can be a row, and is an axis only above labelled rows.
		if rest := slices.Clone(b[1:]); rest.blankLabels(2, false) || !strings.ContainsAny(b[0].text, "012") && len(alphabetOf(b[0].text)) > 2 {
			rest.blankLabels(minLabels, true)
			return rest
		}
	}
	least := minLabels
	if headed {
		least = 2
	}
	// A caption may lie above or below the labelled rows.
	for _, skip := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}} {
		if len(b) < least+skip[0]+skip[1] {
			continue
		}
		rows := b[skip[0] : len(b)-skip[1]]
		left := rows.blankLabels(least, false)
		if right := rows.blankLabels(max(least, 3), true); left || right {
			break
		}
		least = minLabels
	}
	return b
}

// blankLabels tries each way to count the rows, and reports whether one fits.
func (b block) blankLabels(least int, atRight bool) bool {
	n := len(b)
	if n < least {
		return false
	}
	for _, label := range []func(i int) string{
		func(i int) string { return strconv.Itoa(i + 1) },
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(n - i) },
		func(i int) string { return strconv.Itoa(n - 1 - i) },
		func(i int) string { return strconv.Itoa(101 + i)[1:] },
		func(i int) string { return strconv.Itoa(100 + i)[1:] },
		func(i int) string { return string(rune('a' + i)) },
		func(i int) string { return string(rune('a' + n - 1 - i)) },
	} {
		texts := make([]string, 0, n)
		for i, r := range b {
			text, labelled := blankLabel(r.text, label(i), atRight)
			if !labelled {
				break
			}
			texts = append(texts, text)
		}
		if len(texts) < n {
			continue
		}
		if !atRight {
			b.evenOutLabels(texts, label)
		}
		for i := range b {
			b[i].text = texts[i]
		}
		return true
	}
	return false
}

func blankLabel(text, label string, atRight bool) (blanked string, labelled bool) {
	if atRight {
		body := strings.TrimRight(text, separators)
		at := len(body) - len(label)
		if at < 1 || !strings.EqualFold(body[at:], label) {
			return "", false
		}
		return strings.TrimSuffix(strings.TrimRight(body[:at], " "), "//"), true
	}
	start := len(text) - len(strings.TrimLeft(text, separators+"#*"))
	end, width := start, 0
	for _, glyph := range glyphs(text[start:]) {
		if label == "" {
			break
		}
		if !strings.EqualFold(symbolText(glyph), label[:1]) {
			return "", false
		}
		end, width, label = end+len(glyph), width+glyphWidth(glyph), label[1:]
	}
	if bold := "**"; strings.HasSuffix(text[:start], bold) && strings.HasPrefix(text[end:], bold) {
		start, end, width = start-len(bold), end+len(bold), width+2*len(bold)
	}
	return text[:start] + spaces(width) + blankLabelMark(text[end:]), label == ""
}

// blankLabelMark blanks the mark in "1:" or "1. ", but not a cell that touches the label.
func blankLabelMark(text string) string {
	if body := strings.TrimLeft(text, " "); strings.HasPrefix(body, ":") || strings.HasPrefix(text, ". ") || strings.HasPrefix(text, "> ") {
		return spaces(len(text)-len(body)+1) + body[1:]
	}
	return text
}

// evenOutLabels undoes the shift of the rows from 10 on when labels are not padded.
func (b block) evenOutLabels(texts []string, label func(int) string) {
	indent := func(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }
	margins := [3]int{0, maxRowLength, maxRowLength}
	for i, text := range texts {
		digits := len(label(i))
		if indent(b[i].text) != indent(b[0].text) || digits >= len(margins) {
			return
		}
		margins[digits] = min(margins[digits], indent(text))
	}
	// An unpadded label is followed by one space at the widest row.
	if margins[1] != indent(b[0].text)+2 && margins[1]+1 != margins[2] || margins[2] == maxRowLength {
		return
	}
	for i := range texts {
		if len(label(i)) == 1 {
			texts[i] = " " + texts[i]
		}
	}
}
