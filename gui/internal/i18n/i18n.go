// Package i18n puts every string of the window into the player's language. A message
// is its English text, with fmt's verbs; translations/en.json lists them all.
package i18n

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
)

// T translates a message and fills in its values, which are never translated or parsed.
func T(message string, values ...any) string {
	l := current.Load()
	return l.fill(cmp.Or(l.pick(l.Window[message], values), message), values)
}

// InSense translates a word that has several senses in English. Its key is the word with the sense in brackets.
func InSense(word, sense string) string {
	return cmp.Or(current.Load().Window[word+" ("+sense+")"].other, word)
}

// Text translates a message that is not a literal, such as a lesson's.
func Text(message string) string { return cmp.Or(current.Load().Window[message].other, message) }

// N words a count, which is the first value of both forms.
func N(count int, one, other string, more ...any) string {
	l := current.Load()
	values := append([]any{count}, more...)
	english := other
	if count == 1 {
		english = one
	}
	return l.fill(cmp.Or(l.pick(l.Window[other], values), english), values)
}

// Grouped writes a count with the language's separator between its thousands.
func Grouped[N uint64 | *big.Int](n N) string {
	digits := fmt.Sprint(n)
	separator := strings.Trim(current.Load().printer.Sprint(10_000), "01")
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + separator + digits[at:]
	}
	return digits
}
