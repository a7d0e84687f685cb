package pegfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	zeroWidthJoiner = '\u200d'
	textStyle       = '\ufe0e'
	emojiStyle      = '\ufe0f'
	keycap          = '\u20e3'
)

// glyphLength returns the bytes of the first thing that a reader sees as one
// character: a letter with its accents, a composed emoji, or a flag.
func glyphLength(text string) int {
	previous, n := utf8.DecodeRuneInString(text)
	halfFlag := unicode.Is(unicode.Regional_Indicator, previous)
	for n < len(text) && text[n] >= utf8.RuneSelf {
		r, size := utf8.DecodeRuneInString(text[n:])
		isSkinTone := r >= 0x1f3fb && r <= 0x1f3ff
		endsFlag := halfFlag && unicode.Is(unicode.Regional_Indicator, r)
		if previous != zeroWidthJoiner && r != zeroWidthJoiner && !isSkinTone && !endsFlag && !unicode.IsMark(r) {
			break
		}
		previous, n, halfFlag = r, n+size, false
	}
	return n
}

// glyphs yields each glyph with its byte offset.
func glyphs(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			n := glyphLength(text[at:])
			if !yield(at, text[at:at+n]) {
				return
			}
			at += n
		}
	}
}

func glyphCount(text string) int {
	n := 0
	for range glyphs(text) {
		n++
	}
	return n
}

// glyphWidth returns the columns that a glyph takes in a fixed-width font.
func glyphWidth(glyph string) int {
	if len(glyph) == 1 {
		return 1
	}
	properties, _ := width.LookupString(glyph)
	if kind := properties.Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth ||
		strings.ContainsRune(glyph, emojiStyle) {
		return 2
	}
	return 1
}

// narrow maps the full-width forms of ASCII to ASCII.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == wideSpace:
		return ' '
	}
	return r
}

// symbolText folds the spellings of one symbol: full width, emoji style,
// typographic minus, quotes, and the zeros of 1.0 or 1e+00.
func symbolText(text string) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch r {
		case textStyle, emojiStyle, keycap:
			return -1
		case '−', '–':
			return '-'
		}
		return narrow(r)
	}, text))
	if len(text) >= 2 && text[0] == text[len(text)-1] && strings.ContainsAny(text[:1], "\"'`") {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	if point := strings.IndexAny(text, ".,"); point > 0 && isInteger(text[:point]) && strings.Trim(text[point+1:], "0") == "" {
		return text[:point]
	}
	if mantissa, isWhole := strings.CutSuffix(strings.ToLower(text), "e+00"); isWhole && len(mantissa) > 0 && isDigit(mantissa[len(mantissa)-1]) &&
		len(text) < maxTitle {
		return symbolText(mantissa)
	}
	return text
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func leadingDigits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func isDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

func isInteger(text string) bool { return isDigits(strings.TrimPrefix(text, "-")) }

// wordIndex returns the offset of the first word in text, or -1. A word has
// more kinds of letter, for its length, than a row of pegs and holes has.
func wordIndex(text string) int {
	var kinds [5]rune
	start, length, distinct := 0, 0, 0
	isWord := func() bool { return distinct == 3 && length <= 4 || distinct == 4 && length <= 6 }
	for i, r := range text {
		if !unicode.IsLetter(r) {
			if isWord() {
				return start
			}
			length, distinct = 0, 0
			continue
		}
		if length++; length == 1 {
			start = i
		}
		if r < utf8.RuneSelf {
			r |= 0x20
		}
		if !slices.Contains(kinds[:distinct], r) {
			kinds[distinct] = r
			if distinct++; distinct == len(kinds) {
				return start
			}
		}
	}
	if isWord() {
		return start
	}
	return -1
}

func hasWord(text string) bool { return wordIndex(text) >= 0 }

func spaces(n int) string { return strings.Repeat(" ", n) }

// hugeNumber stands for any number too large to be a size or a hole.
const hugeNumber = 1_000_000

// number returns the value of a run of digits, up to hugeNumber.
func number(digits string) int {
	n := 0
	for i := 0; i < len(digits) && n < hugeNumber; i++ {
		n = 10*n + int(digits[i]-'0')
	}
	return min(n, hugeNumber)
}
