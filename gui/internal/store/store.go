// Package store keeps what the player would hate to lose: games in progress,
// the editor's work, records, settings and their own boards.
//
// Every file is replaced atomically by one background goroutine. A damaged file
// is set aside, one that is newer or cannot be read is left alone, and when the disk fails
// the store carries on from memory.
package store

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// DefaultDir returns the player's data folder.
func DefaultDir() (string, error) {
	if dir := os.Getenv("PEGSOLITAIRE_HOME"); dir != "" {
		return filepath.Abs(dir) // the working folder may change
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "PegSolitaire"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "pegsolitaire"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "pegsolitaire"), err
}

// Trouble is a kind of warning.
type Trouble uint8

// The troubles.
const (
	Damaged    Trouble = iota // the file was moved to Path
	Newer                     // the file at Path was left untouched
	Unreadable                // the system would not read Path, which was left untouched
	Unwritable
)

// Warning is something that the player should be told.
type Warning struct {
	Trouble Trouble
	Path    string
	Err     error
}

// Store is one window's use of the data folder. Its methods may be called from any goroutine.
type Store struct {
	dir  string
	warn func(Warning)

	lock sync.Mutex
	// unwritten holds each file's latest content until it is on disk.
	unwritten map[string]*content
	held      map[string]*flock.Flock
	leaving   map[string]bool // held files to unlock once written
	untouched map[string]bool // files that must not be overwritten
	records   shared[recordsDocument, *recordsDocument]
	settings  shared[Settings, *Settings]
	learning  shared[learningDocument, *learningDocument]
	warned    map[Warning]bool // without their errors
	lastStamp time.Time

	flushing sync.Mutex
	wake     chan struct{}
	done     chan struct{}
}

type content struct {
	data  func() []byte // nil deletes
	stamp time.Time
}

// newContent leaves the encoding to whoever first needs it, which is seldom the UI goroutine.
func newContent(build func() document, stamp time.Time) *content {
	if build == nil {
		return &content{stamp: stamp}
	}
	return &content{sync.OnceValue(func() []byte { return encode(build()) }), stamp}
}

func newStore(dir string, warn func(Warning)) *Store {
	s := &Store{
		dir: dir, warn: warn, wake: make(chan struct{}, 1), done: make(chan struct{}),
		unwritten: map[string]*content{}, held: map[string]*flock.Flock{}, leaving: map[string]bool{},
		untouched: map[string]bool{}, warned: map[Warning]bool{},
	}
	s.records.store, s.records.name = s, recordsFile
	s.settings.store, s.settings.name = s, settingsFile
	s.learning.store, s.learning.name = s, learningFile
	return s
}

// Open starts a store in dir. warn may be called from any goroutine.
func Open(dir string, warn func(Warning)) *Store {
	s := newStore(dir, warn)
	go func() {
		defer close(s.done)
		s.sweep()
		for range s.wake {
			s.Flush()
		}
	}()
	return s
}

// Close writes what is left and lets other windows have this one's games.
func (s *Store) Close() {
	close(s.wake)
	<-s.done
	s.Flush()
	for _, lock := range s.held {
		release(lock)
	}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

func (s *Store) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// put queues a file's content, or with nil its removal.
func (s *Store) put(name string, build func() document) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.untouched[name] {
		return
	}
	// File times say which game was played last, so no two may tie.
	stamp := time.Now()
	if next := s.lastStamp.Add(time.Microsecond); stamp.Before(next) {
		stamp = next
	}
	s.unwritten[name], s.lastStamp = newContent(build, stamp), stamp
	s.nudge()
}

// Flush writes all that is queued, and returns when it is on disk.
func (s *Store) Flush() {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.lock.Lock()
	batch := maps.Clone(s.unwritten)
	s.lock.Unlock()
	var failure error
	for name, c := range batch {
		err := s.write(name, c)
		s.lock.Lock()
		if err == nil && s.unwritten[name] == c {
			delete(s.unwritten, name)
		}
		s.lock.Unlock()
		failure = cmp.Or(failure, err)
	}
	failure = cmp.Or(failure, s.records.flush(), s.settings.flush(), s.learning.flush())
	s.report(Unwritable, s.dir, failure)
	s.lock.Lock()
	defer s.lock.Unlock()
	s.warned[Warning{Trouble: Unwritable, Path: s.dir}] = failure != nil // what failed stays queued, so without a failure all is on disk
	for name := range s.leaving {
		if s.unwritten[name] == nil {
			release(s.held[name])
			delete(s.held, name)
			delete(s.leaving, name)
		}
	}
}

func (s *Store) write(name string, c *content) error {
	path := s.path(name)
	if c.data == nil {
		if _, err := os.Lstat(path); err != nil {
			return nil //nolint:nilerr // there is nothing to remove
		}
		return os.Remove(path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// Only one window writes a file at a time, so the next write replaces a temporary file that a kill has left.
	if err := replace(path, path+savingSuffix, 0o600, bytes.NewReader(c.data()), func() error { return nil }); err != nil {
		return err
	}
	_ = os.Chtimes(path, c.stamp, c.stamp) // the system's own time is nearly as good
	return nil
}

// report passes on an error, if there is one. A failing disk is told of once, until it has worked again.
func (s *Store) report(trouble Trouble, path string, err error) {
	if err == nil {
		return
	}
	// One warning serves all that lies in a folder that cannot be read.
	for trouble == Unreadable && len(path) > len(filepath.Clean(s.dir)) {
		if _, above := os.ReadDir(filepath.Dir(path)); above == nil {
			break
		}
		path = filepath.Dir(path)
	}
	about := Warning{Trouble: trouble, Path: path}
	s.lock.Lock()
	told := s.warned[about]
	s.warned[about] = trouble == Unreadable || trouble == Unwritable
	s.lock.Unlock()
	if !told {
		s.warn(Warning{trouble, path, err})
	}
}

func release(lock *flock.Flock) { _ = lock.Close() } // the system drops the lock on exit in any case
