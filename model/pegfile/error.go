package pegfile

import (
	"fmt"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
)

// Limits, in characters, on what a message repeats from its input.
const (
	maxFileName = 200
	maxCause    = 300
)

// Error says why a file was refused.
type Error struct {
	File    string
	Puzzle  int // its number in a pack, from 1; else 0
	Line    int // 0 for the whole file
	Cause   string
	Setting string      // what settles an ambiguous file: "symbols" or "lattice"; else ""
	Reading *Reading    // set when a picture was found but its symbols or lattice are undecided
	Vacancy *model.Hole // set when a move list is legal on a full board with this hole empty, and with no other
	Err     error       // the wrapped cause, if any

	fault *fault.Fault
}

func refusal(f *fault.Fault, file string) *Error {
	e := &Error{File: file, Line: f.Line, Vacancy: f.Vacancy, Err: f.Err, fault: f}
	if f.Code == fault.NoMoves || f.Code == fault.Empty {
		e.Err = ErrNoMoves
	}
	e.Cause = e.Words(fmt.Sprintf)
	return e
}

// The reasons for which package pack refuses a whole file. FaultFormats lists their wording too.
var (
	PackTooLarge = fault.PackTooLarge
	PackEmpty    = fault.PackEmpty
	PackTooLong  = fault.PackTooLong
)

// Refuse makes an Error for one of those reasons.
func Refuse(reason fault.Code, file string, line int, facts ...any) error {
	return refusal(reason.At(line, facts...), file)
}

// Error returns one line of bounded length that is safe to print on a terminal.
func (e *Error) Error() string {
	var place []string
	if file := []rune(model.PlainText(e.File)); len(file) > maxFileName {
		place = append(place, "…"+string(file[len(file)-maxFileName:]))
	} else if len(file) > 0 {
		place = append(place, string(file))
	}
	if e.Puzzle > 0 {
		place = append(place, fmt.Sprintf("puzzle %d", e.Puzzle))
	}
	if e.Line > 0 {
		place = append(place, fmt.Sprintf("line %d", e.Line))
	}
	return strings.TrimPrefix(strings.Join(place, ", ")+": ", ": ") + model.PlainText(fault.Clip(e.Cause, maxCause))
}

// Unwrap returns the wrapped cause.
func (e *Error) Unwrap() error { return e.Err }

// Words returns Cause as spelt by t, which is like fmt.Sprintf but may translate
// the format first. Each format is one of FaultFormats.
func (e *Error) Words(t func(format string, values ...any) string) string {
	if e.fault == nil {
		return model.PlainText(e.Cause)
	}
	return model.PlainText(e.fault.Words(t))
}

// FaultFormats lists every sentence that Words can ask for.
func FaultFormats() []string { return slices.Clone(fault.Formats) }
