package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pegsolitaire/model/pegfile"
)

const (
	earlierFolder = "earlier"
	earlierTime   = "20060102-150405.000000"
)

// Version is what a board's file held until it was replaced.
type Version struct {
	Board
	Saved time.Time
}

func earlierOf(id string) string { return earlierFolder + "/" + digest(id) }

// keepEarlier keeps a copy of a file that is about to be replaced, if it is one of My boards.
func (s *Store) keepEarlier(path string) error {
	if !s.isInMyBoards(path) {
		return nil
	}
	f, isBoard := s.boardFile(filepath.Base(path))
	if !isBoard {
		return nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	dir := s.path(earlierOf(s.readBoardIDs().of(f.Name)))
	name := f.Modified.UTC().Format(earlierTime) + "_" + digest(string(text)) + boardExtension
	if exists(filepath.Join(dir, name)) {
		return nil
	}
	return s.writeNew(filepath.Join(dir, name), text)
}

// versions reads all that a board has been, the latest first.
func (s *Store) versions(b Board) (all []Version) {
	folder := earlierOf(b.ID)
	for _, entry := range slices.Backward(s.readDir(folder)) {
		stamp, _, _ := strings.Cut(entry.Name(), "_")
		saved, timeErr := time.Parse(earlierTime, stamp)
		text, err := pegfile.Load(s.path(folder + "/" + entry.Name()))
		if timeErr == nil && err == nil {
			all = append(all, Version{boardOf(b.ID, b.File.Path, text), saved})
		}
	}
	return all
}

// EarlierVersions returns the versions that a board can go back to, the latest first.
// One that differs from the board, or from a later version, only in its name is left out.
func (s *Store) EarlierVersions(b Board) (versions []Version) {
	seen := map[string]bool{string(b.named("Any")): true}
	for _, v := range s.versions(b) {
		text := string(v.named("Any"))
		if v.Err == nil && !seen[text] {
			seen[text] = true
			versions = append(versions, v)
		}
	}
	return versions
}

// named returns the board's text with another name in it.
func (b Board) named(name string) []byte {
	doc := b.Document
	if b.Err != nil || doc.Puzzle.Name == name {
		return b.text
	}
	doc.Puzzle.Name = name
	return pegfile.Revise(b.text, doc)
}

// RestoreBoard takes a board back to an earlier version, under the name that it has now. What it held is kept as a version too.
func (s *Store) RestoreBoard(v Version) (Board, error) {
	defer s.holdNames()()
	b, err := s.mustFind(v.Board)
	if err != nil {
		return b, err
	}
	text := v.text
	if b.Err == nil {
		text = v.named(b.Document.Puzzle.Name)
	}
	if bytes.Equal(text, b.text) {
		return b, nil
	}
	return s.rewrite(b, text)
}
