// Package store keeps what the player would hate to lose: games in progress,
// the editor's work, records, settings and their own boards.
//
// Every file is replaced atomically by one background goroutine. A damaged file
// is set aside, one from a newer version is left alone, and when the disk fails
// the store carries on from memory.
package store

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// DefaultDir returns the player's data folder.
func DefaultDir() (string, error) {
	if dir := os.Getenv("PEGSOLITAIRE_HOME"); dir != "" {
		return dir, nil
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
	Unwritable                // given once, however many writes fail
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
	// unwritten holds each file's latest content until it is on disk. Nil content deletes.
	unwritten  map[string]*content
	held       map[string]*flock.Flock
	leaving    map[string]bool // held files to unlock once written
	untouched  map[string]bool // files that must not be overwritten
	newRecords map[string]Record
	warned     bool
	lastStamp  time.Time

	wake chan struct{}
	done chan struct{}
}

type content struct {
	data  []byte
	stamp time.Time
}

func newStore(dir string, warn func(Warning)) *Store {
	return &Store{
		dir: dir, warn: warn, wake: make(chan struct{}, 1), done: make(chan struct{}),
		unwritten: map[string]*content{}, held: map[string]*flock.Flock{}, leaving: map[string]bool{},
		untouched: map[string]bool{}, newRecords: map[string]Record{},
	}
}

// Open starts a store in dir. warn may be called from any goroutine.
func Open(dir string, warn func(Warning)) *Store {
	s := newStore(dir, warn)
	go func() {
		defer close(s.done)
		for range s.wake {
			s.flush()
		}
	}()
	return s
}

// Close writes what is left and lets other windows have this one's games.
func (s *Store) Close() {
	close(s.wake)
	<-s.done
	s.flush()
	for _, lock := range s.held {
		_ = lock.Close() // the system drops the lock on exit in any case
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
func (s *Store) put(name string, data []byte) {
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
	s.unwritten[name], s.lastStamp = &content{data, stamp}, stamp
	s.nudge()
}

func (s *Store) flush() {
	s.lock.Lock()
	batch := maps.Clone(s.unwritten)
	s.lock.Unlock()
	for name, c := range batch {
		err := s.write(name, c)
		s.lock.Lock()
		if err == nil && s.unwritten[name] == c {
			delete(s.unwritten, name)
		}
		s.lock.Unlock()
		s.report(err)
	}
	s.report(s.flushRecords())
	s.lock.Lock()
	defer s.lock.Unlock()
	for name := range s.leaving {
		if s.unwritten[name] == nil {
			_ = s.held[name].Close() // as in Close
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
	if err := atomic.WriteFile(path, bytes.NewReader(c.data)); err != nil {
		return err
	}
	_ = os.Chtimes(path, c.stamp, c.stamp) // the system's own time is nearly as good
	return nil
}

func (s *Store) report(err error) {
	s.lock.Lock()
	first := err != nil && !s.warned
	s.warned = s.warned || first
	s.lock.Unlock()
	if first {
		s.warn(Warning{Unwritable, s.dir, err})
	}
}

// WriteFile replaces a file of the player's choosing, atomically, and through a link if it is one.
func WriteFile(path string, data []byte) error { return WriteStream(path, bytes.NewReader(data)) }

// WriteStream is WriteFile for content too large to hold.
func WriteStream(path string, content io.Reader) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, statErr := os.Stat(path)
	// Replacing a file needs only its folder's permission, so its own must be checked here.
	if statErr == nil && (info.Mode().Perm()&0o200 == 0 || !info.Mode().IsRegular()) {
		return errors.New("it is read-only, or not an ordinary file")
	}
	if err := atomic.WriteFile(path, content); err != nil {
		return err
	}
	if errors.Is(statErr, os.ErrNotExist) {
		_ = os.Chmod(path, 0o644) // it began as a private temporary file; some disks have no modes
	}
	return nil
}
