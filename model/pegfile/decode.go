package pegfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// line is a line of the input that is not blank, less its trailing spaces.
// Blank lines show as gaps in the numbers.
type line struct {
	number int
	text   string
}

// wideSpace is as wide as an ideograph, so it is kept apart from other spaces.
const wideSpace = '\u3000'

// maxLines bounds the lines that are not blank, and so the time to read them.
const maxLines = 10_000

const blanks = " \t\u3000"

// decodeLines turns bytes in any common encoding into lines of clean text.
func decodeLines(data []byte) ([]line, *Error) {
	if len(data) > MaxSize {
		return nil, tooLarge()
	}
	text := decode(data)
	if strings.ContainsRune(text, '\x1b') {
		text = withoutColours(text)
	}
	// DOS editors end a file with Ctrl+Z, and clipboards with NUL.
	text = strings.TrimSuffix(strings.TrimSuffix(text, "\x00"), "\x1a")
	if isBinary(text) {
		return nil, refuse(0, "this is a binary file, not text")
	}
	lines := splitLines(strings.Map(plainRune, unixLineEnds(text)))
	if len(lines) > maxLines {
		return nil, refuse(0, "the file has more than %d lines, too many for a board or a move list", maxLines)
	}
	if len(lines) == 0 {
		return nil, refuse(0, "the file is empty").wrapping(ErrNoMoves)
	}
	return lines, nil
}

func decode(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")):
		return decodeUTF32(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return decodeUTF32(data, binary.BigEndian)
	}
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return string(utf16.Decode(units))
	}
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	if utf8.Valid(data) {
		return string(data)
	}
	// Windows-1252 extends Latin-1. Judging each line alone keeps a UTF-8
	// picture whole under a title that was saved by another editor.
	var text strings.Builder
	text.Grow(2 * len(data))
	for piece := range bytes.Lines(data) {
		if utf8.Valid(piece) {
			text.Write(piece)
			continue
		}
		for _, b := range piece {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return text.String()
}

func decodeUTF32(data []byte, order binary.ByteOrder) string {
	var text strings.Builder
	for ; len(data) >= 4; data = data[4:] {
		text.WriteRune(rune(min(order.Uint32(data), unicode.MaxRune)))
	}
	return text.String()
}

// utf16Order returns nil unless data is UTF-16. Without a byte order mark, the
// sign of it is spaces, line ends or plain letters that pair with a zero byte.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	case len(data)%2 != 0 || bytes.IndexByte(data[:max(0, len(data)-1)], 0) < 0:
		return nil
	}
	isPlain := func(b byte) bool {
		// "0" and "%" also lead the wide space and the first box-drawing character.
		return b == '\n' || b == '\r' || b >= ' ' && b <= '~' && b != '0' && b != '%'
	}
	little, big := 0, 0
	for i := 0; i < len(data); i += 2 {
		if data[i+1] == 0 && isPlain(data[i]) {
			little++
		} else if data[i] == 0 && isPlain(data[i+1]) {
			big++
		}
	}
	switch {
	case max(little, big)*128 < len(data) || min(little, big)*4 >= max(little, big):
		return nil
	case little > big:
		return binary.LittleEndian
	}
	return binary.BigEndian
}

// withoutColours drops the colour codes of text captured from a terminal.
func withoutColours(text string) string {
	var plain strings.Builder
	for {
		before, code, found := strings.Cut(text, "\x1b[")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		text = code
		if rest := strings.TrimLeft(code[:min(len(code), 32)], "0123456789;"); strings.HasPrefix(rest, "m") {
			text = code[min(len(code), 32)-len(rest)+1:]
		} else {
			plain.WriteByte('[')
		}
	}
}

// isBinary lets a few stray control codes pass, since they are dropped later.
func isBinary(text string) bool {
	controls := 0
	for i := range len(text) {
		if b := text[i]; b == 0 {
			return true
		} else if b < ' ' && (b < '\t' || b > '\r') {
			controls++
		}
	}
	return controls > 4 && controls*25 > len(text) || controls*2 > len(text) || strings.HasPrefix(text, "%PDF-")
}

func unixLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
}

// plainRune folds odd spaces and line ends, and drops what cannot be seen.
func plainRune(r rune) rune {
	switch {
	case r >= ' ' && r <= '~', r == '\n', r == '\t', r == wideSpace:
		return r
	case r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r == '\f', r == '\ufeff', r == '\u200e', r == '\u200f',
		r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
		return -1
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// splitLines stops one line past the limit.
func splitLines(text string) []line {
	var lines []line
	for number := 1; text != "" && len(lines) <= maxLines; number++ {
		if text[0] == '\n' {
			text = text[1:]
			continue
		}
		var piece string
		piece, text, _ = strings.Cut(text, "\n")
		if piece = withoutInvisibles(piece); strings.TrimSpace(piece) != "" {
			lines = append(lines, line{number, strings.TrimRight(piece, " ")})
		}
	}
	return lines
}

// withoutInvisibles drops the unseen characters of web pages and chats, but
// leaves a name or other free text as it was written.
func withoutInvisibles(text string) string {
	switch key, _, _ := cutKey(text); knownKey(key) {
	case keyName, keyAbout, keyGroup, keyDifficulty:
		return text
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '\u00ad', '\u200b', '\u2060':
			return -1
		case '\u2800':
			return ' '
		}
		return r
	}, text)
}
