package store

import (
	"cmp"
	"crypto/rand"
	"path/filepath"
	"time"
)

const boardIDsFile = "boards.json"

// boardIDs gives each file name of My boards the id of the board that has that name, or will have it next.
// A name that is not listed is its own id.
//
// A name gets its id before the file arrives, and a fresh one after the file has left. So a board has its
// id wherever a kill falls, and a file that the player puts in its old place is another board.
type boardIDs struct {
	versioned
	IDs map[string]string `json:"ids"`
}

func (*boardIDs) latest() int { return 1 }

func (*boardIDs) check() error { return nil }

func (d *boardIDs) of(file string) string { return cmp.Or(d.IDs[file], file) }

func newBoardID() string { return rand.Text() }

func (s *Store) loadBoardIDs() (*boardIDs, loading) {
	d := new(boardIDs)
	state := s.load(boardIDsFile, d)
	if state != loaded || d.IDs == nil {
		d.IDs = map[string]string{}
	}
	return d, state
}

func (s *Store) readBoardIDs() *boardIDs {
	d, _ := s.loadBoardIDs()
	return d
}

// setBoardID does not queue its change, as those to other files are, since the order matters. The names must be held.
func (s *Store) setBoardID(file, id string) error {
	d, state := s.loadBoardIDs()
	if state == leftAlone {
		return nil // the player has been told, and their boards go by file name meanwhile
	}
	d.IDs[file] = id
	return s.write(boardIDsFile, newContent(func() document { return d }, time.Now()))
}

// fileOfBoard returns the name of the file that holds a board now.
func (s *Store) fileOfBoard(id string) (file string, found bool) {
	d := s.readBoardIDs()
	for name, listed := range d.IDs {
		if listed == id && s.holdsBoard(name) {
			return name, true
		}
	}
	return id, d.of(id) == id && id == filepath.Base(id) && s.holdsBoard(id)
}
