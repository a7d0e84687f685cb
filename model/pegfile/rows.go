package pegfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// separators may stand between cells, so they are never symbols.
const separators = blanks + ",;|，；"

// maxRowKinds is the most kinds of character in a row with a label and a typo.
const maxRowKinds = 12

var (
	// A remark after a row: a comment, an arrow, a bracket, or a legend entry set apart.
	remarkStart = regexp.MustCompile(`(?:\s(?://|/\*|#|--|;|%|<-+|←)\s*(?:\S+\s*[=:]\s*|\d+\s+|[aI]\s+)?|\s\(|\s\s+(?:\S{1,4}\s*[=:]\s*)?|//\s*)$`)
	rowWord     = regexp.MustCompile(`(?i)^\s*row\s*\d`)
	moveLike    = regexp.MustCompile(`\d\)?\s*(?:->|→|=>)|[a-zA-Z][1-9]\d?\s*[-–—x]\s*[a-zA-Z][1-9]|(?:^|\s)(?:\d+[-–](?:[3-9]|\d\d)|(?:[3-9]|\d\d)[-–]\d+)(?:$|[\s,–-])`)
)

// asRow returns the part of a line that could be a row of a picture, and any
// remark after it. The row is blank if the line is only framing.
func asRow(text string) (row, remark string, isRow bool) {
	if isFence(text) || isAxis(text, 4) {
		return "", "", true
	}
	text = withoutQuoting(text)
	if at := wordIndex(text); at >= 0 && !isRowOfWords(text) {
		lead := strings.TrimLeft(text[:at], separators+`#*/-=>("'[{`)
		switch {
		case len(text) > maxRowLength:
			return "", "", false
		case lead == "" && len(text) > at+4 && text[at+3] <= '9' && text[at]|0x20 == 'r' && rowWord.MatchString(text):
			return asRow(spaces(at+3) + text[at+3:])
		case lead == "" && strings.Count(text[:at], "*")+strings.Count(text[:at], "#") < 3, !hasGapOrMark(text[:at]):
			return "", "", false
		}
		tail := max(0, at-maxQuote)
		cut := remarkStart.FindStringIndex(text[tail:at])
		if cut == nil || isSheetError(text[at-1:]) {
			return "", "", false
		}
		text, remark = text[:tail+cut[0]], text[tail+cut[0]:]
		// A gap no wider than those between the cells sets nothing apart.
		if gap := remark[:at-len(text)]; strings.TrimSpace(gap) == "" && strings.Contains(strings.TrimSpace(text), gap) {
			return "", "", false
		}
		if strings.Trim(text, separators+"#*/") == "" && glyphCount(strings.TrimSpace(text)) < 3 {
			return "", "", false
		}
	}
	if len(text) > maxRowLength {
		text = strings.TrimRight(text, separators)
	}
	head := text[:min(len(text), maxRowLength)]
	if !isRowOfWords(head) && (hasManyKinds(head) || strings.ContainsAny(head, "-–—→>x") && strings.ContainsAny(head, "3456789>→") && moveLike.MatchString(head)) {
		return "", "", false
	}
	return withoutFraming(text), remark, true
}

// isSheetError tells a spreadsheet's "#DIV/0!" or "#REF!" from a comment.
func isSheetError(text string) bool {
	return len(text) > 3 && text[0] == '#' && isLetter(text[1]) && text[1:4] == strings.ToUpper(text[1:4])
}

// hasGapOrMark is a quick test of whether a remark could begin in text.
func hasGapOrMark(text string) bool {
	return strings.Contains(text, "  ") || strings.ContainsAny(text, "/#-;%←(\t")
}

func hasManyKinds(text string) bool {
	var kinds [maxRowKinds]rune
	n := 0
	for _, r := range text {
		if r == ' ' || r >= '─' && r <= '╿' || slices.Contains(kinds[:n], r) {
			continue
		}
		if n == len(kinds) {
			return true
		}
		kinds[n], n = r, n+1
	}
	return false
}

// isRowOfWords accepts cells such as "peg peg empty" or "TRUE,FALSE".
func isRowOfWords(text string) bool {
	if len(text) > maxRowLength {
		return false
	}
	var kinds [4]string
	distinct, cells, known := 0, 0, 0
	for field := range strings.FieldsFuncSeq(text, isSeparatorOrBracket) {
		if isDigits(field) && cells == 0 {
			continue
		}
		cells++
		if !slices.Contains(kinds[:distinct], field) {
			if distinct == len(kinds) {
				return false
			}
			kinds[distinct], distinct = field, distinct+1
		}
	}
	for _, kind := range kinds[:distinct] {
		if len(kind) > 2 && len(kind) < maxQuote && wordMeaning(kind) != Undecided {
			known++
		}
	}
	return known > 0 && known == distinct && (cells > 1 || strings.Count(text, ",")+strings.Count(text, ";")+strings.Count(text, "\t") > 1) || cells >= 2*distinct+1 && known > 0
}

func isSeparatorOrBracket(r rune) bool {
	switch r {
	case ' ', '\t', wideSpace, ',', ';', '|', '，', '；', '"', '\'', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

// withoutQuoting takes off what holds a row in a program, a comment or a reply.
func withoutQuoting(text string) string {
	for _, quotes := range []string{`"""`, `'''`, "`"} {
		before, after, found := strings.Cut(text, quotes)
		switch {
		case !found:
		case strings.ContainsAny(before, "=("):
			text = strings.TrimSuffix(after, `\`)
		case strings.TrimSpace(before) == "":
			text = strings.TrimSuffix(strings.TrimSpace(before)+after, quotes)
		case !strings.Contains(after, quotes):
			text = before
		}
	}
	body := strings.TrimLeft(text, blanks)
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
	text = strings.TrimSuffix(text, "*/")
	return onlyString(text)
}

// onlyString returns the row in a line such as `rows.add("oo.");`, or else the line.
func onlyString(text string) string {
	if strings.Count(text, `"`)+strings.Count(text, "'") != 2 {
		return text
	}
	first, last := strings.IndexAny(text, `"'`), strings.LastIndexAny(text, `"'`)
	content, after := text[first+1:last], text[last+1:]
	after, _, _ = strings.Cut(strings.Replace(after, "#", "//", 1), "//")
	if len(content) < 2 || hasWord(content) || strings.Trim(after, blanks+`,;+)]}\`) != "" {
		return text
	}
	return strings.TrimSuffix(content, `\n`)
}

// withoutFraming blanks out box-drawing lines, quotes and the brackets round a
// row, and keeps everything else in its column.
func withoutFraming(text string) string {
	quoted := strings.Count(text, `"`) >= 2 || strings.Count(text, "'") >= 4
	bracketed := strings.ContainsAny(text, "[]{}()") && !hasBracketedCells(text)
	trimmed := strings.Trim(text, blanks)
	sloped := len(trimmed) > 1 && trimmed[0] == '/' && trimmed[len(trimmed)-1] == '\\'
	return strings.Map(func(r rune) rune {
		switch {
		case r == '│', r == '┃', r == '║', r == '｜', r == '¦':
			return '|'
		case r >= '─' && r <= '╿' && r != '╳',
			quoted && (r == '"' || r == '\''),
			bracketed && strings.ContainsRune("[]{}()", r),
			sloped && (r == '/' || r == '\\'):
			return ' '
		}
		return r
	}, text)
}

// bracketedCell returns the length of a leading cell such as "[o]" or "( )", or 0.
func bracketedCell(text string) int {
	if len(text) < 3 || text[0] != '[' && text[0] != '(' {
		return 0
	}
	end := 1 + glyphLength(text[1:])
	if end < len(text) && (text[0] == '[' && text[end] == ']' || text[0] == '(' && text[end] == ')') {
		return end + 1
	}
	return 0
}

func hasBracketedCells(text string) bool {
	at := strings.IndexAny(text, "[(")
	return at >= 0 && bracketedCell(text[at:]) > 0 && !strings.Contains(text, ",") &&
		(!isDigit(text[at+1]) || len(strings.TrimSpace(text)) > 3)
}

// isAxis reports whether text counts at least minLength columns: a b c, or 0 1 2.
func isAxis(text string, minLength int) bool {
	if len(text) < minLength || len(text) > maxRowLength {
		return false
	}
	var last rune
	length, corner := 0, 0
	for _, r := range text {
		r = narrow(r)
		if r == ' ' || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		switch r |= 0x20; {
		case length > 0 && r == last+1:
			length++
		case length >= 9:
			// Numbers past 9, or letters that skip one.
			return true
		case length > 1 || corner > 3:
			return false
		case r == 'a' || r == '0' || r == '1':
			length = 1
		case length == 1:
			return false
		default:
			corner++
		}
		last = r
	}
	// With two symbols in a run, as in "2 2 0 1 2", it is more likely a row.
	return length >= minLength && (corner == 0 || length >= 5)
}
