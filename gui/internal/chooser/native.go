//go:build windows || darwin

package chooser

import (
	"errors"
	"net/url"
	"runtime"

	"github.com/sqweek/dialog"
)

// System is the Func of Windows and macOS. On Windows the working folder follows
// the dialog while it is open, so every path that the program holds is absolute.
func System(r Request) (path string, err error) {
	runtime.LockOSThread() // Windows keeps the dialog's error for its thread
	defer runtime.UnlockOSThread()
	folder := r.Folder
	if runtime.GOOS == "darwin" {
		// Package dialog reads it as a URL there, and loses a bare path with a space or an accent in it.
		folder = (&url.URL{Scheme: "file", Path: folder}).String()
	}
	d := dialog.File().Title(r.Title).SetStartDir(folder).SetStartFile(r.Name)
	// macOS has no menu of kinds, so a board with an odd extension could not be opened.
	if runtime.GOOS == "windows" || r.Name != "" {
		for _, kind := range r.Kinds {
			d.Filter(kind.Name, kind.Extensions...)
		}
	}
	if r.Name == "" {
		path, err = d.Load()
	} else {
		path, err = d.Save()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
