package plaintext

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// Classes of characters. Separators may stand between cells, so they are never symbols.
const (
	WideSpace  = '\u3000'
	EmojiStyle = '\ufe0f'
	Blanks     = " \t\u3000"
	Separators = Blanks + ",;|，；"
	Digits     = "0123456789"
	Dashes     = "-‐‑‒–—―−"
)

// Glyphs yields what a reader sees as one character each.
func Glyphs(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			glyph := FirstGlyph(rest)
			if !yield(glyph) {
				return
			}
			rest = rest[len(glyph):]
		}
	}
}

// FirstGlyph returns a letter with its accents, a composed emoji, or a flag. The text is not empty.
func FirstGlyph(text string) string {
	if len(text) == 1 || text[0]|text[1] < utf8.RuneSelf {
		return text[:1]
	}
	clusters := graphemes.FromString(text)
	clusters.Next()
	return clusters.Value()
}

// GlyphCount returns a text's length as a reader sees it.
func GlyphCount(text string) int {
	n := 0
	for range Glyphs(text) {
		n++
	}
	return n
}

// Narrow maps the full-width forms of ASCII to ASCII.
func Narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == WideSpace:
		return ' '
	}
	return r
}

// Symbol folds the spellings of one symbol: full width, emoji style, keycaps,
// typographic minus, quotes, and the zeros of 1.0 or 1e+00.
func Symbol(text string) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch r {
		case '\ufe0e', EmojiStyle, '\u20e3':
			return -1
		case '−', '–':
			return '-'
		}
		return Narrow(r)
	}, text))
	if len(text) >= 2 && text[0] == text[len(text)-1] && strings.ContainsAny(text[:1], "\"'`") {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	mantissa := strings.TrimSuffix(strings.TrimSuffix(text, "e+00"), "E+00")
	if whole := strings.TrimRight(mantissa, "0"); strings.HasSuffix(whole, ".") || strings.HasSuffix(whole, ",") {
		mantissa = whole[:len(whole)-1]
	}
	if IsInteger(mantissa) {
		return mantissa
	}
	return text
}

// BracketedCell returns the length of a leading cell such as "[o]" or "( )", or 0.
func BracketedCell(text string) int {
	if len(text) < 3 || text[0] != '[' && text[0] != '(' {
		return 0
	}
	end := 1 + len(FirstGlyph(text[1:]))
	if end < len(text) && (text[0] == '[' && text[end] == ']' || text[0] == '(' && text[end] == ')') {
		return end + 1
	}
	return 0
}
