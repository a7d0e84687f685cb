package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// The longest name and description that a player can give a board. A file may come with longer ones, and keeps them.
const (
	MaxNameRunes  = 200
	MaxAboutRunes = 600
)

// The errors for a text that is past its limit.
var (
	ErrLongName  = errors.New("the name is too long")
	ErrLongAbout = errors.New("the description is too long")
)

// revised returns the board's text with another puzzle in it, and all else kept. The zero board has nothing to keep.
func (b Board) revised(p model.Puzzle) ([]byte, error) {
	doc := b.Document
	was := doc.Puzzle
	switch {
	case p.Name != was.Name && utf8.RuneCountInString(p.Name) > MaxNameRunes:
		return nil, ErrLongName
	case p.About != was.About && utf8.RuneCountInString(p.About) > MaxAboutRunes:
		return nil, ErrLongAbout
	case b.text == nil:
		return pegfile.Format(pegfile.Document{Puzzle: p}), nil
	}
	doc.Puzzle = p
	text := pegfile.Revise(b.text, doc)
	_, err := pegfile.Parse(text, b.File.Path, pegfile.Options{}) // it may have grown past the limit on a file
	return text, err
}

// NewBoardFile returns the name of the file that a new board would get.
func (s *Store) NewBoardFile(name string) string {
	return freeName(s.BoardsDir(), FileStem(name)+boardExtension, "")
}

// AddBoard puts a new board in My boards.
func (s *Store) AddBoard(p model.Puzzle) (Board, error) { return s.CopyBoard(Board{}, p) }

// CopyBoard is AddBoard for a puzzle that was made from another board, whose comments, keys and lines it takes along.
func (s *Store) CopyBoard(from Board, p model.Puzzle) (Board, error) {
	text, err := from.revised(p)
	if err != nil {
		return Board{}, err
	}
	defer s.holdNames()()
	file := s.NewBoardFile(p.Name)
	if err := s.setBoardID(file, newBoardID()); err != nil {
		return Board{}, err
	}
	if err := s.writeNew(s.boardPath(file), text); err != nil {
		return Board{}, err
	}
	return boardOf(s.readBoardIDs().of(file), file, text), nil
}

// DuplicateBoard copies a board, as it is on disk now, under another name.
func (s *Store) DuplicateBoard(b Board, name string) (Board, error) {
	letGo := s.watchNames()
	b, err := s.mustFind(b)
	letGo()
	if err := cmp.Or(err, b.Err); err != nil {
		return Board{}, err
	}
	p := b.Document.Puzzle
	p.Name = name
	return s.CopyBoard(b, p)
}

// ReviseBoard gives a board another puzzle, and keeps the rest of its file. It returns ErrChanged if that is no longer as in b.
func (s *Store) ReviseBoard(b Board, p model.Puzzle) (Board, error) {
	defer s.holdNames()()
	now, _ := s.findBoard(b.ID)
	if now.File != b.File {
		return b, ErrChanged
	}
	return s.revise(now, p)
}

func (s *Store) revise(b Board, p model.Puzzle) (Board, error) {
	if b.Err == nil && b.Document.Puzzle == p {
		return b, nil
	}
	text, err := b.revised(p)
	if err != nil {
		return b, err
	}
	return s.rewrite(b, text)
}

func (s *Store) rewrite(b Board, text []byte) (Board, error) {
	if err := s.Update(File{s.boardPath(b.File.Path), b.File.Digest}, text); err != nil {
		return b, err
	}
	return boardOf(b.ID, b.File.Path, text), nil
}

// mustFind is findBoard for a change, which a board that has gone cannot have.
func (s *Store) mustFind(b Board) (Board, error) {
	now, found := s.findBoard(b.ID)
	if !found {
		return b, &fs.PathError{Op: "open", Path: s.boardPath(b.File.Path), Err: fs.ErrNotExist}
	}
	return now, nil
}

// RenameBoard gives a board, as it is on disk now, a new name, and its file one
// to match. It returns what the board has become, even if it fails halfway.
func (s *Store) RenameBoard(b Board, name string) (Board, error) {
	defer s.holdNames()()
	b, err := s.mustFind(b)
	if err := cmp.Or(err, b.Err); err != nil {
		return b, err
	}
	p := b.Document.Puzzle
	s.AdoptGames(p, b.Origin()) // version 1.1 stored them by the name
	p.Name = name
	b, err = s.revise(b, p)
	if err != nil {
		return b, err
	}
	old := b.File.Path
	file := freeName(s.BoardsDir(), FileStem(name)+boardExtension, old)
	if file == old {
		return b, nil
	}
	if err := s.moveIn(s.boardPath(old), file, b.ID); err != nil {
		return b, err
	}
	b.File.Path = file
	s.vacate(old)
	return b, nil
}

// moveIn moves a board's file to a free name in My boards.
func (s *Store) moveIn(from, file, id string) error {
	if err := s.setBoardID(file, id); err != nil {
		return err
	}
	_, err := move(from, s.BoardsDir(), file)
	if err != nil {
		s.vacate(file)
	}
	return err
}

// vacate takes a board's id from a file name that it has left.
func (s *Store) vacate(file string) {
	_ = s.setBoardID(file, newBoardID()) // the board is safe, and one that is made here later gets its own id anyway
}

// DeleteBoard moves a board to the folder of deleted files, and returns how to bring it back.
func (s *Store) DeleteBoard(b Board) (undo func() error, err error) {
	defer s.holdNames()()
	b, err = s.mustFind(b)
	if err != nil {
		return nil, err
	}
	file := b.File.Path
	kept, err := move(s.boardPath(file), s.path(deletedFolder), file)
	if err != nil {
		return nil, err
	}
	s.vacate(file)
	return func() error {
		defer s.holdNames()()
		return s.moveIn(kept, freeName(s.BoardsDir(), file, ""), b.ID)
	}, nil
}

// isInMyBoards reports whether a path leads to the folder of My boards, by whatever way.
func (s *Store) isInMyBoards(path string) bool {
	folder, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return false
	}
	boards, err := os.Stat(s.BoardsDir())
	return err == nil && os.SameFile(folder, boards)
}
