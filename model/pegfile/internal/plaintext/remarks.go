package plaintext

import "strings"

// CutComment parts a line of moves from its comment. The "#1" that numbers a move is none.
func CutComment(text string) (body, comment string) {
	for i := range len(text) {
		if opensComment(text[i:]) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func opensComment(text string) bool {
	return text[0] == '#' && (len(text) == 1 || !IsDigit(text[1])) || strings.HasPrefix(text, "//")
}

// CutRowComment parts a row from its comment, which keeps the blanks before it.
func CutRowComment(text string) (row, comment string) {
	row, _, _ = strings.Cut(text, "//")
	if at := strings.LastIndex(row, " # "); at >= 0 && HasWord(row[at:]) {
		row = row[:at]
	}
	row = strings.TrimRight(row, Blanks)
	return row, text[len(row):]
}

// Braces follows the remarks in braces through the lines of a move list. A remark may run over several lines.
type Braces struct{ depth int }

// Piece is a part of one line.
type Piece struct {
	Text     string // without the outer braces of a remark
	IsRemark bool
	Opens    bool // the remark begins here, and not on an earlier line
}

// IsOpen reports whether the lines so far end inside a remark.
func (b *Braces) IsOpen() bool { return b.depth > 0 }

// Cut takes the next line apart. Inside a remark, "#" and "//" start no comment.
func (b *Braces) Cut(text string) (pieces []Piece, comment string) {
	start := 0
	opens := false
	for i := 0; i < len(text); i++ {
		switch {
		case !b.IsOpen() && opensComment(text[i:]):
			return append(pieces, Piece{Text: text[start:i]}), text[i:]
		case b.IsOpen() && text[i] == '\\':
			i++
		case text[i] == '{':
			b.depth++
			if b.depth == 1 {
				pieces = append(pieces, Piece{Text: text[start:i]})
				start = i + 1
				opens = true
			}
		case b.IsOpen() && text[i] == '}':
			b.depth--
			if b.depth == 0 {
				pieces = append(pieces, Piece{Text: text[start:i], IsRemark: true, Opens: opens})
				start = i + 1
			}
		}
	}
	return append(pieces, Piece{Text: text[start:], IsRemark: b.IsOpen(), Opens: b.IsOpen() && opens}), ""
}

// A remark escapes its braces and backslashes, and the invisible characters that Lines would drop.
var (
	escape = strings.NewReplacer(`\`, `\\`, "{", `\{`, "}", `\}`,
		"\u00ad", `\u00ad`, "\u200b", `\u200b`, "\u2060", `\u2060`, "\u2800", `\u2800`)
	unescape = strings.NewReplacer(`\\`, `\`, `\{`, "{", `\}`, "}",
		`\u00ad`, "\u00ad", `\u200b`, "\u200b", `\u2060`, "\u2060", `\u2800`, "\u2800")
)

// Braced spells a remark.
func Braced(remark string) string { return "{" + escape.Replace(remark) + "}" }

// Unescaped returns the remark that the text between two braces spells.
func Unescaped(text string) string { return unescape.Replace(text) }
