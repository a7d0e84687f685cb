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
	"github.com/rogpeppe/go-internal/robustio"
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
	leaving   map[string]bool  // held files to unlock once written
	warned    map[Warning]bool // without their errors
	lastStamp time.Time
	failure   error // of the last flush
	closed    bool

	records     shared[recordsDocument, *recordsDocument]
	settings    shared[Settings, *Settings]
	learning    shared[learningDocument, *learningDocument]
	last        shared[lastDocument, *lastDocument]
	dailies     shared[dailiesDocument, *dailiesDocument]
	sharedFiles []sharedFile

	summaries     summaries
	gatherDailies func()
	readFile      func(path string) ([]byte, error)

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
		warned:   map[Warning]bool{},
		readFile: robustio.ReadFile, // on Windows a read fails while the file is being replaced
	}
	s.records.open(s, recordsFile)
	s.settings.open(s, settingsFile)
	s.learning.open(s, learningFile)
	s.last.open(s, lastFile)
	s.dailies.open(s, dailiesFile)
	s.gatherDailies = sync.OnceFunc(s.gatherOldDailies)
	return s
}

// Open starts a store in dir. warn may be called from any goroutine.
func Open(dir string, warn func(Warning)) *Store {
	s := newStore(dir, warn)
	s.convertOldTexts()
	go func() {
		defer close(s.done)
		s.sweep()
		s.gatherDailies()
		for range s.wake {
			s.Flush()
		}
	}()
	return s
}

// Close writes what is left and lets other windows have this one's games.
func (s *Store) Close() {
	s.lock.Lock()
	s.closed = true
	s.lock.Unlock()
	close(s.wake)
	<-s.done
	s.Flush()
	for _, lock := range s.held {
		release(lock)
	}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// nudge wakes the writer. The lock must be held.
func (s *Store) nudge() {
	if s.closed {
		return
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// put queues a file's content, or with nil its removal.
func (s *Store) put(name string, build func() document) {
	s.lock.Lock()
	defer s.lock.Unlock()
	// Lists are in order of the files' times, so no two may tie.
	stamp := time.Now()
	if next := s.lastStamp.Add(time.Microsecond); stamp.Before(next) {
		stamp = next
	}
	s.unwritten[name] = newContent(build, stamp)
	s.lastStamp = stamp
	s.nudge()
}

// Flush writes all that is queued, and returns when it is on disk.
func (s *Store) Flush() {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.lock.Lock()
	batch := maps.Clone(s.unwritten)
	s.lock.Unlock()
	failure := s.writeAll(batch, func(c *content) bool { return c.data != nil })
	// A game that moves leaves its old file only once it is in the new one.
	if failure == nil {
		failure = s.writeAll(batch, func(c *content) bool { return c.data == nil })
	}
	for _, file := range s.sharedFiles {
		failure = cmp.Or(failure, file.flush())
	}
	s.report(Unwritable, s.dir, failure)
	s.lock.Lock()
	defer s.lock.Unlock()
	s.failure = failure // what failed stays queued, so without a failure all is on disk
	s.warned[Warning{Trouble: Unwritable, Path: s.dir}] = failure != nil
	for name := range s.leaving {
		if s.unwritten[name] == nil {
			release(s.held[name])
			delete(s.held, name)
			delete(s.leaving, name)
		}
	}
}

// Unwritten flushes, and returns why some of the player's work is still not on disk, or nil if all is.
func (s *Store) Unwritten() error {
	s.Flush()
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.failure
}

func (s *Store) writeAll(batch map[string]*content, wanted func(*content) bool) (failure error) {
	for name, c := range batch {
		if !wanted(c) {
			continue
		}
		err := s.write(name, c)
		s.lock.Lock()
		if err == nil && s.unwritten[name] == c {
			delete(s.unwritten, name)
		}
		s.lock.Unlock()
		failure = cmp.Or(failure, err)
	}
	return failure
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

// report passes on an error, if there is one. Each trouble is told of once, and a failing disk again after it has worked.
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
	s.warned[about] = true
	s.lock.Unlock()
	if !told {
		s.warn(Warning{trouble, path, err})
	}
}

func release(lock *flock.Flock) { _ = lock.Close() } // the system drops the lock on exit in any case
