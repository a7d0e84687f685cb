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

func openPack(path string) (pack.Pack, error) {
	data, name, err := readPackInput(path)
	if err != nil {
		return pack.Pack{}, err
	}
	return pack.Parse(data, name)
}

// packEntries lists a pack's good puzzles, and names the bad ones on standard error.
func packEntries(path string) (entries []catalog.Entry, err error) {
	p, err := openPack(path)
	if err != nil {
		return nil, err
	}
	ignored := p.Ignored
	for _, each := range p.Puzzles {
		if each.Err != nil {
			complain(each.Err.Error())
			continue
		}
		doc := each.Document
		ignored = append(ignored, doc.Ignored...)
		entries = append(entries, catalog.Entry{ID: fmt.Sprintf("%s#%d", path, each.Number), Group: doc.Group, Difficulty: doc.Difficulty, Puzzle: doc.Puzzle})
	}
	if new(readingFlags).passOver(path, ignored); entries == nil {
		return nil, statusBadInput
	}
	return entries, nil
}

// cutPackID splits PACK#N, unless a file has that very name.
func cutPackID(source string) (path string, number int, found bool) {
	at := strings.LastIndexByte(source, '#')
	number, notANumber := strconv.Atoi(source[at+1:])
	if _, err := os.Stat(source); at <= 0 || notANumber != nil || !errors.Is(err, fs.ErrNotExist) {
		return "", 0, false
	}
	return source[:at], number, true
}

func packPuzzle(path string, n int) (pegfile.Document, error) {
	p, err := openPack(path)
	if err != nil {
		return pegfile.Document{}, err
	}
	if n < 1 || n > len(p.Puzzles) {
		return pegfile.Document{}, fmt.Errorf("%s has no puzzle %d: its puzzles are numbered from 1 to %d", path, n, len(p.Puzzles))
	}
	return p.Puzzles[n-1].Document, p.Puzzles[n-1].Err
}
