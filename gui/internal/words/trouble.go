package words

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// Failure says what went wrong: for a failing disk, with which file and in plain words.
func Failure(err error) string {
	if fault, is := errors.AsType[*pegfile.Error](err); is {
		return model.PlainText(readingFault(fault))
	}
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return model.PlainText(i18n.T("%s: %s", failure.Path, cause(failure.Err)))
	}
	if errors.Is(err, solver.ErrNoZ3) {
		return i18n.T("z3 was not found. Install it from your system's packages, Homebrew or github.com/Z3Prover/z3, " +
			"and put it on PATH or give its path in Settings.")
	}
	return model.PlainText(err.Error())
}

// Unsupported says that an engine does not know a puzzle's rules.
func Unsupported() string { return i18n.T("This method does not work on this kind of puzzle.") }

func readingFault(fault *pegfile.Error) string {
	switch {
	case fault.Puzzle > 0:
		return i18n.T("%s, puzzle %d, line %d: %s", fault.File, fault.Puzzle, fault.Line, fault.Words(i18n.T))
	case fault.Line > 0:
		return i18n.T("%s, line %d: %s", fault.File, fault.Line, fault.Words(i18n.T))
	}
	return i18n.T("%s: %s", fault.File, fault.Words(i18n.T))
}

func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	switch {
	case slices.Contains(diskFull, err):
		return i18n.T("the disk is full")
	case errors.Is(err, fs.ErrPermission):
		return i18n.T("you have no permission to use it")
	case errors.Is(err, fs.ErrNotExist):
		return i18n.T("there is no such file or folder")
	case slices.Contains(fileInUse, err):
		return i18n.T("another program is using it")
	case slices.Contains(diskReadOnly, err):
		return i18n.T("the disk is read-only")
	case errors.Is(err, store.ErrReadOnly):
		return i18n.T("it is read-only, or not an ordinary file")
	}
	return model.PlainText(err.Error())
}

// Unopened says why a file or a paste could not be opened.
func Unopened(err error) string { return Failure(err) + "\n\n" + i18n.T("Your game is unchanged.") }

// Warning returns a dialog's title and text for trouble with the data folder.
func Warning(w store.Warning) (title, text string) {
	why := Failure(w.Err)
	switch w.Trouble {
	case store.Damaged:
		return i18n.T("A saved file was damaged"),
			i18n.T("It could not be read, so it was set aside, and not deleted:\n%s\n\nThe fault: %s", w.Path, why)
	case store.Newer:
		return i18n.T("A saved file is from a newer version"),
			i18n.T("It was left untouched. Upgrade Peg Solitaire to use it:\n%s", w.Path)
	case store.Unreadable:
		return i18n.T("A saved file cannot be read"),
			i18n.T("It was left as it is, and you can play on without it.\n%s", why)
	default:
		return i18n.T("Your game cannot be saved"),
			i18n.T("You can play on, but games and records will last only until you quit.\n%s", why)
	}
}

// NameLimit says how long a name can be.
func NameLimit() string { return i18n.T("A name can have at most %d characters.", store.MaxNameRunes) }

// PassedOver names, on one line, the lines of a text that were not used.
func PassedOver(lines []pegfile.IgnoredLine) string {
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return i18n.T("Line %d was passed over: %s", lines[0].Line, model.PlainText(lines[0].Text))
	}
	numbers := make([]string, len(lines))
	for i, l := range lines {
		numbers[i] = strconv.Itoa(l.Line)
	}
	return i18n.T("These lines were passed over: %s", strings.Join(numbers, ", "))
}
