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

// formatVersion is written in every file. A release that changes a file's
// meaning raises it, and must still read the samples in testdata.
const formatVersion = 1

// versioned is embedded in every document.
type versioned struct {
	Version int `json:"version"`
}

func (v *versioned) stamp() { v.Version = formatVersion }

// document is a pointer to what a file holds.
type document interface {
	stamp()
	// check rejects content that parses but makes no sense.
	check() error
}

func encode(d document) []byte {
	d.stamp()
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
	case v.Version > formatVersion:
		return errNewer
	case v.Version < 1:
		return errors.New("it has no version")
	}
	if err := json.Unmarshal(data, d); err != nil {
		return err
	}
	return d.check()
}

// peek reads a file's latest content, written or not, and changes nothing.
func (s *Store) peek(name string) ([]byte, error) {
	s.lock.Lock()
	c := s.unwritten[name]
	s.lock.Unlock()
	switch {
	case c == nil:
		data, err := os.ReadFile(s.path(name))
		if errors.Is(err, syscall.ENOTDIR) {
			err = fs.ErrNotExist
		}
		return data, err
	case c.data == nil:
		return nil, fs.ErrNotExist
	}
	return c.data, nil
}

// load fills d and reports true, or deals with a file that it cannot use. After
// false, d may hold part of that file.
func (s *Store) load(name string, d document) bool {
	data, err := s.peek(name)
	if errors.Is(err, fs.ErrNotExist) || s.isUntouched(name) {
		return false
	}
	if err == nil {
		err = decode(data, d)
	}
	if err == nil {
		return true
	}
	warning := Warning{Newer, s.path(name), err}
	if !errors.Is(err, errNewer) {
		warning.Trouble = Damaged
		aside := fmt.Sprintf("%s.damaged-%s", s.path(name), time.Now().Format("20060102-150405.000000"))
		if os.Rename(s.path(name), aside) == nil {
			s.warn(Warning{Damaged, aside, err})
			return false
		}
	}
	s.lock.Lock()
	s.untouched[name] = true
	s.lock.Unlock()
	s.warn(warning)
	return false
}

func (s *Store) isUntouched(name string) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.untouched[name]
}
