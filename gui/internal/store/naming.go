package store

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"pegsolitaire/model"
)

const (
	deletedFolder = "deleted"
	maxStemRunes  = 48
)

// holdNames keeps other windows from naming, moving or replacing boards and packs, until its result is called.
func (s *Store) holdNames() (letGo func()) { return s.lockNames((*flock.Flock).Lock) }

// watchNames is holdNames for a reader, of which there may be many.
func (s *Store) watchNames() (letGo func()) { return s.lockNames((*flock.Flock).RLock) }

func (s *Store) lockNames(take func(*flock.Flock) error) (letGo func()) {
	lock, err := s.newLock("names")
	if err == nil {
		_ = take(lock) // a disk without locks still gets its files
	}
	return func() { release(lock) }
}

// freeName returns name, or else the first numbered one like it that nothing in dir has.
// The file called own, which is about to move, does not count.
func freeName(dir, name, own string) string {
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		if strings.EqualFold(name, own) {
			return own
		}
		if !exists(filepath.Join(dir, name)) {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// create writes a new file, under name or a numbered one like it, and returns its path.
func (s *Store) create(dir, name string, data []byte) (string, error) {
	defer s.holdNames()()
	path := filepath.Join(dir, freeName(dir, name, ""))
	return path, s.writeNew(path, data)
}

// writeNew makes a file appear whole, at a path that is free.
func (s *Store) writeNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return s.replacePlayers(path, bytes.NewReader(data), func() error {
		if exists(path) {
			return fs.ErrExist // a program that knows nothing of the lock has taken it
		}
		return nil
	})
}

// Delete moves a pack to the folder of deleted files, and returns how to bring it back.
func (s *Store) Delete(path string) (undo func() error, err error) {
	defer s.holdNames()()
	dir, name := filepath.Split(path)
	kept, err := move(path, s.path(deletedFolder), name)
	undo = func() error {
		defer s.holdNames()()
		_, err := move(kept, dir, name)
		return err
	}
	return undo, err
}

// move gives a file a place in dir, under name or a numbered one like it, and returns its path. The names must be held.
func move(from, dir, name string) (string, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	to := filepath.Join(dir, freeName(dir, name, ""))
	return to, robustio.Rename(from, to)
}

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\pN)$`)

// FileStem turns a name into one that is safe for a file on every system: its
// letters and digits, between hyphens.
func FileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := strings.TrimRight(Cut(strings.Join(words, "-"), maxStemRunes), "-")
	if stem == "" || windowsDevice.MatchString(stem) {
		return strings.TrimSuffix("board-"+stem, "-")
	}
	return stem
}

// Cut returns at most so many characters from the beginning of a text.
func Cut(text string, most int) string {
	count := 0
	for at := range text {
		if count == most {
			return text[:at]
		}
		count++
	}
	return text
}

// NameOfFile returns a name for a puzzle whose file gives none.
func NameOfFile(path string) string {
	return model.PlainText(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
