package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"pegsolitaire/model/pack"
)

const (
	packsFolder = "packs"
	cacheFolder = "cache"
)

// Pack is a file of the packs folder, as it now is.
type Pack struct {
	Path     string
	Size     int64
	Modified int64 // in Unix nanoseconds

	id string
}

// ID returns the name of the pack's file, by which an Origin knows it.
func (p Pack) ID() string { return p.id }

// Packs lists the packs, in order of file name. An empty file, which a kill could leave in version 1.1, is none.
func (s *Store) Packs() (packs []Pack) {
	for _, entry := range s.readDir(packsFolder) {
		if !strings.EqualFold(filepath.Ext(entry.Name()), pack.Extension) {
			continue
		}
		path := filepath.Join(s.path(packsFolder), entry.Name())
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			packs = append(packs, Pack{path, info.Size(), info.ModTime().UnixNano(), entry.Name()})
		}
	}
	return packs
}

// FindPack returns the id of the pack whose file holds just this.
func (s *Store) FindPack(data []byte) (id string, found bool) {
	for _, p := range s.Packs() {
		if p.Size != int64(len(data)) {
			continue
		}
		if kept, _ := pack.Load(p.Path); bytes.Equal(kept, data) {
			return p.ID(), true
		}
	}
	return "", false
}

// AddPack keeps a copy of a pack, and returns its id.
func (s *Store) AddPack(name string, data []byte) (id string, err error) {
	path, err := s.create(s.path(packsFolder), FileStem(name)+pack.Extension, data)
	return filepath.Base(path), err
}

// ReplacePack gives a pack other content under the same id. What it held goes to the folder of deleted files first.
func (s *Store) ReplacePack(p Pack, data []byte) error {
	old, err := os.ReadFile(p.Path)
	if err != nil {
		return err
	}
	if _, err := s.create(s.path(deletedFolder), p.ID(), old); err != nil {
		return err
	}
	s.dropPackIndex(p)
	return s.Overwrite(p.Path, bytes.NewReader(data))
}

// DeletePack moves a pack to the folder of deleted files, and returns how to bring it back.
func (s *Store) DeletePack(p Pack) (undo func() error, err error) {
	s.dropPackIndex(p)
	return s.Delete(p.Path)
}

func (s *Store) packIndexPath(p Pack) string {
	return filepath.Join(s.path(cacheFolder), p.ID()+".index")
}

// PackIndex returns what was last given to SavePackIndex, or nothing. It may be out of date.
func (s *Store) PackIndex(p Pack) []byte {
	index, _ := os.ReadFile(s.packIndexPath(p))
	return index
}

// SavePackIndex keeps what was slow to work out from a pack. A failure costs only time, so it is not reported.
func (s *Store) SavePackIndex(p Pack, index []byte) {
	if os.MkdirAll(s.path(cacheFolder), 0o700) == nil {
		_ = s.Overwrite(s.packIndexPath(p), bytes.NewReader(index))
	}
}

func (s *Store) dropPackIndex(p Pack) { _ = os.Remove(s.packIndexPath(p)) } // there may be none
