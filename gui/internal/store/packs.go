package store

import (
	"bytes"
	"path/filepath"
	"strings"
	"time"

	"pegsolitaire/model/pack"
)

const packsFolder = "packs"

// Pack is a file of the packs folder, as it now is.
type Pack struct {
	Path     string
	Modified time.Time
}

// Packs lists the packs, in order of file name.
func (s *Store) Packs() (packs []Pack) {
	for _, entry := range s.readDir(packsFolder) {
		if info, err := entry.Info(); err == nil && info.Size() > 0 && strings.EqualFold(filepath.Ext(entry.Name()), pack.Extension) {
			packs = append(packs, Pack{filepath.Join(s.path(packsFolder), entry.Name()), info.ModTime()})
		}
	}
	return packs
}

// AddPack keeps a copy of a pack, unless it has one, and returns its path.
func (s *Store) AddPack(name string, data []byte) (string, error) {
	for _, p := range s.Packs() {
		if kept, _ := pack.Load(p.Path); bytes.Equal(kept, data) {
			return p.Path, nil
		}
	}
	return s.create(s.path(packsFolder), FileStem(name)+pack.Extension, data)
}
