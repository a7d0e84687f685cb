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
	err := json.Unmarshal(data, &v)
	switch {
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

// queued returns a file's content that is still to be written, or nil.
func (s *Store) queued(name string) *content {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.unwritten[name]
}

// peek reads a file's latest content, written or not, and changes nothing.
func (s *Store) peek(name string) ([]byte, error) {
	c := s.queued(name)
	switch {
	case c == nil:
		return s.readFile(s.path(name))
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

// loading is how the reading of a file went.
type loading uint8

const (
	loaded    loading = iota
	absent            // there is no such file, or no longer
	leftAlone         // it cannot be used, and must not be overwritten
)

// load fills d, or deals with a file that it cannot use; d may then hold part of
// that file. Nothing is remembered of a failure, so the next reading tries again.
func (s *Store) load(name string, d document) loading {
	data, err := s.peek(name)
	if isMissing(err) {
		return absent
	}
	if err != nil {
		s.report(Unreadable, s.path(name), err)
		return leftAlone
	}
	err = decode(data, d)
	if err == nil {
		return loaded
	}
	if errors.Is(err, errNewer) {
		s.report(Newer, s.path(name), err)
		return leftAlone
	}
	aside := fmt.Sprintf("%s.damaged-%s", s.path(name), time.Now().Format("20060102-150405.000000"))
	renameErr := os.Rename(s.path(name), aside)
	switch {
	case renameErr == nil:
		s.report(Damaged, aside, err)
	case !isMissing(renameErr): // another reader may have set it aside first
		s.report(Damaged, s.path(name), err)
		return leftAlone
	}
	return absent
}
