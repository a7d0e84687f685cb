package extract

import (
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// minLabels is the fewest rows whose first cells count up by more than chance.
const minLabels = 4

// withoutLabels drops a short column axis, and blanks out the numbers or
// letters that count the rows on either side.
func (b block) withoutLabels() block {
	if len(b) < 2 {
		return b
	}
	// "0 1 2" can be a row, and is an axis only above labelled rows. "0   1" can be a labelled tip.
	top := b[0].Text
	marks := alphabetOf(b[0].Text)
	isTip := len(marks) == 2 && (marks.total() > 2 || indent(b[0]) == indent(b[1]) && slices.Clone(b).blankLabels(minLabels, false))
	if plaintext.IsAxis(top, 2) && !isTip && (b[1:].blankLabels(2, false) || !strings.ContainsAny(top, "012") && len(marks) > 2) {
		b[1:].blankLabels(minLabels, true)
		return b[1:]
	}
	least := minLabels
	if plaintext.IsAxis(b[0].above, 2) {
		least = 2
	}
	// A caption may lie above or below the labelled rows.
	for _, skip := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}} {
		rows := b[skip[0] : len(b)-skip[1]]
		if left, right := rows.blankLabels(least, false), rows.blankLabels(max(least, 3), true); left || right {
			break
		}
		least = minLabels
	}
	return b
}

// blankLabels tries each way to count the rows, and reports whether one fits.
func (b block) blankLabels(least int, atRight bool) bool {
	n := len(b)
	for _, label := range []func(i int) string{
		func(i int) string { return strconv.Itoa(101 + i)[1:] },
		func(i int) string { return strconv.Itoa(100 + i)[1:] },
		func(i int) string { return strconv.Itoa(i + 1) },
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(n - i) },
		func(i int) string { return strconv.Itoa(n - 1 - i) },
		func(i int) string { return string(rune('a' + i)) },
		func(i int) string { return string(rune('a' + n - 1 - i)) },
	} {
		blanked := slices.Clone(b)
		labelled := n >= least
		for i := 0; labelled && i < n; i++ {
			blanked[i].Text, labelled = blankLabel(b[i].Text, label(i), atRight)
		}
		if !labelled {
			continue
		}
		if !atRight {
			b.evenOutLabels(blanked, label)
		}
		copy(b, blanked)
		return true
	}
	return false
}

func blankLabel(text, label string, atRight bool) (blanked string, labelled bool) {
	if atRight {
		body := strings.TrimRight(text, plaintext.Separators)
		at := max(0, len(body)-len(label))
		return strings.TrimSuffix(strings.TrimRight(body[:at], " "), "//"), at > 0 && strings.EqualFold(body[at:], label)
	}
	start := len(text) - len(strings.TrimLeft(text, plaintext.Separators+"#*"))
	head := text[:start]
	rest := text[start:]
	width := len(label)
	for _, want := range label {
		if rest == "" || !strings.EqualFold(plaintext.Symbol(plaintext.FirstGlyph(rest)), string(want)) {
			return "", false
		}
		if grid.IsWide(plaintext.FirstGlyph(rest)) {
			width++
		}
		rest = rest[len(plaintext.FirstGlyph(rest)):]
	}
	if bold := "**"; strings.HasSuffix(head, bold) && strings.HasPrefix(rest, bold) {
		head = head[:start-len(bold)]
		rest = rest[len(bold):]
		width += 2 * len(bold)
	}
	// The mark in "1:" or "1. " goes too, but not a cell that touches the label.
	if body := strings.TrimLeft(rest, " "); strings.HasPrefix(body, ":") || strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, "> ") {
		rest = spaces(len(rest)-len(body)+1) + body[1:]
	}
	return head + spaces(width) + rest, true
}

func indent(r row) int { return len(r.Text) - len(strings.TrimLeft(r.Text, plaintext.Separators)) }

// evenOutLabels undoes the shift of the rows from 10 on when labels are not padded.
func (b block) evenOutLabels(blanked block, label func(int) string) {
	margins := [3]int{0, plaintext.MaxLength, plaintext.MaxLength}
	for i, r := range blanked {
		digits := len(label(i))
		if indent(b[i]) != indent(b[0]) || digits >= len(margins) {
			return
		}
		margins[digits] = min(margins[digits], indent(r))
	}
	// An unpadded label is followed by any mark and one space at the widest row.
	first, _, _ := strings.Cut(b[len(b)/2].Text[indent(b[len(b)/2]):], " ")
	mark := min(1, len(strings.TrimLeft(first, plaintext.Digits)))
	unpadded := margins[2] < plaintext.MaxLength && (margins[1] == indent(b[0])+2+mark || margins[1]+1 == margins[2])
	for i := range blanked {
		if unpadded && len(label(i)) == 1 {
			blanked[i].Text = " " + blanked[i].Text
		}
	}
}
