package model

import (
	"strings"
	"unicode"
)

// PlainText makes a player's text safe for one line of a label, a file or a
// terminal: control codes and direction overrides go, and white space is folded.
func PlainText(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, text)), " ")
}
