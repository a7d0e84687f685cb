package store

import (
	"cmp"
	"errors"
	"path"
	"slices"
)

const (
	lastFile = "last.json"
	// Beyond so many games, the order is that of the files' dates.
	maxLast = 200
)

// lastDocument says which games were played last, so that no clock has to.
type lastDocument struct {
	versioned
	Games []string `json:"games"` // their files, the latest first
}

func (*lastDocument) latest() int { return 1 }

func (d *lastDocument) check() error {
	for _, name := range d.Games {
		if name != gamesFolder+"/"+path.Base(name) {
			return errors.New("it names a file that is no game")
		}
	}
	return nil
}

// MarkLast makes the slot's game the one to resume.
func (sl *Slot) MarkLast() {
	sl.store.last.change(func(d *lastDocument) {
		others := slices.DeleteFunc(d.Games, func(name string) bool { return name == sl.name })
		d.Games = slices.Insert(others[:min(len(others), maxLast-1)], 0, sl.name)
	})
}

// putLastFirst moves the games that are known to have been played last to the front, in that order.
func (s *Store) putLastFirst(names []string) {
	recency := map[string]int{}
	for i, name := range s.last.read().Games {
		recency[name] = maxLast - i
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(recency[b], recency[a]) })
}
