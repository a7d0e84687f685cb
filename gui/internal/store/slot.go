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

// fileStamp is what tells that a file has changed. One that is still to be written has no size.
type fileStamp struct {
	time time.Time
	size int64
}

// stamps returns a folder's files that begin with prefix, written or not.
func (s *Store) stamps(folder, prefix string) map[string]fileStamp {
	// Taken first: content leaves this map only after it has reached the folder.
	s.lock.Lock()
	unwritten := maps.Clone(s.unwritten)
	s.lock.Unlock()
	files := map[string]fileStamp{}
	for _, entry := range s.readDir(folder) {
		if !strings.HasPrefix(entry.Name(), prefix) || !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files[folder+"/"+entry.Name()] = fileStamp{info.ModTime(), info.Size()}
		}
	}
	for name, c := range unwritten {
		if c.data == nil {
			delete(files, name)
		} else if strings.HasPrefix(name, folder+"/"+prefix) {
			files[name] = fileStamp{time: c.stamp}
		}
	}
	return files
}

func latestFirst(files map[string]fileStamp) []string {
	return slices.SortedFunc(maps.Keys(files), func(a, b string) int {
		return cmp.Or(files[b].time.Compare(files[a].time), cmp.Compare(a, b))
	})
}

// list returns a folder's files that begin with prefix, the latest first.
func (s *Store) list(folder, prefix string) []string { return latestFirst(s.stamps(folder, prefix)) }

func numberedName(folder, key string, n int) string {
	return fmt.Sprintf("%s/%s-%d.json", folder, key, n)
}

// numbered returns the files of one key, the latest first. It tries their names,
// since a folder may hold thousands: a new file takes the lowest number that is free.
func (s *Store) numbered(folder, key string) []string {
	const widestGap = 8
	files := map[string]fileStamp{}
	highest := 0
	for n := 1; n <= highest+widestGap; n++ {
		name := numberedName(folder, key, n)
		if changed, exists := s.changedAt(name); exists {
			files[name] = fileStamp{time: changed}
			highest = n
		}
	}
	return latestFirst(files)
}

func (s *Store) changedAt(name string) (changed time.Time, exists bool) {
	if c := s.queued(name); c != nil {
		return c.stamp, c.data != nil
	}
	info, err := os.Lstat(s.path(name))
	if err != nil {
		return time.Time{}, false
	}
	return info.ModTime(), true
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
		slot := &Slot{s, name}
		d := new(D)
		if s.load(name, P(d)) == loaded {
			return slot, d
		}
		slot.Release()
	}
	return nil, nil
}

// claimNew claims a numbered file that does not exist yet.
func (s *Store) claimNew(folder, key string) *Slot {
	for n := 1; ; n++ {
		name := numberedName(folder, key, n)
		if s.inUse(name) || !s.claim(name) {
			continue
		}
		slot := &Slot{s, name}
		if _, exists := s.changedAt(name); !exists {
			return slot
		}
		slot.Release()
	}
}

// inUse reports whether this window has a file open.
func (s *Store) inUse(name string) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.held[name] != nil && !s.leaving[name]
}
