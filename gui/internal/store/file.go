package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	savingFolder = "saving"
	savingSuffix = ".saving"
)

// The ways in which a save is refused.
var (
	ErrChanged  = errors.New("the file has changed since it was read")
	ErrReadOnly = errors.New("it is read-only, or not an ordinary file")
)

// File is a file of the player's, as this window last read or wrote it.
type File struct {
	Path   string `json:"path"`
	Digest string `json:"digest"`
}

// FileOf returns the file at path that holds data.
func FileOf(path string, data []byte) File { return File{path, digest(string(data))} }

// Update replaces a file, or returns ErrChanged if it is no longer as it was.
func (s *Store) Update(f File, data []byte) error {
	return s.replacePlayers(f.Path, bytes.NewReader(data), func() error {
		now, err := os.ReadFile(f.Path)
		if err == nil && FileOf(f.Path, now) != f {
			return ErrChanged
		} else if isMissing(err) {
			return nil
		}
		return err
	})
}

// Overwrite replaces a file whatever it holds.
func (s *Store) Overwrite(path string, content io.Reader) error {
	return s.replacePlayers(path, content, func() error { return nil })
}

// replacePlayers replaces a file of the player's choosing, through a link if it
// is one. It notes its temporary file, so that one left by a kill can be swept up.
func (s *Store) replacePlayers(path string, content io.Reader, allowed func() error) error {
	given := path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		// Replacing a file needs only its folder's permission, so its own must be checked here.
		mode = info.Mode()
		if mode.Perm()&0o200 == 0 || !mode.IsRegular() {
			return ErrReadOnly
		}
	}
	id := rand.Text()
	temporary, err := filepath.Abs(filepath.Join(filepath.Dir(path), "."+id+savingSuffix))
	if err != nil {
		return err
	}
	// A data folder that cannot take the note must not stop the save.
	if lock, err := s.newLock(savingFolder); err == nil && lock.RLock() == nil {
		defer release(lock)
	}
	note := s.path(savingFolder + "/" + id)
	if os.MkdirAll(filepath.Dir(note), 0o700) == nil && os.WriteFile(note, []byte(temporary), 0o600) == nil {
		defer os.Remove(note) //nolint:errcheck // the next sweep has it otherwise
	}
	return replace(path, temporary, mode, content, func() error {
		if err := allowed(); err != nil {
			return err
		}
		return s.keepEarlier(given)
	})
}

// sweep removes the temporary files that a kill has left in the player's folders, unless a window is saving.
func (s *Store) sweep() {
	notes, _ := os.ReadDir(s.path(savingFolder)) // a missing folder is an empty one
	lock, err := s.newLock(savingFolder)
	if len(notes) == 0 || err != nil {
		return
	}
	if locked, _ := lock.TryLock(); !locked {
		return
	}
	defer release(lock)
	for _, entry := range notes {
		note := s.path(savingFolder + "/" + entry.Name())
		if temporary, _ := os.ReadFile(note); strings.HasSuffix(string(temporary), entry.Name()+savingSuffix) {
			_ = os.Remove(string(temporary)) // it may have become the file after all
		}
		_ = os.Remove(note)
	}
}

// replace writes a temporary file and, if that is allowed by then, puts it in
// path's place. An error holds the system's cause, and names path.
func replace(path, temporary string, mode fs.FileMode, content io.Reader, allowed func() error) error {
	err := writeWhole(temporary, mode, content)
	if err == nil {
		err = allowed()
	}
	if err == nil {
		err = robustio.Rename(temporary, path) // it retries briefly, while a virus scanner holds the file
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(temporary) // it may never have been made
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return &fs.PathError{Op: "save", Path: path, Err: err}
}

func writeWhole(path string, mode fs.FileMode, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_ = file.Chmod(mode) // some disks have no modes
	_, err = io.Copy(file, content)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}
