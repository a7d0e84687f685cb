package library

import (
	"iter"
	"slices"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

const (
	lessonsID = "lessons"
	// After a puzzle from no shelf, a larger one than this is not expected.
	mostPegsToMatch = 20
)

// place is a shelf and a puzzle on it, from 0. The packs follow the built-in shelves.
// The order of play goes by places, so that a puzzle that stands in two of them cannot lead back to the first.
type place struct{ shelf, puzzle int }

// standing says how a puzzle relates to the place that was found for it.
type standing uint8

const (
	onNoShelf standing = iota
	onShelf
	// takenOff is for a puzzle that an update took out of its pack. Its place is where it stood, which the next one has now.
	takenOff
)

// Next returns what to play after a puzzle: the first unsolved one that follows
// it or, if it is on no shelf, the first that is no lesson and about as large.
// When all are solved, it is the one that follows.
func (l *Library) Next(p model.Puzzle, from store.Origin, records map[string]store.Record) Entry {
	w := l.walk()
	at, standing := w.locate(p, from)
	if standing == onNoShelf {
		return w.entry(w.suggest(p, records))
	}
	first := w.step(at, standing, 1)
	for next, puzzle := range w.round(first, 1) {
		itself := next == at && standing == onShelf
		if !itself && !records[puzzle.Key].Solved() {
			return w.entry(next)
		}
	}
	return w.entry(first)
}

// Beside returns the puzzle after one on the shelves or, with -1, before it, wrapping round.
// One that is on no shelf stands just before what Next gives for it.
func (l *Library) Beside(p model.Puzzle, from store.Origin, by int, records map[string]store.Record) Entry {
	w := l.walk()
	at, standing := w.locate(p, from)
	if standing == onNoShelf {
		at = w.suggest(p, records)
	}
	return w.entry(w.step(at, standing, by))
}

// ReadAhead returns a function that is to hear of the puzzle on the board. For one from
// a pack it has a task read what Next and Beside will need, so that they need not wait for it.
func (l *Library) ReadAhead(task *job.Task) func(model.Puzzle, store.Origin) {
	var last store.Origin
	return func(p model.Puzzle, from store.Origin) {
		if from.Kind != store.InPack || from == last {
			return
		}
		last = from
		task.Go(func(*job.Job) {
			w := l.walk()
			at, standing := w.locate(p, from)
			if standing != onNoShelf {
				w.step(at, standing, 1)
				w.step(at, standing, -1)
			}
		})
	}
}

// walk goes through the shelves in order, and reads a pack only on reaching it.
type walk struct {
	library *Library
	packs   []store.Pack
}

func (l *Library) walk() walk { return walk{l, l.knownPacks()} }

func (w walk) shelves() int { return len(BuiltIn()) + len(w.packs) }

func (w walk) shelf(number int) *Shelf {
	if number < len(BuiltIn()) {
		return BuiltIn()[number]
	}
	return w.library.Shelf(w.packs[number-len(BuiltIn())])
}

func (w walk) locate(p model.Puzzle, from store.Origin) (place, standing) {
	if at, found := builtIn().places[from.CatalogID()]; found {
		return at, onShelf
	}
	if from.Kind != store.InPack {
		return place{}, onNoShelf
	}
	number := slices.IndexFunc(w.packs, func(file store.Pack) bool { return file.ID() == from.ID })
	if number < 0 {
		return place{}, onNoShelf
	}
	number += len(BuiltIn())
	shelf := w.shelf(number)
	l := w.library
	l.lock.Lock()
	defer l.lock.Unlock()
	last := &l.located
	if last.shelf != shelf || last.hint != from.Number || last.puzzle != p {
		*last = location{shelf: shelf, hint: from.Number, puzzle: p}
		last.at, last.standing = shelf.nearest(store.PuzzleKey(p), max(0, from.Number-1))
	}
	return place{number, last.at}, last.standing
}

// location is where on a pack's shelf a puzzle was found, given its number as a hint.
type location struct {
	shelf    *Shelf
	hint     int
	puzzle   model.Puzzle
	at       int
	standing standing
}

// nearest finds the copy of a puzzle that is nearest to where it used to stand.
func (s *Shelf) nearest(key string, was int) (at int, _ standing) {
	was = min(was, len(s.Puzzles))
	for distance := range len(s.Puzzles) + 1 {
		for _, near := range [...]int{was + distance, was - distance} {
			if near >= 0 && near < len(s.Puzzles) && s.Puzzles[near].Key == key {
				return near, onShelf
			}
		}
	}
	return was, takenOff
}

// round yields each playable puzzle, forwards or backwards from a place, which may lie just off its shelf. It ends where it began.
func (w walk) round(from place, by int) iter.Seq2[place, Summary] {
	return func(yield func(place, Summary) bool) {
		at := from
		for passed := 0; passed <= w.shelves(); passed++ {
			puzzles := w.shelf(at.shelf).Puzzles
			if passed > 0 && by < 0 {
				at.puzzle = len(puzzles) - 1
			}
			for ; at.puzzle >= 0 && at.puzzle < len(puzzles); at.puzzle += by {
				if passed > 0 && at == from {
					return
				}
				if puzzles[at.puzzle].Playable() && !yield(at, puzzles[at.puzzle]) {
					return
				}
			}
			at = place{shelf: (at.shelf + by + w.shelves()) % w.shelves()}
		}
	}
}

// step returns the nearest playable place on one side. A puzzle that is not on a shelf stands just before its place.
func (w walk) step(from place, standing standing, by int) place {
	if standing == onShelf || by < 0 {
		from.puzzle += by
	}
	for at := range w.round(from, by) {
		return at
	}
	return place{}
}

// suggest returns the place to go on from after a puzzle that is on no shelf.
func (w walk) suggest(p model.Puzzle, records map[string]store.Record) place {
	fewestPegs := min(p.Start.Len(), mostPegsToMatch)
	key := store.PuzzleKey(p)
	for at, puzzle := range w.round(place{}, 1) {
		suits := puzzle.Pegs >= fewestPegs && puzzle.Key != key && w.shelf(at.shelf).ID != lessonsID
		if suits && !records[puzzle.Key].Solved() {
			return at
		}
	}
	return place{}
}

// offer is a puzzle that has been parsed, with where it stands.
type offer struct {
	shelf *Shelf
	at    int
	entry Entry
}

func (w walk) entry(at place) Entry {
	shelf := w.shelf(at.shelf)
	l := w.library
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.offered.shelf != shelf || l.offered.at != at.puzzle {
		l.offered = offer{shelf, at.puzzle, shelf.Entry(at.puzzle)}
	}
	return l.offered.entry
}
