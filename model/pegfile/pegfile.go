// Package pegfile reads and writes .peg files, and reads the boards and move
// lists that people keep in text files, spreadsheets, source code and chat
// messages. A text with two fair readings is refused, never guessed at.
package pegfile

import (
	"errors"
	"path/filepath"
	"strings"

	"pegsolitaire/model"
)

// MaxSize is the size in bytes of the largest input that is read.
const MaxSize = 1 << 20

// ErrNoMoves is wrapped by ParseMoves when the text holds no move list at all.
var ErrNoMoves = errors.New("no moves found")

// Document is the content of a file: a puzzle and the jumps played on it.
type Document struct {
	Puzzle     model.Puzzle
	Jumps      []model.Jump // legal from Puzzle.Start
	Group      string       // the gallery group of a built-in puzzle
	Difficulty string
	Reading    *Reading // how the picture was understood; nil for .peg text
}

// Meaning is what a symbol in a picture stands for.
type Meaning uint8

// The meanings. EmptyFinish is an empty hole that holds a peg at the end.
const (
	Undecided Meaning = iota
	NoHole
	Empty
	Peg
	EmptyFinish
)

// Symbol is one kind of cell in a picture.
type Symbol struct {
	Text    string // "" is the blank cell
	Count   int
	Meaning Meaning
}

// Reading is how a picture was understood.
type Reading struct {
	Symbols []Symbol // in order of first appearance, the blank cell last
	Lattice model.Lattice
}

// Options are the player's choices, which settle what a text leaves open.
type Options struct {
	Meanings map[string]Meaning // by Symbol.Text; overrides any inference
	Lattice  *model.Lattice     // overrides inference and the file's key
}

// Parse reads a board in any known spelling. The name is for messages, and a
// .peg extension holds the text to the .peg format. Any error is an *Error.
func Parse(data []byte, name string, opts Options) (Document, error) {
	lines, err := decodeLines(data)
	if err != nil {
		return Document{}, err.in(name)
	}
	doc, err := parseLines(lines, strings.EqualFold(filepath.Ext(name), ".peg"), opts)
	if err != nil {
		return Document{}, err.in(name)
	}
	return doc, nil
}

func parseLines(lines []line, isPegFile bool, opts Options) (Document, *Error) {
	if game, found := findTatham(lines); found && !isPegFile {
		return game.document(opts)
	}
	keys, rest, err := splitKeys(lines, isPegFile)
	if err != nil {
		return Document{}, err
	}
	if isPegFile {
		return parseNative(keys, rest, opts)
	}
	if keys.present() && len(opts.Meanings) == 0 {
		// With a native picture, a fault in the keys or moves is final.
		if rows, err := nativeRows(unfenced(rest)); err == nil {
			return nativeDocument(keys, rows, opts)
		}
	}
	return parseForeign(keys, rest, opts)
}

// ParseMoves reads a move list and plays it from from.Start. Any error is an *Error.
func ParseMoves(data []byte, name string, from model.Puzzle) ([]model.Jump, error) {
	lines, err := decodeLines(data)
	if err != nil {
		return nil, err.in(name)
	}
	jumps, err := parseMoveLines(lines, from)
	if err != nil {
		return nil, err.in(name)
	}
	return jumps, nil
}

func parseMoveLines(lines []line, from model.Puzzle) ([]model.Jump, *Error) {
	saved, found := findTatham(lines)
	if !found {
		return readMoves(withoutBoard(lines), from)
	}
	doc, err := saved.document(Options{})
	if err != nil || len(doc.Jumps) == 0 {
		return nil, noMoves()
	}
	game := replay{puzzle: from, pegs: from.Start}
	for _, j := range doc.Jumps {
		if err := game.play(j, 0); err != nil {
			return nil, err
		}
	}
	return game.jumps, nil
}
