package pegfile

import (
	"fmt"
	"strings"

	"pegsolitaire/model"
)

// The values of Error.Setting.
const (
	settingSymbols = "symbols"
	settingLattice = "lattice"
)

// Limits, in characters, on what a message repeats from its input.
const (
	maxFileName = 200
	maxCause    = 300
	maxQuote    = 24
)

// Error says why a file was refused.
type Error struct {
	File    string
	Line    int // 0 for the whole file
	Cause   string
	Setting string   // what settles an ambiguous file: "symbols" or "lattice"; else ""
	Reading *Reading // set when a picture was found but its symbols or lattice are undecided
	Err     error    // the wrapped cause, if any
}

// Error returns one line of bounded length that is safe to print on a terminal.
func (e *Error) Error() string {
	var place []string
	if file := []rune(model.PlainText(e.File)); len(file) > maxFileName {
		place = append(place, "…"+string(file[len(file)-maxFileName:]))
	} else if len(file) > 0 {
		place = append(place, string(file))
	}
	if e.Line > 0 {
		place = append(place, fmt.Sprintf("line %d", e.Line))
	}
	cause := model.PlainText(clip(e.Cause, maxCause))
	if len(place) == 0 {
		return cause
	}
	return strings.Join(place, ", ") + ": " + cause
}

// Unwrap returns the wrapped cause.
func (e *Error) Unwrap() error { return e.Err }

func (e *Error) in(file string) *Error {
	e.File = file
	return e
}

func (e *Error) wrapping(err error) *Error {
	e.Err = err
	return e
}

func refuse(lineNumber int, format string, args ...any) *Error {
	return &Error{Line: lineNumber, Cause: model.PlainText(clip(fmt.Sprintf(format, args...), maxCause))}
}

// clip shortens text to limit characters and an ellipsis.
func clip(text string, limit int) string {
	for i := range text {
		if limit == 0 {
			return text[:i] + "…"
		}
		limit--
	}
	return text
}

// quote marks off a short piece of the input in a message.
func quote(text string) string {
	return `"` + model.PlainText(clip(strings.TrimSpace(text), maxQuote)) + `"`
}

// cause is Unwrap for an error that may be nil.
func (e *Error) cause() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// settledBy marks an ambiguity that the player can settle.
func (e *Error) settledBy(setting string, reading *Reading) *Error {
	e.Setting, e.Reading = setting, reading
	return e
}
