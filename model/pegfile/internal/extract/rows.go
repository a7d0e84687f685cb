package extract

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const (
	// maxRowKinds is the most kinds of character in a row with a label and a typo.
	maxRowKinds = 12
	// maxRemarkLead is how far before its first word a remark may begin.
	maxRemarkLead = 24
	// maxLegendIndent is less than the indentation of the tip of a triangle.
	maxLegendIndent = 2
)

var (
	// A remark after a row: a comment, an arrow, a bracket, or a legend entry set apart.
	remarkStart = regexp.MustCompile(`(?:\s(?://|/\*|#|--|;|%|<-+|←)\s*(?:\S+\s*[=:]\s*|\d+\s+|[aI]\s+)?|` +
		`\s\(|\s\s+(?:\S{1,4}\s*[=:]\s*)?|//\s*)$`)
	rowWord  = regexp.MustCompile(`(?i)^\s*row\s*\d`)
	moveLike = regexp.MustCompile(`\d\)?\s*(?:->|→|=>|to\s+\(?\d)|\d(?:\)\s*[-–]\s*\(|,\s?\d[-–]\d,)|` +
		`[a-zA-Z][1-9]\d?\s*[-–—x]\s*[a-zA-Z][1-9]|(?:^|\s)(?:\d+[-–](?:[3-9]|\d\d)|(?:[3-9]|\d\d)[-–]\d+)(?:$|[\s,–-])`)
)

// asRow returns the part of a line that could be a row of a picture, and any
// remark after it. The row is blank if the line is only framing.
func asRow(text string) (row, remark string, isRow bool) {
	if plaintext.IsFence(text) || plaintext.IsAxis(text, 4) {
		return "", "", true
	}
	text = withoutQuoting(text)
	if at := plaintext.WordIndex(text); at >= 0 && !isRowOfWords(text) {
		opening := strings.TrimLeft(text[:at], plaintext.Separators+`#*/-=>("'[{`) == ""
		switch {
		case len(text) > plaintext.MaxLength:
			return "", "", false
		case opening && len(text) > at+4 && text[at+3] <= '9' && text[at]|0x20 == 'r' && rowWord.MatchString(text):
			return asRow(spaces(at+3) + text[at+3:])
		case opening && strings.Count(text[:at], "*")+strings.Count(text[:at], "#") < 3:
			return "", "", false
		}
		text, remark = cutRemark(text, at)
		if remark == "" {
			return "", "", false
		}
	}
	if isShortWords(text) {
		return "", "", false
	}
	if len(text) > plaintext.MaxLength {
		text = strings.TrimRight(text, plaintext.Separators)
	}
	head := text[:min(len(text), plaintext.MaxLength)]
	mayJump := strings.ContainsAny(head, "-–—→>xt") && strings.ContainsAny(head, "3456789>→t,")
	if !isRowOfWords(head) && (plaintext.Kinds(head, maxRowKinds+1) > maxRowKinds || mayJump && moveLike.MatchString(head)) {
		return "", "", false
	}
	return withoutFraming(text), remark, true
}

// cutRemark parts a row from the remark that holds the word at an offset. The remark is "" if the line is prose.
func cutRemark(text string, word int) (row, remark string) {
	tail := max(0, word-maxRemarkLead)
	// Most prose is spared the pattern.
	lead := text[tail:word]
	if !strings.Contains(lead, "  ") && !strings.ContainsAny(lead, "/#-;%←\t") && !strings.HasSuffix(lead, "(") {
		return "", ""
	}
	cut := remarkStart.FindStringIndex(text[tail:word])
	if cut == nil || isSheetError(text[word-1:]) {
		return "", ""
	}
	row, remark = text[:tail+cut[0]], text[tail+cut[0]:]
	// A gap no wider than those between the cells sets nothing apart.
	gap := text[len(row):word]
	body := strings.TrimSpace(row)
	if strings.TrimSpace(gap) == "" && strings.Contains(body, gap) ||
		strings.Trim(row, plaintext.Separators+"#*/") == "" && plaintext.GlyphCount(body) < 3 {
		return "", ""
	}
	// One symbol at the margin and then words is a line of a legend, such as "o   peg".
	if strings.TrimSpace(gap) == "" && plaintext.GlyphCount(body) == 1 && strings.Index(row, body) <= maxLegendIndent {
		return "", ""
	}
	return row, remark
}

// isShortWords holds for a sentence such as "So it is up to me", which has more letters than a row has symbols.
func isShortWords(text string) bool {
	const minLetters = 5
	words := slices.DeleteFunc(slices.Collect(plaintext.Words(text)), func(word string) bool { return plaintext.GlyphCount(word) != 2 })
	return plaintext.Kinds(strings.Join(words, ""), minLetters) == minLetters && !isRowOfWords(text)
}

// isSheetError tells a spreadsheet's "#DIV/0!" or "#REF!" from a comment.
func isSheetError(text string) bool {
	return len(text) > 3 && text[0] == '#' && plaintext.IsLetter(text[1]) && text[1:4] == strings.ToUpper(text[1:4])
}

// isRowOfWords accepts cells such as "peg peg empty" or "TRUE,FALSE".
func isRowOfWords(text string) bool {
	kinds := make([]string, 0, 4)
	cells := 0
	for field := range strings.FieldsFuncSeq(text[:min(len(text), plaintext.MaxLength)], plaintext.IsPunctuation) {
		if cells == 0 && plaintext.IsDigits(field) {
			continue
		}
		isNew := !slices.Contains(kinds, field)
		cells++
		if isNew && len(kinds) == cap(kinds) {
			return false
		}
		if isNew {
			kinds = append(kinds, field)
		}
	}
	distinct := len(kinds)
	kinds = slices.DeleteFunc(kinds, plaintext.IsDigits)
	known := len(slices.DeleteFunc(kinds, func(kind string) bool { return len(kind) < 3 || grid.WordMeaning(kind) == grid.Undecided }))
	inTable := strings.Count(text, ",")+strings.Count(text, ";")+strings.Count(text, "\t") > 1
	return known > 0 && (known == distinct && (cells > 1 || inTable) || cells > 2*distinct || known == len(kinds) && cells > distinct+1)
}

// withoutQuoting takes off what holds a row in a program, a comment or a reply.
func withoutQuoting(text string) string {
	for _, quotes := range []string{`"""`, `'''`, "```", "``", "`"} {
		switch before, after, found := strings.Cut(text, quotes); {
		case !found:
		case strings.ContainsAny(before, "=("):
			text = strings.TrimSuffix(strings.TrimSuffix(after, quotes), `\`)
		case strings.Trim(before, plaintext.Blanks+">") == "" &&
			(strings.HasSuffix(after, quotes) || !strings.Contains(after, quotes[:1])):
			text = strings.TrimSuffix(after, quotes)
		case !strings.Contains(after, quotes[:1]):
			text = before
		}
	}
	body := strings.TrimLeft(text, plaintext.Blanks)
	marker := 0
	switch {
	case strings.HasPrefix(body, "/*"):
		marker = len(body) - len(strings.TrimLeft(body[1:], "*"))
	case strings.HasPrefix(body, "//") && !strings.HasSuffix(strings.TrimLeft(body, "/"), "/"):
		marker = len(body) - len(strings.TrimLeft(body, "/!"))
	case strings.HasPrefix(body, "- ["), strings.HasPrefix(body, `- "`), strings.HasPrefix(body, "- '"):
		marker = 1
	case strings.HasPrefix(body, "> "), body == ">":
		marker = len(body) - len(strings.TrimLeft(body, "> "))
	}
	if marker > 0 {
		text = text[:len(text)-len(body)] + spaces(marker) + body[marker:]
	}
	return onlyString(strings.TrimSuffix(text, "*/"))
}

// onlyString returns the row in a line such as `rows.add("oo.");`, or else the line.
func onlyString(text string) string {
	if strings.Count(text, `"`)+strings.Count(text, "'") != 2 {
		return text
	}
	first := strings.IndexAny(text, `"'`)
	last := strings.LastIndexAny(text, `"'`)
	content := text[first+1 : last]
	after, _, _ := strings.Cut(strings.Replace(text[last+1:], "#", "//", 1), "//")
	if len(content) < 2 || plaintext.HasWord(content) || strings.Trim(after, plaintext.Blanks+`,;+)]}\`) != "" {
		return text
	}
	return strings.TrimSuffix(content, `\n`)
}

// withoutFraming blanks out box-drawing lines, quotes and the brackets round a
// row, and keeps everything else in its column.
func withoutFraming(text string) string {
	quoted := strings.Count(text, `"`) >= 2 || strings.Count(text, "'") >= 4
	body := strings.Trim(text, plaintext.Blanks)
	at := strings.IndexAny(text, "[(")
	cellsInBrackets := at >= 0 && plaintext.BracketedCell(text[at:]) > 0 &&
		(!strings.Contains(text, ",") || strings.Count(text, text[at:at+1]) > 1) && (!plaintext.IsDigit(text[at+1]) || len(body) > 3)
	sloped := len(body) > 1 && body[0] == '/' && body[len(body)-1] == '\\'
	return strings.Map(func(r rune) rune {
		switch {
		case r == '│', r == '┃', r == '║', r == '｜', r == '¦':
			return '|'
		case plaintext.IsBoxLine(r) && r != '╳', quoted && (r == '"' || r == '\''),
			!cellsInBrackets && strings.ContainsRune("[]{}()", r), sloped && (r == '/' || r == '\\'):
			return ' '
		}
		return r
	}, text)
}
