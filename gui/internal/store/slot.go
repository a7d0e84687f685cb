package store

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Slot is a file that only this window writes. A second window that wants the
// same thing gets the next number, so neither overwrites the other.
type Slot struct {
	store *Store
	name  string
}

// Release lets other windows have the slot, once it is written.
func (sl *Slot) Release() {
	s := sl.store
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.held[sl.name] != nil {
		s.leaving[sl.name] = true
		s.nudge()
	}
}

// Clear removes the slot's file.
func (sl *Slot) Clear() { sl.store.put(sl.name, nil) }

func (s *Store) newLock(name string) (*flock.Flock, error) {
	file := s.path("locks/" + path.Base(name) + ".lock")
	return flock.New(file), os.MkdirAll(filepath.Dir(file), 0o700)
}

// claim reports whether this window may write a file. Where no lock can be made
// at all, it may: play must go on.
func (s *Store) claim(name string) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.held[name] != nil {
		delete(s.leaving, name)
		return true
	}
	lock, err := s.newLock(name)
	var locked bool
	if err == nil {
		locked, err = lock.TryLock()
	}
	if locked {
		s.held[name] = lock
	}
	return locked || err != nil
}

// readDir lists a folder. A missing one is empty.
func (s *Store) readDir(folder string) []os.DirEntry {
	entries, err := os.ReadDir(s.path(folder))
	if !isMissing(err) {
		s.report(Unreadable, s.path(folder), err)
	}
	return entries
}

// list returns a folder's files that begin with prefix, the latest first.
func (s *Store) list(folder, prefix string) []string {
	// Taken first: content leaves this map only after it has reached the folder.
	s.lock.Lock()
	unwritten := maps.Clone(s.unwritten)
	s.lock.Unlock()
	times := map[string]time.Time{}
	for _, entry := range s.readDir(folder) {
		if !strings.HasPrefix(entry.Name(), prefix) || !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		if info, err := entry.Info(); err == nil {
			times[folder+"/"+entry.Name()] = info.ModTime()
		}
	}
	for name, c := range unwritten {
		if c.data == nil {
			delete(times, name)
		} else if strings.HasPrefix(name, folder+"/"+prefix) {
			times[name] = c.stamp
		}
	}
	names := make([]string, 0, len(times))
	for name := range times {
		names = append(names, name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(times[b].Compare(times[a]), cmp.Compare(a, b)) })
	return names
}

// claimStored claims the first of the files that is free and can be read.
func claimStored[D any, P interface {
	*D
	document
}](s *Store, names []string) (*Slot, *D) {
	for _, name := range names {
		if !s.claim(name) {
			continue
		}
		slot, d := &Slot{s, name}, new(D)
		if s.load(name, P(d)) {
			return slot, d
		}
		slot.Release()
	}
	return nil, nil
}

// claimNew claims a numbered file that does not exist yet.
func (s *Store) claimNew(folder, key string) *Slot {
	for n := 1; ; n++ {
		slot := &Slot{s, fmt.Sprintf("%s/%s-%d.json", folder, key, n)}
		if !s.claim(slot.name) {
			continue
		}
		// A file that is there but cannot be read is not free.
		_, readErr := s.peek(slot.name)
		_, statErr := os.Lstat(s.path(slot.name))
		if (isMissing(readErr) || readErr != nil && statErr != nil) && !s.isUntouched(slot.name) {
			return slot
		}
		slot.Release()
	}
}
