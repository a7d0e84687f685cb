package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"time"
)

// versioned is embedded in every document.
type versioned struct {
	Version int `json:"version"`
}

func (v *versioned) stamp(version int) { v.Version = version }

// document is a pointer to what a file holds.
type document interface {
	// latest returns the version that is written. A release that changes a file's
	// meaning raises it, and must still read the samples in testdata.
	latest() int
	stamp(version int)
	// check migrates an older version, and rejects content that parses but makes no sense.
	check() error
}

func encode(d document) []byte {
	d.stamp(d.latest())
	data, err := json.Marshal(d)
	if err != nil {
		panic(err) // documents hold nothing that JSON cannot spell
	}
	return append(data, '\n')
}

var errNewer = errors.New("it was written by a newer version")

func decode(data []byte, d document) error {
	var v versioned
	switch err := json.Unmarshal(data, &v); {
	case err != nil:
		return err
	case v.Version > d.latest():
		return errNewer
	case v.Version < 1:
		return errors.New("it has no version")
	}
	if err := json.Unmarshal(data, d); err != nil {
		return err
	}
	return d.check()
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// peek reads a file's latest content, written or not, and changes nothing.
func (s *Store) peek(name string) ([]byte, error) {
	s.lock.Lock()
	c := s.unwritten[name]
	s.lock.Unlock()
	switch {
	case c == nil:
		return os.ReadFile(s.path(name))
	case c.data == nil:
		return nil, fs.ErrNotExist
	}
	return c.data(), nil
}

// glance fills d and reports true if a file can be used, and does nothing about one that cannot.
func (s *Store) glance(name string, d document) bool {
	data, err := s.peek(name)
	return err == nil && decode(data, d) == nil
}

// load fills d and reports true, or deals with a file that it cannot use. After
// false, d may hold part of that file.
func (s *Store) load(name string, d document) bool {
	data, err := s.peek(name)
	if isMissing(err) || s.isUntouched(name) {
		return false
	}
	trouble := Unreadable
	if err == nil {
		if trouble, err = Damaged, decode(data, d); err == nil {
			return true
		}
	}
	aside := fmt.Sprintf("%s.damaged-%s", s.path(name), time.Now().Format("20060102-150405.000000"))
	if errors.Is(err, errNewer) {
		trouble = Newer
	} else if trouble == Damaged && os.Rename(s.path(name), aside) == nil {
		s.report(Damaged, aside, err)
		return false
	}
	s.lock.Lock()
	s.untouched[name] = true
	s.lock.Unlock()
	s.report(trouble, s.path(name), err)
	return false
}

func (s *Store) isUntouched(name string) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.untouched[name]
}
