package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// maxCaptions is the most short lines that are taken off the ends of a picture.
const maxCaptions = 4

// alphabet counts the characters that could be symbols.
type alphabet map[rune]int

func alphabetOf(texts ...string) alphabet {
	a := alphabet{}
	for _, r := range strings.Join(texts, "") {
		if !plaintext.IsPunctuation(r) && r != plaintext.EmojiStyle {
			a[unicode.ToLower(plaintext.Narrow(r))]++
		}
	}
	return a
}

func (a alphabet) total() int { return a.shared(a) }

// shared counts the characters of other that are in a.
func (a alphabet) shared(other alphabet) (n int) {
	for r, count := range other {
		n += count * min(a[r], 1)
	}
	return n
}

func (b block) alphabet() alphabet {
	texts := make([]string, len(b))
	for i, r := range b {
		texts[i] = r.Text
	}
	return alphabetOf(texts...)
}

// bare takes off all that is drawn round a picture: numbered moves, rules,
// axes, a size line, a short title and comment marks.
func (b block) bare() block {
	return b.withoutNumbers().withoutRules().withoutLabels().withoutCaptions().withoutMargin().withoutRules().withoutCaptions()
}

// withoutNumbers ends a block where lines of numbers, which may be moves, follow
// the picture: in other characters, or after a gap with some that are new.
func (b block) withoutNumbers() block {
	first := len(b)
	for first > 0 && strings.ContainsAny(b[first-1].Text, plaintext.Digits) &&
		strings.Trim(b[first-1].Text, plaintext.Digits+plaintext.Separators+plaintext.Dashes+"*.:>") == "" {
		first--
	}
	own := b[:first].alphabet()
	gap := slices.IndexFunc(b, func(r row) bool { return r.apart })
	if first > 1 && len(own) > 1 && alphabetOf(plaintext.Digits).shared(own) == 0 {
		// A labelled row has cells that stand alone.
		for first < len(b) && slices.ContainsFunc(fields(b[first].Text), func(field string) bool { return own[rune(field[0])] > 0 }) {
			first++
		}
		return b[:first]
	}
	if gap < max(first, 3) {
		return b
	}
	if own, theirs := b[:gap].alphabet(), b[gap:].alphabet(); own.shared(theirs) < theirs.total() {
		return b[:gap]
	}
	return b
}

// Pieces of a frame that winds round a cross, and so shares lines with its rows.
var (
	cornerRule  = regexp.MustCompile(`\+-+\+|-{2,}\+|\+-{2,}`)
	innerCorner = regexp.MustCompile(`\+-{2,}\+ | \+-{2,}\+$`)
)

// withoutRules drops the lines of frames and tables. Their characters can be
// symbols too, so each line is judged against the rows that are surely cells.
func (b block) withoutRules() block {
	sure := slices.DeleteFunc(slices.Clone(b), func(r row) bool { return mayBeRule(r.Text) })
	if len(sure) == 0 || len(sure) == len(b) {
		return b
	}
	widest := 0
	single := true
	several := false
	for i := range sure {
		sure[i].Text = innerCorner.ReplaceAllString(sure[i].Text, " ")
		widest = max(widest, plaintext.GlyphCount(strings.TrimSpace(sure[i].Text)))
		for n, field := range fields(sure[i].Text) {
			isCell := plaintext.GlyphCount(field) == 1 || grid.IsCell(field) && len(field) > 2 || strings.HasPrefix(field, "-1")
			single = single && isCell
			several = several || n > 0
		}
	}
	own := sure.alphabet()
	spaced := single && several
	// Amid rows whose cells touch, a run of a symbol is a row, and so is one of the only symbol that they lack.
	isRow := func(i int) bool {
		text := strings.TrimSpace(b[i].Text)
		return i > 0 && i < len(b)-1 && !spaced && isRun(text) && (own[rune(text[0])] > 0 || len(own) == 1)
	}
	for i, r := range b {
		if isRow(i) {
			widest = max(widest, len(strings.TrimSpace(r.Text)))
		}
	}
	var kept block
	linked, cornered := false, false
	for i, r := range b {
		isRule := false
		switch text := strings.TrimSpace(r.Text); {
		case !mayBeRule(text), isRow(i):
		case strings.Trim(text, `/\| `) == "":
			isRule = own['/'] == 0 && own['\\'] == 0
			linked = linked || isRule && i > 0 && !strings.Contains(sure[0].Text, "|")
		case strings.Contains(text, "+") && strings.ContainsAny(text, "-="):
			isRule = own['+'] == 0 || spaced
			cornered = cornered || isRule
		case strings.Contains(text, "|"):
			isDashed := strings.Contains(text, "--") && (spaced || own['-'] == 0 && !strings.Contains(text, "  "))
			underHeading := i <= 1 && r.index > 0 && !strings.Contains(text, " ") && strings.Contains(sure[0].Text, " ")
			isRule = strings.ContainsAny(text, ":=") || isDashed || underHeading
		default:
			isRule = spaced || b.isRunARule(i, own, widest)
		}
		if !isRule {
			kept = append(kept, r)
		}
	}
	// Where lines join the holes or wind round the board, they cross the rows too.
	signed := slices.ContainsFunc(kept, func(r row) bool { return slices.Contains(fields(r.Text), "-1") })
	if linked && !signed {
		return kept.withoutDashedLinks(b.uprightPitch())
	}
	for i := 0; cornered && i < len(kept); i++ {
		kept[i].Text = cornerRule.ReplaceAllStringFunc(kept[i].Text, func(rule string) string { return spaces(len(rule)) })
	}
	return kept
}

// isRunARule judges a line that repeats one character, among rows whose cells touch.
func (b block) isRunARule(i int, own alphabet, widest int) bool {
	text := strings.TrimSpace(b[i].Text)
	last := len(b) - 1
	solid := text[0] == '#' || text[0] == '*'
	foreign := own[rune(text[0])] == 0 && (len(own) > 1 || !solid)
	underlines := i == 0 && plaintext.HasWord(b[0].above) &&
		(foreign && len(own) > 1 || len(text) != widest && !solid && len(text) == plaintext.GlyphCount(strings.TrimSpace(b[0].above)))
	setApart := len(b) > 3 && (i == 0 && b[1].apart && !b[2].apart || i == last && b[i].apart && !b[i-1].apart)
	// A row of pegs may be the widest of all, but not by far at an end.
	outgrows := len(text) > widest+2 && (!solid || (i == 0 || i == last) &&
		!slices.ContainsFunc(b[1:last], func(r row) bool { return len(strings.TrimSpace(r.Text))+2 >= len(text) }))
	return underlines || setApart || outgrows || foreign && (len(text) > widest || len(text) == widest && len(own) > 1 && !solid)
}

func mayBeRule(text string) bool {
	text = strings.TrimSpace(text)
	isRuled := strings.Trim(text, "+-=|: ") == "" && strings.ContainsAny(text, "+|") &&
		plaintext.Mentions(text, []string{"--", "==", "+-+", ":-", "-:", "|-|"})
	return text != "" && (isRun(text) || strings.Trim(text, `/\| `) == "" || isRuled)
}

// isRun holds for one mark of a rule, three times or more.
func isRun(text string) bool {
	return len(text) >= 3 && strings.ContainsAny(text[:1], "-=_~*#") && strings.Trim(text, text[:1]) == ""
}

// withoutCaptions drops a size line, a count or a short title above, and the like below.
func (b block) withoutCaptions() block {
	for n := 0; n < maxCaptions && len(b) > 1; n++ {
		if last := len(b) - 1; b[1:].isCaptionedBy(b[0].Text, b[1].Text) {
			b = b[1:]
		} else if b[:last].isCaptionedBy(b[last].Text, b[last-1].Text) {
			b = b[:last]
		} else {
			break
		}
	}
	return b
}

// isCaptionedBy holds only for a line that is mostly characters of its own,
// several and not all marks, so that a row with an odd cell is never dropped.
func (b block) isCaptionedBy(text, neighbour string) bool {
	own := b.alphabet()
	theirs := alphabetOf(text)
	size := sizeIn(text)
	shared := own.shared(theirs)
	if size != nil && slices.Min(size) > 2 && (slices.Contains(size, len(b)) || slices.Contains(size, len(b)-2) ||
		slices.Max(size) > 9 && shared < theirs.total() || len(size) > 1 && shared == 0) {
		return true
	}
	// A lone number at the margin is a count, unless it may be the tip of a triangle or the only empty hole.
	if len(size) == 1 && plaintext.IsDigits(text) && shared == 0 && len(own) > 1 && len(b) > 2 && alphabetOf(neighbour).total() != 2 {
		return true
	}
	if isRowOfWords(text) && (strings.TrimLeft(text, plaintext.Separators) != text || len(fields(text)) > 3) {
		return false
	}
	kinds := 0
	named := false
	for r := range theirs {
		if own[r] == 0 {
			kinds++
			named = named || unicode.IsLetter(r) || unicode.IsDigit(r)
		}
	}
	return kinds >= 2 && named && 2*shared < theirs.total() && (len(own) > 1 || shared == 0) || strings.TrimSpace(text) == `\`
}

// withoutMargin blanks out a comment mark that begins every row.
func (b block) withoutMargin() block {
	for _, mark := range []string{"#", "*", "--", "%", ";;", ";", "!", "'", ">"} {
		isUnmarked := func(r row) bool { return !strings.HasPrefix(strings.TrimLeft(r.Text, plaintext.Blanks), mark) }
		if len(b) < 2 || slices.ContainsFunc(b, isUnmarked) {
			continue
		}
		var stripped block
		indented, elsewhere := false, false
		for _, r := range b {
			before, rest, _ := strings.Cut(r.Text, mark)
			indented = indented || strings.HasPrefix(rest, "  ")
			elsewhere = elsewhere || strings.Contains(rest, mark[:1])
			r.Text = before + spaces(len(mark)) + rest
			if strings.TrimSpace(rest) != "" {
				stripped = append(stripped, r)
			}
		}
		if stripped != nil && (mark == "*" && b[0].commented || !elsewhere && (len(stripped.alphabet()) > 1 || indented)) {
			return stripped
		}
	}
	return b
}
