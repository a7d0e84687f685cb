package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/robustio"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	boardsFolder  = "boards"
	deletedFolder = "deleted"
	maxStemRunes  = 48
	// MaxNameRunes is the longest name that a player can give a board.
	MaxNameRunes = 200
	// MaxAboutRunes is the longest description.
	MaxAboutRunes = 600
)

// Board is a file in My boards. Err is set if it cannot be read.
type Board struct {
	File     File // its path is its name in the folder
	Document pegfile.Document
	Err      error
}

// BoardsDir returns the folder of My boards.
func (s *Store) BoardsDir() string { return s.path(boardsFolder) }

func (s *Store) boardPath(file string) string {
	return filepath.Join(s.BoardsDir(), filepath.Base(file))
}

// Board reads one of My boards.
func (s *Store) Board(file string) Board {
	b := Board{}
	var data []byte
	if data, b.Err = pegfile.Load(s.boardPath(file)); b.Err == nil {
		b.Document, b.Err = pegfile.Parse(data, file, pegfile.Options{})
	}
	b.File = FileOf(file, data)
	b.Document.Puzzle.Name = cmp.Or(b.Document.Puzzle.Name, NameOfFile(file))
	return b
}

// Boards reads My boards, in order of name.
func (s *Store) Boards() []Board {
	var boards []Board
	for _, entry := range s.readDir(boardsFolder) {
		if strings.EqualFold(filepath.Ext(entry.Name()), ".peg") {
			boards = append(boards, s.Board(entry.Name()))
		}
	}
	slices.SortStableFunc(boards, func(a, b Board) int {
		return cmp.Compare(strings.ToLower(a.Document.Puzzle.Name), strings.ToLower(b.Document.Puzzle.Name))
	})
	return boards
}

// SaveBoard writes a board over file or, if that has no path, to a new one, which
// it returns. It gives ErrChanged if file is no longer as it was read.
func (s *Store) SaveBoard(file File, doc pegfile.Document) (File, error) {
	data := pegfile.Format(doc)
	if file.Path != "" {
		return FileOf(file.Path, data), s.Update(File{s.boardPath(file.Path), file.Digest}, data)
	}
	path, err := s.create(s.BoardsDir(), FileStem(doc.Puzzle.Name)+".peg", data)
	return FileOf(filepath.Base(path), data), err
}

// create writes a new file, under name or a numbered one like it, and returns its path.
func (s *Store) create(dir, name string, data []byte) (string, error) {
	path, err := reserve(dir, name)
	if err != nil {
		return "", err
	}
	if err := s.Overwrite(path, bytes.NewReader(data)); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, nil
}

// RenameBoard gives a board, as it is on disk now, a new name, and its file one
// to match. It returns the file before and after, even if it fails halfway.
func (s *Store) RenameBoard(file, name string) (before, after File, err error) {
	b := s.Board(file)
	if b.Err != nil {
		return b.File, b.File, b.Err
	}
	b.Document.Puzzle.Name = name
	if after, err = s.SaveBoard(b.File, b.Document); err != nil {
		return b.File, b.File, err
	}
	if !strings.EqualFold(FileStem(name)+".peg", file) {
		var path string
		if path, err = move(s.boardPath(file), s.BoardsDir(), FileStem(name)+".peg"); err == nil {
			after.Path = filepath.Base(path)
		}
	}
	return b.File, after, err
}

// DeleteBoard is Delete for one of My boards.
func (s *Store) DeleteBoard(file string) (undo func() error, err error) {
	return s.Delete(s.boardPath(file))
}

// Delete moves a board or a pack to the folder of deleted ones, and returns how to bring it back.
func (s *Store) Delete(path string) (undo func() error, err error) {
	kept, err := move(path, s.path(deletedFolder), filepath.Base(path))
	return func() error {
		_, err := move(kept, filepath.Dir(path), filepath.Base(path))
		return err
	}, err
}

func move(from, dir, name string) (string, error) {
	to, err := reserve(dir, name)
	if err != nil {
		return "", err
	}
	if err := robustio.Rename(from, to); err != nil {
		return "", errors.Join(err, os.Remove(to))
	}
	return to, nil
}

// reserve creates an empty file under a name that nothing else has, even in another window.
func reserve(dir, name string) (string, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n, name = n+1, fmt.Sprintf("%s-%d%s", stem, n, extension) {
		path := filepath.Join(dir, name)
		file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\pN)$`)

// FileStem turns a name into one that is safe for a file on every system: its
// letters and digits, between hyphens.
func FileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	runes := []rune(strings.Join(words, "-"))
	stem := strings.TrimRight(string(runes[:min(len(runes), maxStemRunes)]), "-")
	if stem == "" || windowsDevice.MatchString(stem) {
		return strings.TrimSuffix("board-"+stem, "-")
	}
	return stem
}

// NameOfFile returns a name for a puzzle whose file gives none.
func NameOfFile(path string) string {
	return model.PlainText(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
