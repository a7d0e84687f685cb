// Package plaintext turns bytes into numbered lines of plain text, and tells their
// glyphs, words and numbers apart.
package plaintext

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"pegsolitaire/model/pegfile/internal/fault"
)

// maxLines bounds the lines that are not blank, and so the time to read them.
const maxLines = 10_000

// colourCode is found in text that was captured from a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Line is a line that is not blank, or a part of one. Blank lines show as gaps in the numbers.
type Line struct {
	Number int
	Text   string
}

// With returns other text from the same line.
func (l Line) With(text string) Line { return Line{l.Number, text} }

// SourceLine is a line as it was written, and what ended it.
type SourceLine struct{ Text, End string }

// lineEnds lists the longer first.
var lineEnds = []string{"\r\r\n", "\r\n", "\n", "\r", "\u0085", "\u2028", "\u2029"}

// SourceLines yields every line of a text, blank or not.
func SourceLines(text string) iter.Seq[SourceLine] {
	return func(yield func(SourceLine) bool) {
		for rest := text; rest != ""; {
			line := firstLine(rest)
			if !yield(line) {
				return
			}
			rest = rest[len(line.Text)+len(line.End):]
		}
	}
}

func firstLine(text string) SourceLine {
	for i := range len(text) {
		if b := text[i]; b != '\n' && b != '\r' && b != "\u0085"[0] && b != "\u2028"[0] {
			continue
		}
		for _, end := range lineEnds {
			if strings.HasPrefix(text[i:], end) {
				return SourceLine{text[:i], end}
			}
		}
	}
	return SourceLine{Text: text}
}

// Decode turns bytes into text.
func Decode(data []byte) (string, *fault.Fault) {
	// DOS editors end a file with Ctrl+Z, and clipboards with NUL.
	text := strings.TrimSuffix(strings.TrimSuffix(decode(data), "\x00"), "\x1a")
	if isBinary(text) {
		return "", fault.Binary.At(0)
	}
	return text, nil
}

// Lines decodes a text. It has at least one line.
func Lines(data []byte) ([]Line, *fault.Fault) {
	text, err := Decode(data)
	if err != nil {
		return nil, err
	}
	var lines []Line
	number := 0
	for source := range SourceLines(colourCode.ReplaceAllString(text, "")) {
		number++
		if source.Text == "" {
			continue
		}
		piece := withoutInvisibles(strings.Map(Fold, source.Text))
		if strings.TrimSpace(piece) != "" {
			lines = append(lines, Line{number, strings.TrimRight(piece, " ")})
		}
		if len(lines) > maxLines {
			return nil, fault.TooManyLines.At(0, maxLines)
		}
	}
	if len(lines) == 0 {
		return nil, fault.Empty.At(0)
	}
	return lines, nil
}

func decode(data []byte) string {
	if wide := wideEncoding(data); wide != nil {
		// The decoders replace what is invalid, and never fail. Half a last unit is dropped.
		text, _, _ := transform.Append(wide.NewDecoder(), make([]byte, 0, 3*len(data)/2), data[:len(data)&^1])
		return string(text)
	}
	// Judging each line alone keeps a UTF-8 picture whole under a title from another editor.
	text, latin := make([]byte, 0, 2*len(data)), charmap.Windows1252.NewDecoder()
	for piece := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if utf8.Valid(piece) {
			text = append(text, piece...)
		} else {
			text, _, _ = transform.Append(latin, text, piece)
		}
	}
	return string(text)
}

// wideEncoding returns nil unless data is UTF-16 or UTF-32. Without a byte order
// mark, the sign of UTF-16 is spaces, line ends or letters that pair with a zero byte.
func wideEncoding(data []byte) encoding.Encoding {
	switch mark := string(data[:min(len(data), 4)]); {
	case mark == "\xff\xfe\x00\x00", mark == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasPrefix(mark, "\xff\xfe"), strings.HasPrefix(mark, "\xfe\xff"):
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	case len(data)%2 != 0 || bytes.IndexByte(data[:max(0, len(data)-1)], 0) < 0:
		return nil
	}
	var plainAt [2]int
	for i, b := range data {
		// "0" and "%" also lead the wide space and the first box-drawing character.
		if data[i^1] == 0 && (b == '\n' || b == '\r' || b >= ' ' && b <= '~' && b != '0' && b != '%') {
			plainAt[i&1]++
		}
	}
	little, big := plainAt[0], plainAt[1]
	if max(little, big)*128 < len(data) || min(little, big)*4 >= max(little, big) {
		return nil
	}
	return utf.UTF16(utf.Endianness(little > big), utf.IgnoreBOM)
}

// isBinary lets escapes and a few stray control codes pass, since they are dropped later.
func isBinary(text string) bool {
	controls := 0
	for i := range len(text) {
		if b := text[i]; b < ' ' && (b < '\t' || b > '\r') && !strings.HasPrefix(text[i:], "\x1b[") {
			controls++
		}
	}
	return controls > 4 && controls*25 > len(text) || controls*2 > len(text) ||
		strings.Contains(text, "\x00") || strings.HasPrefix(text, "%PDF-")
}

// Fold maps odd spaces and line ends to plain ones, and drops what cannot be seen.
// The wide space stays, since it is as wide as an ideograph.
func Fold(r rune) rune {
	switch {
	case r >= ' ' && r <= '~', r == '\n', r == '\t', r == WideSpace:
		return r
	case r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r == '\f', r == '\ufeff', unicode.Is(unicode.Bidi_Control, r), unicode.IsControl(r) && r != '\v':
		return -1
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// withoutInvisibles drops the unseen characters of web pages and chats, but
// leaves a name or other free text as it was written.
func withoutInvisibles(text string) string {
	switch key, _, _ := CutKey(text); strings.ToLower(key) {
	case "name", "about", "group", "difficulty":
		return text
	}
	return strings.Map(func(r rune) rune {
		if r == '\u00ad' || r == '\u200b' || r == '\u2060' {
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\u2800", " "))
}
