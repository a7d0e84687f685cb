// Package plaintext turns bytes into numbered lines of plain text, and tells their
// glyphs, words and numbers apart.
package plaintext

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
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

// Decode turns bytes into text: UTF-8, or UTF-16 with a byte order mark. Libraries that guess
// at other encodings misjudge texts as short as a board, so those are refused and never garbled.
func Decode(data []byte) (string, *fault.Fault) {
	decoded, _, err := transform.Bytes(transform.Chain(utf.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return "", fault.NotText.At(1 + bytes.Count(decoded, []byte("\n"))).Wrapping(fault.ErrNotText)
	}
	// DOS editors end a file with Ctrl+Z, and clipboards with NUL.
	text := strings.TrimSuffix(strings.TrimSuffix(string(decoded), "\x00"), "\x1a")
	if strings.Contains(text, "\x00") {
		return "", fault.NotText.At(0).Wrapping(fault.ErrNotText)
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
	key, _, _ := CutKey(text)
	switch strings.ToLower(key) {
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
