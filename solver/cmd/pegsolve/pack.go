package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// readPackInput is readInput with a pack's larger limit on a file.
func readPackInput(path string) (data []byte, name string, err error) {
	if path == "-" {
		return readInput(path)
	}
	data, err = pack.Load(path)
	return data, path, err
}

// openPack reads a file of one board as show does, so that no command sees another puzzle in it.
func openPack(path string) (pack.Pack, error) {
	data, name, err := readPackInput(path)
	if err != nil {
		return pack.Pack{}, err
	}
	p, err := pack.Parse(data, name)
	if err == nil && len(p.Puzzles) == 1 && !pack.Is(data, name) {
		lone := &p.Puzzles[0]
		lone.Document, lone.Err = pegfile.Parse(data, name, pegfile.Options{})
		p.Ignored = nil
	}
	return p, err
}

// packEntries lists a pack's good puzzles, and names the bad ones on standard error.
func packEntries(path string) (entries []catalog.Entry, err error) {
	p, err := openPack(path)
	if err != nil {
		return nil, err
	}
	good, err := goodPuzzles(p, path)
	for _, each := range good {
		doc := each.Document
		id := fmt.Sprintf("%s#%d", path, each.Number)
		entries = append(entries, catalog.Entry{ID: id, Group: doc.Group, Difficulty: doc.Difficulty, Puzzle: doc.Puzzle})
	}
	return entries, err
}

func goodPuzzles(p pack.Pack, path string) (good []pack.Puzzle, err error) {
	ignored := p.Ignored
	for _, each := range p.Puzzles {
		if each.Err != nil {
			complain(each.Err.Error())
			continue
		}
		ignored = append(ignored, each.Document.Ignored...)
		good = append(good, each)
	}
	new(readingFlags).passOver(path, ignored)
	if good == nil {
		return nil, statusBadInput
	}
	return good, nil
}

// packError is a whole pack where one puzzle was wanted. It has the text, which standard input gives only once.
type packError struct {
	source, name string
	data         []byte
}

func (e *packError) Error() string {
	return fmt.Sprintf("%s is a pack: name one of its puzzles, such as %s#1", e.name, e.source)
}

// cutPackID splits PACK#N, unless a file has that very name.
func cutPackID(source string) (path string, number int, found bool) {
	at := strings.LastIndexByte(source, '#')
	number, notANumber := strconv.Atoi(source[at+1:])
	_, err := os.Stat(source)
	if at <= 0 || notANumber != nil || !errors.Is(err, fs.ErrNotExist) {
		return "", 0, false
	}
	return source[:at], number, true
}

func packPuzzle(path string, n int) (pegfile.Document, error) {
	p, err := openPack(path)
	if err != nil {
		return pegfile.Document{}, err
	}
	if len(p.Puzzles) == 1 && p.Puzzles[0].Err != nil {
		return pegfile.Document{}, p.Puzzles[0].Err // which may be why there is no other
	}
	if n < 1 || n > len(p.Puzzles) {
		return pegfile.Document{}, fmt.Errorf("%s has no puzzle %d: its puzzles are numbered from 1 to %d", path, n, len(p.Puzzles))
	}
	return p.Puzzles[n-1].Document, p.Puzzles[n-1].Err
}
