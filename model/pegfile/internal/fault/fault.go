// Package fault says why a text is refused, as a code and its facts.
package fault

import (
	"errors"
	"slices"
	"strings"

	"pegsolitaire/model"
)

// MaxQuote is the most characters that a message repeats from its input.
const MaxQuote = 40

// ErrNotText is the cause that NotText wraps.
var ErrNotText = errors.New("not text in a known encoding")

// Code is a kind of fault. Its value is its English format, and so its key in a translation.
type Code string

// Fault is a refusal.
type Fault struct {
	Code  Code
	Line  int   // 0 for the whole text
	Facts []any // the values of the format: numbers, strings and other faults
	Err   error // the wrapped cause, if any

	Vacancy *model.Hole // the one other start from which a move list is legal
}

// At makes a fault of this kind.
func (c Code) At(line int, facts ...any) *Fault { return &Fault{Code: c, Line: line, Facts: facts} }

// Wrapping sets the fault's cause.
func (f *Fault) Wrapping(err error) *Fault {
	f.Err = err
	return f
}

// Words spells the fault through a function like fmt.Sprintf.
func (f *Fault) Words(t func(format string, values ...any) string) string {
	facts := slices.Clone(f.Facts)
	for i, fact := range facts {
		if inner, nested := fact.(*Fault); nested {
			facts[i] = inner.Words(t)
		}
	}
	return t(string(f.Code), facts...)
}

// Clip shortens text to limit characters and an ellipsis.
func Clip(text string, limit int) string {
	for i := range text {
		if limit == 0 {
			return text[:i] + "…"
		}
		limit--
	}
	return text
}

// Quote marks off a short piece of the input in a message.
func Quote(text string) string {
	return `"` + model.PlainText(Clip(strings.TrimSpace(text), MaxQuote)) + `"`
}
