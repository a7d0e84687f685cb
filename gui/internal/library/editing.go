package library

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
)

// Edition is a pack that is open for changes. One that is on no shelf yet has no File.
type Edition struct {
	pack.Edition
	File store.Pack
}

// Edit opens a pack by its id. It parses the whole pack.
func (l *Library) Edit(id string) (Edition, error) {
	file, found := l.packWith(id)
	if !found {
		return Edition{}, &fs.PathError{Op: "open", Path: id, Err: fs.ErrNotExist}
	}
	data, err := pack.Load(file.Path)
	if err != nil {
		return Edition{}, err
	}
	opened, err := pack.Edit(data, id)
	opened.Name = cmp.Or(opened.Name, nameOfFile(file))
	return Edition{opened, file}, err
}

func (l *Library) packWith(id string) (store.Pack, bool) {
	packs := l.Packs()
	at := slices.IndexFunc(packs, func(p store.Pack) bool { return p.ID() == id })
	if at < 0 {
		return store.Pack{}, false
	}
	return packs[at], true
}

// Save puts an edition on its shelf. It gets a shelf of its own if it has none, or if another window has changed that.
func (l *Library) Save(e *Edition) error {
	data, err := e.Text(store.FileStem(e.Name) + pack.Extension)
	if err != nil {
		return err
	}
	id := e.File.ID()
	shelved := l.Packs()
	if slices.Contains(shelved, e.File) {
		err = l.Replace(e.File, data)
	} else {
		id, err = l.Add(e.Name, data)
	}
	if err == nil {
		e.File, _ = l.packWith(id)
	}
	return err
}

// SourceOf returns what ties a drawing to the puzzle at a place in the pack, from 0.
func (e *Edition) SourceOf(at int) store.Source {
	return store.Source{Pack: e.File.ID(), Number: at + 1, Digest: digestOf(e.Parts[at].Document.Puzzle)}
}

func digestOf(p model.Puzzle) string {
	p.About += "\n" + p.Name
	return store.DrawingDigest(p)
}

// Revise gives one part of a pack another puzzle, and returns its source anew.
// It returns store.ErrChanged if the pack no longer holds what the source was made from.
func (l *Library) Revise(from store.Source, p model.Puzzle) (store.Source, error) {
	e, err := l.Edit(from.Pack)
	if err != nil {
		return from, errors.Join(store.ErrChanged, err)
	}
	isSource := func(part pack.Part) bool { return part.Err == nil && digestOf(part.Document.Puzzle) == from.Digest }
	at := from.Number - 1
	if at < 0 || at >= len(e.Parts) || !isSource(e.Parts[at]) {
		at = slices.IndexFunc(e.Parts, isSource)
	}
	if at < 0 {
		return from, store.ErrChanged
	}
	if e.Parts[at].Document.Puzzle == p {
		return e.SourceOf(at), nil
	}
	e.Parts[at] = e.Parts[at].Revised(p)
	if err := e.Parts[at].Err; err != nil {
		return from, err
	}
	err = l.Save(&e)
	return e.SourceOf(at), err
}
