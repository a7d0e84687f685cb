package pegfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// alphabet counts the characters that could be symbols.
type alphabet map[rune]int

func alphabetOf(text string) alphabet {
	a := alphabet{}
	a.add(text)
	return a
}

func (a alphabet) add(text string) {
	for _, r := range text {
		if !isSeparatorOrBracket(r) && r != emojiStyle {
			a[unicode.ToLower(narrow(r))]++
		}
	}
}

func (a alphabet) total() int { return a.shared(a) }

// shared counts the characters of other that are in a.
func (a alphabet) shared(other alphabet) int {
	n := 0
	for r, count := range other {
		if a[r] > 0 {
			n += count
		}
	}
	return n
}

func (b block) alphabet() alphabet {
	a := alphabet{}
	for _, r := range b {
		a.add(r.text)
	}
	return a
}

// bare takes off all that is drawn round a picture: rules, axes, a size line, a
// short title and comment marks.
func (b block) bare(lines []line) block {
	b = b.withoutRules(lines)
	b = b.withoutLabels(lines)
	b = b.withoutCaptions()
	return b.withoutMargin(lines).withoutRules(lines).withoutCaptions()
}

// Pieces of a frame that winds round a cross, and so shares lines with its rows.
var (
	cornerRule  = regexp.MustCompile(`\+-+\+|-{2,}\+|\+-{2,}`)
	innerCorner = regexp.MustCompile(`\+-{2,}\+ | \+-{2,}\+$`)
)

// withoutRules drops the lines of frames and tables. Their characters can be
// symbols too, so each line is judged against the rows that are surely cells.
func (b block) withoutRules(lines []line) block {
	sure := slices.DeleteFunc(slices.Clone(b), func(r row) bool { return mayBeRule(r.text) })
	if len(sure) == 0 || len(sure) == len(b) {
		return b
	}
	for i := range sure {
		sure[i].text = innerCorner.ReplaceAllString(sure[i].text, " ")
	}
	own, widest, spaced := sure.alphabet(), 0, true
	for _, r := range sure {
		widest = max(widest, glyphCount(strings.TrimSpace(r.text)))
		for field := range strings.FieldsFuncSeq(r.text, isSeparatorOrBracket) {
			spaced = spaced && (glyphCount(field) == 1 || isCellText(field) && len(field) > 2 || strings.HasPrefix(field, "-1"))
		}
	}
	var kept block
	linked, cornered := false, false
	for i, r := range b {
		text := strings.TrimSpace(r.text)
		isRule := false
		switch {
		case !mayBeRule(text):
		case strings.Trim(text, `/\| `) == "":
			isRule = own['/'] == 0 && own['\\'] == 0
			linked = linked || isRule && i > 0 && !strings.Contains(sure[0].text, "|")
		case strings.Contains(text, "+") && strings.ContainsAny(text, "-="):
			isRule = own['+'] == 0 || spaced
			cornered = cornered || isRule
		case strings.Contains(text, "|"):
			isRule = strings.ContainsAny(text, ":=") || strings.Contains(text, "--") && (spaced || own['-'] == 0 && !strings.Contains(text, "  ")) ||
				i <= 1 && r.index > 0 && !strings.Contains(text, " ") && strings.Contains(sure[0].text, " ")
		default:
			atEdge := i == 0 || i == len(b)-1
			foreign := own[rune(text[0])] == 0
			underlines := i == 0 && r.index > 0 && hasWord(lines[r.index-1].text) && lines[r.index-1].number == r.number-1 &&
				(foreign && len(own) > 1 || len(text) != widest && len(text) == glyphCount(strings.TrimSpace(lines[r.index-1].text)))
			setApart := atEdge && len(b) > 3 && (i == 0 && b[1].apart && !b[2].apart || i > 0 && r.apart && !b[i-1].apart)
			isRule = spaced || len(text) > widest && (foreign || len(text) > widest+2) || underlines || setApart ||
				foreign && len(own) > 1 && len(text) == widest && strings.ContainsAny(text, "-=_~")
		}
		if !isRule {
			kept = append(kept, r)
		}
	}
	// Where lines join the holes or wind round the board, they cross the rows too.
	for i := range kept {
		if linked {
			kept[i].text = strings.ReplaceAll(kept[i].text, "-", " ")
		} else if cornered {
			kept[i].text = cornerRule.ReplaceAllStringFunc(kept[i].text, func(rule string) string { return spaces(len(rule)) })
		}
	}
	if len(kept) > 0 {
		kept[0].apart = false
	}
	return kept
}

func mayBeRule(text string) bool {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return false
	case len(text) >= 3 && strings.ContainsAny(text[:1], "-=_~*#") && strings.Trim(text, text[:1]) == "":
		return true
	case strings.Trim(text, `/\| `) == "":
		return true
	}
	return strings.Trim(text, "+-=|: ") == "" && (strings.Contains(text, "--") || strings.Contains(text, "==") ||
		strings.Contains(text, "+-+") || strings.Contains(text, ":-") || strings.Contains(text, "-:") || strings.Contains(text, "|-|")) &&
		strings.ContainsAny(text, "+|")
}

const maxCaptions = 4

// withoutCaptions drops a size line or short title above, and the like below.
func (b block) withoutCaptions() block {
	for range maxCaptions {
		switch {
		case len(b) < 2:
			return b
		case b[1:].isCaptionedBy(b[0].text):
			b = b[1:]
		case b[:len(b)-1].isCaptionedBy(b[len(b)-1].text):
			b = b[:len(b)-1]
		default:
			return b
		}
	}
	return b
}

// isCaptionedBy holds only for a line that is mostly characters of its own,
// several and not all marks, so that a row with an odd cell is never dropped.
func (b block) isCaptionedBy(text string) bool {
	own, theirs := b.alphabet(), alphabetOf(text)
	if size := sizeIn(text); size != nil && slices.Min(size) > 2 {
		if slices.Contains(size, len(b)) || slices.Contains(size, len(b)-2) || slices.Max(size) > 9 && own.shared(theirs) < theirs.total() ||
			len(size) > 1 && own.shared(theirs) == 0 {
			return true
		}
	}
	if isRowOfWords(text) && strings.TrimLeft(text, separators) != text {
		return false
	}
	kinds, named := 0, false
	for r := range theirs {
		if own[r] == 0 {
			kinds++
			named = named || unicode.IsLetter(r) || unicode.IsDigit(r)
		}
	}
	return kinds >= 2 && named && 2*own.shared(theirs) < theirs.total() || strings.TrimSpace(text) == `\`
}

// sizeIn reads a line of one to three numbers, such as "9 9" or "7x7".
func sizeIn(text string) []int {
	if len(text) > maxTitle {
		return nil
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return isSeparatorOrBracket(r) || strings.ContainsRune("xX×", r) })
	if len(fields) == 0 || len(fields) > 3 {
		return nil
	}
	size := make([]int, len(fields))
	for i, field := range fields {
		if !isDigits(field) || len(field) > 2 {
			return nil
		}
		size[i] = number(field)
	}
	return size
}

// withoutMargin blanks out a comment mark that begins every row.
func (b block) withoutMargin(lines []line) block {
	if len(b) < 2 {
		return b
	}
	for _, mark := range []string{"#", "*", "--", "%", ";;", ";", "!", "'", ">"} {
		var stripped block
		indented := false
		for _, r := range b {
			indent := len(r.text) - len(strings.TrimLeft(r.text, blanks))
			rest, marked := strings.CutPrefix(r.text[indent:], mark)
			if !marked {
				stripped = nil
				break
			}
			indented = indented || strings.HasPrefix(rest, "  ")
			if r.text = r.text[:indent] + spaces(len(mark)) + rest; strings.TrimSpace(rest) != "" {
				stripped = append(stripped, r)
			}
		}
		if len(stripped) == 0 {
			continue
		}
		own := stripped.alphabet()
		isElsewhere := slices.ContainsFunc(stripped, func(r row) bool { return strings.Contains(r.text, mark[:1]) })
		if mark == "*" && opensComment(lines[:b[0].index]) || !isElsewhere && (len(own) > 1 || indented) {
			return stripped
		}
	}
	return b
}

// opensComment reports whether the lines end inside a /* comment.
func opensComment(lines []line) bool {
	for _, l := range slices.Backward(lines[max(0, len(lines)-maxNotes):]) {
		if opens, closes := strings.LastIndex(l.text, "/*"), strings.LastIndex(l.text, "*/"); opens != closes {
			return opens > closes
		}
	}
	return false
}
