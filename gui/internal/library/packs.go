package library

import (
	"context"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/pack"
)

// Update is what a pack would change on a shelf that holds an earlier edition of it.
type Update struct {
	Shelf *Shelf
	// Added, Kept and Removed count different puzzles, whatever they are called.
	Added, Kept, Removed int
}

// FindUpdate looks for the shelf of which a pack is another edition: one of the
// same name, or one that shares most of its puzzles. It reads every pack, so it is work for a job.
func (l *Library) FindUpdate(ctx context.Context, name string, p pack.Pack) (best Update, found bool) {
	keys := map[string]bool{}
	for _, part := range p.Puzzles {
		if part.Err == nil {
			keys[store.PuzzleKey(part.Document.Puzzle)] = true
		}
	}
	for _, file := range l.Packs() {
		if ctx.Err() != nil {
			break
		}
		u := compare(l.Shelf(file), keys)
		// A pack with no name of its own is called by its file, whose name has been made safe.
		sameName := name != Untitled && (u.Shelf.Name == name || u.Shelf.Name == store.FileStem(name))
		mostlyShared := u.Kept > u.Removed
		if (sameName || mostlyShared) && (!found || u.Kept > best.Kept) {
			best = u
			found = true
		}
	}
	return best, found
}

func compare(shelf *Shelf, keys map[string]bool) Update {
	u := Update{Shelf: shelf}
	counted := map[string]bool{}
	for _, puzzle := range shelf.Puzzles {
		switch {
		case !puzzle.Playable() || counted[puzzle.Key]:
		case keys[puzzle.Key]:
			u.Kept++
		default:
			u.Removed++
		}
		counted[puzzle.Key] = true
	}
	u.Added = len(keys) - u.Kept
	return u
}

// Add makes a pack a shelf, and returns its id.
func (l *Library) Add(name string, data []byte) (id string, err error) {
	defer l.Packs()
	return l.store.AddPack(name, data)
}

// Replace puts another edition on a pack's shelf. Stars and games go by the puzzle and the shelf's id, so they stay.
func (l *Library) Replace(file store.Pack, data []byte) error {
	defer l.Packs()
	l.lock.Lock()
	delete(l.shelves, file) // a coarse clock may give both editions one time
	l.lock.Unlock()
	return l.store.ReplacePack(file, data)
}

// Remove takes a pack's shelf away, and returns how to bring it back.
func (l *Library) Remove(file store.Pack) (undo func() error, err error) {
	defer l.Packs()
	restore, err := l.store.DeletePack(file)
	undo = func() error {
		defer l.Packs()
		return restore()
	}
	return undo, err
}
