// Package library is the shelves of puzzles, built in and from packs, and the
// order in which to play them. It does not import Fyne.
package library

import (
	"maps"
	"slices"
	"sync"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Library is the shelves of one data folder. Its methods may be called from any goroutine.
type Library struct {
	store *store.Store

	lock sync.Mutex
	// packs is the folder as it was last listed, if listed is set.
	packs   []store.Pack
	listed  bool
	shelves map[store.Pack]func() *Shelf
	// A win's card asks for Next at each redraw, so the last question and its answer are kept.
	located location
	offered offer
}

// New returns a library that reads nothing until it is asked.
func New(stored *store.Store) *Library {
	return &Library{store: stored, shelves: map[store.Pack]func() *Shelf{}}
}

// Packs lists the packs as they are now, and reads none of them.
func (l *Library) Packs() []store.Pack {
	packs := l.store.Packs()
	l.lock.Lock()
	defer l.lock.Unlock()
	l.packs = packs
	l.listed = true
	maps.DeleteFunc(l.shelves, func(file store.Pack, _ func() *Shelf) bool { return !slices.Contains(packs, file) })
	return packs
}

// knownPacks is Packs without another look at the disk.
func (l *Library) knownPacks() []store.Pack {
	l.lock.Lock()
	packs, listed := l.packs, l.listed
	l.lock.Unlock()
	if !listed {
		return l.Packs()
	}
	return packs
}

// Shelf returns a pack's shelf. The first call for a pack that has no index parses it all, so it is work for a job.
func (l *Library) Shelf(file store.Pack) *Shelf {
	l.lock.Lock()
	read := l.shelves[file]
	if read == nil {
		read = sync.OnceValue(func() *Shelf { return readShelf(l.store, file) })
		l.shelves[file] = read
	}
	l.lock.Unlock()
	return read()
}

// Holds reports whether the shelf that a puzzle came from still has it.
func (l *Library) Holds(p model.Puzzle, from store.Origin) bool {
	_, standing := l.walk().locate(p, from)
	return standing == onShelf
}
