package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	boardsFolder   = "boards"
	boardExtension = ".peg"
)

// Board is a file in My boards. Err is set if it cannot be read.
type Board struct {
	// ID survives a new name, and deletion that is undone. No other board ever has it.
	ID       string
	File     File // its path is its name in the folder
	Document pegfile.Document
	Err      error

	text []byte
}

// Origin returns what ties a game to the board.
func (b Board) Origin() Origin { return Origin{Kind: MyBoard, ID: b.ID} }

// Text returns what the board's file holds.
func (b Board) Text() []byte { return b.text }

// DrawingDigest sums up what the editor can change in a board: all of its puzzle but the name.
func DrawingDigest(p model.Puzzle) string {
	d := p.Display
	return digest(fmt.Sprintln(PuzzleKey(p), d.Numbers, d.Flip, d.Turn, p.About))
}

// BoardFile is a file in My boards that has not been read.
type BoardFile struct {
	Name     string
	Size     int64
	Modified time.Time
}

// BoardsDir returns the folder of My boards.
func (s *Store) BoardsDir() string { return s.path(boardsFolder) }

func (s *Store) boardPath(file string) string {
	return filepath.Join(s.BoardsDir(), filepath.Base(file))
}

// boardFile describes a file, if it is a board. An empty one, which a kill could leave in version 1.1, is none.
func (s *Store) boardFile(name string) (f BoardFile, isBoard bool) {
	if !strings.EqualFold(filepath.Ext(name), boardExtension) {
		return f, false
	}
	info, err := os.Stat(s.boardPath(name))
	if err != nil {
		return BoardFile{Name: name}, exists(s.boardPath(name)) // reading it will say what is wrong
	}
	return BoardFile{name, info.Size(), info.ModTime()}, info.Size() > 0
}

func (s *Store) holdsBoard(name string) bool {
	_, isBoard := s.boardFile(name)
	return isBoard
}

// BoardFiles lists My boards in order of file name, and reads none of them.
func (s *Store) BoardFiles() (files []BoardFile) {
	for _, entry := range s.readDir(boardsFolder) {
		if f, isBoard := s.boardFile(entry.Name()); isBoard {
			files = append(files, f)
		}
	}
	return files
}

// Board reads one of My boards, by the name of its file.
func (s *Store) Board(file string) Board {
	defer s.watchNames()()
	return s.readBoard(s.readBoardIDs().of(file), file)
}

// BoardByID reads one of My boards, unless it has been deleted.
func (s *Store) BoardByID(id string) (Board, bool) {
	defer s.watchNames()()
	return s.findBoard(id)
}

func (s *Store) findBoard(id string) (Board, bool) {
	file, found := s.fileOfBoard(id)
	if !found {
		return Board{}, false
	}
	return s.readBoard(id, file), true
}

// Boards reads My boards, in order of name.
func (s *Store) Boards() (boards []Board) {
	defer s.watchNames()()
	ids := s.readBoardIDs()
	for _, f := range s.BoardFiles() {
		boards = append(boards, s.readBoard(ids.of(f.Name), f.Name))
	}
	slices.SortStableFunc(boards, func(a, b Board) int {
		return cmp.Compare(strings.ToLower(a.Document.Puzzle.Name), strings.ToLower(b.Document.Puzzle.Name))
	})
	return boards
}

func (s *Store) readBoard(id, file string) Board {
	text, err := pegfile.Load(s.boardPath(file))
	b := boardOf(id, file, text)
	b.Err = cmp.Or(err, b.Err)
	return b
}

func boardOf(id, file string, text []byte) Board {
	b := Board{ID: id, File: FileOf(file, text), text: text}
	b.Document, b.Err = pegfile.Parse(text, file, pegfile.Options{})
	b.Document.Puzzle.Name = cmp.Or(b.Document.Puzzle.Name, NameOfFile(file))
	return b
}
