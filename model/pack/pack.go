// Package pack reads and writes packs: .peg texts in one file, with a line of
// dashes between them. A first part with no picture names the pack.
package pack

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Extension ends the name of a pack's file.
const Extension = ".pegs"

// MaxPuzzles is the most puzzles that a pack can hold.
const MaxPuzzles = 5000

// maxSize has room for MaxPuzzles of the largest board.
const maxSize = 8 << 20

// Pack is the content of a file of puzzles.
type Pack struct {
	Name, About string
	Puzzles     []Puzzle
	Ignored     []pegfile.IgnoredLine // the lines outside the puzzles that were passed over
}

// Puzzle is one part of a pack. Every line number counts in the whole file.
type Puzzle struct {
	Number   int // from 1
	Line     int // its first that is not blank
	Document pegfile.Document
	Err      error // a *pegfile.Error, with its Puzzle set
}

// Load reads a file that may be a pack. It stops just past the limit on size,
// and refuses a larger file. Any error is a *pegfile.Error.
func Load(path string) ([]byte, error) {
	file, err := os.Open(path) //nolint:gosec // The player chooses the file.
	var data []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		data, err = io.ReadAll(io.LimitReader(file, maxSize+1))
	}
	switch {
	case err != nil:
		return pegfile.Load(path) // which has the words for each way to fail
	case len(data) > maxSize:
		return nil, tooLarge(path)
	}
	return data, nil
}

func tooLarge(name string) error {
	return pegfile.Refuse(pegfile.PackTooLarge, name, 0, maxSize>>20)
}

// Is reports whether a text is meant as a pack: by its name, or by being
// plainly several .peg texts. One board with rules drawn across it is not.
func Is(data []byte, name string) bool {
	if strings.EqualFold(filepath.Ext(name), Extension) {
		return true
	}
	if len(data) > maxSize {
		return false
	}
	text, _ := decode(data, name) // what is not text has no parts
	parts, _ := split(text)
	if repeatsAKey(parts) {
		return true
	}
	boards := 0
	for i := 0; i < len(parts) && boards < 2; i++ {
		doc, err := parts[i].read(name)
		if _, rows := doc.Puzzle.Board.Size(); err == nil && (rows > 1 || doc.Puzzle.Board.Lattice() == model.Drawn) {
			boards++
		}
	}
	if boards < 2 {
		return false
	}
	_, err := pegfile.Parse(data, name, pegfile.Options{})
	return err != nil
}

// repeatsAKey holds if two parts give a key that one board has only once.
func repeatsAKey(parts []part) bool {
	firstIn := map[string]int{}
	for i, p := range parts {
		for _, line := range p.lines() {
			switch key := keyOf(line); key {
			case "format", "name", "about", "lattice", "finish":
				if first, seen := firstIn[key]; seen && first != i {
					return true
				}
				firstIn[key] = i
			}
		}
	}
	return false
}

// Parse reads a pack. The name is for messages. A bad puzzle has its own Err,
// and the rest still load. Any error is a *pegfile.Error.
func Parse(data []byte, name string) (Pack, error) {
	if len(data) > maxSize {
		return Pack{}, tooLarge(name)
	}
	text, err := decode(data, name)
	if err != nil {
		return Pack{}, err
	}
	parts, outside := split(text)
	p := Pack{Ignored: outside}
	if len(parts) > 0 && !parts[0].hasPicture() {
		err = p.readHeading(parts[0], name)
		if err != nil {
			return Pack{}, err
		}
		parts = parts[1:]
	}
	switch {
	case len(parts) == 0:
		return Pack{}, pegfile.Refuse(pegfile.PackEmpty, name, 0)
	case len(parts) > MaxPuzzles:
		return Pack{}, pegfile.Refuse(pegfile.PackTooLong, name, parts[MaxPuzzles].line, MaxPuzzles)
	}
	p.Puzzles = make([]Puzzle, len(parts))
	for i, part := range parts {
		puzzle := &p.Puzzles[i]
		puzzle.Number = i + 1
		puzzle.Line = part.line
		puzzle.Document, puzzle.Err = part.read(name)
		if refused, is := errors.AsType[*pegfile.Error](puzzle.Err); is {
			refused.Puzzle = puzzle.Number
		}
	}
	return p, nil
}

// readHeading has pegfile read the heading's keys, over a picture of one peg.
func (p *Pack) readHeading(heading part, name string) error {
	var keys strings.Builder
	for number, line := range heading.lines() {
		switch key := keyOf(line); {
		case key == "format" || key == "name" || key == "about":
			keys.WriteString(line)
		case !isRemark(line):
			p.Ignored = append(p.Ignored, pegfile.IgnoredLine{Line: number, Text: model.PlainText(line)})
		}
		keys.WriteByte('\n')
	}
	doc, err := part{heading.line, keys.String() + "o"}.read(name)
	p.Name, p.About = doc.Puzzle.Name, doc.Puzzle.About
	return err
}

// Format writes a pack, which Parse reads back. It leaves out the bad puzzles.
func Format(p Pack) []byte {
	peg, _ := model.ParseGrid(model.Square, "o", "any") // a fixed, valid grid
	peg.Name, peg.About = p.Name, p.About
	heading, _, _ := strings.Cut(string(pegfile.Format(pegfile.Document{Puzzle: peg})), "\nlattice:")
	text := append([]byte(heading), '\n')
	for _, puzzle := range p.Puzzles {
		if puzzle.Err == nil {
			text = append(append(text, "---\n"...), pegfile.Format(puzzle.Document)...)
		}
	}
	return text
}
