// Package i18n passes every string of the window through Fyne's lang package.
// A message is its English text, with fmt's verbs; translations/en.json lists them,
// and puzzles.en.json the names and descriptions of the built-in puzzles.
package i18n

import (
	"embed"
	"fmt"
	"math/big"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
)

//go:embed translations/*.json
var translations embed.FS

var load = sync.OnceFunc(func() {
	if err := lang.AddTranslationsFS(translations, "translations"); err != nil {
		fyne.LogError("loading translations", err)
	}
})

// A look-up parses a template, which is too slow for every frame.
var looked sync.Map

// The prefix keeps messages clear of go-i18n's reserved keys, and of Fyne's own.
const keyPrefix = "peg: "

// Text translates a message that takes no values.
func Text(message string) string {
	if text, found := looked.Load(message); found {
		return text.(string)
	}
	load()
	text := lang.X(keyPrefix+message, message)
	looked.Store(message, text)
	return text
}

// T translates a message and fills in its values, which are never translated or parsed.
func T(message string, values ...any) string { return fmt.Sprintf(Text(message), values...) }

// N words a count. Both forms take the count as their one value.
func N(count int, one, other string) string {
	key := counted{other, count}
	if text, found := looked.Load(key); found {
		return text.(string)
	}
	load()
	fallback := other
	if count == 1 {
		fallback = one
	}
	text := fmt.Sprintf(lang.XN(keyPrefix+other, fallback, count), count)
	looked.Store(key, text)
	return text
}

type counted struct {
	message string
	count   int
}

// Grouped writes a count with a separator between its thousands.
func Grouped[N uint64 | *big.Int](n N) string {
	digits, separator := fmt.Sprint(n), T(",")
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + separator + digits[at:]
	}
	return digits
}
