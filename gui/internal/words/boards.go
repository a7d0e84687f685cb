package words

import (
	"errors"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
)

// AboutLimit says how long a description can be.
func AboutLimit() string {
	return i18n.T("A description can have at most %d characters.", store.MaxAboutRunes)
}

// BoardFailure is Failure for a change to one of My boards.
func BoardFailure(err error) string {
	switch {
	case errors.Is(err, store.ErrLongName):
		return NameLimit()
	case errors.Is(err, store.ErrLongAbout):
		return AboutLimit()
	case errors.Is(err, store.ErrChanged):
		return i18n.T("Another window or program may have changed this board in My boards since you opened it.")
	}
	return Failure(err)
}
