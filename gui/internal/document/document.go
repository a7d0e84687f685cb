// Package document is the file behind a game: its path, its text as it was
// read, and what Save would change in it. It does not import Fyne.
//
// Save never writes only what the game knows. It revises the file's own text,
// and keeps every line of play in it that the player has not deleted.
package document

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Document is a .peg text as this window last read or wrote it. The zero value is no file at all.
type Document struct {
	// File has no path if there is no file that Save may write.
	File store.GameFile

	// text is nil if the file has since changed or gone, and held is what it says.
	text []byte
	held pegfile.Document
}

// Game is what is to be saved.
type Game struct {
	Tree *model.Tree
	// Solution is one more line from the start, which may be empty.
	Solution []model.Jump
	// Remarks have read the document. Without them, its own stay as they are.
	Remarks *remarks.Book
}

// Opened returns the document of a text that was read from path, or pasted if that is empty.
// Only a .peg file gets a path, since saving over a spreadsheet or a chat log would destroy it.
func Opened(parsed pegfile.Document, path string, text []byte) Document {
	d := Document{held: parsed}
	if parsed.Reading != nil {
		return d
	}
	if strings.EqualFold(filepath.Ext(path), ".peg") {
		d.File.File = store.FileOf(path, text)
	}
	if _, err := pegfile.Parse(text, "text.peg", pegfile.Options{}); err == nil {
		d.text = text
	}
	return d
}

// Reopen returns the document of a stored game of p.
func Reopen(file store.GameFile, p model.Puzzle) Document {
	d := Document{File: file}
	if file.Path == "" {
		return d
	}
	if current, samePuzzle := d.Reread(p); samePuzzle && current.File == file {
		return current
	}
	return d
}

// Reread returns the document as it now is on disk, and whether that still holds p.
func (d Document) Reread(p model.Puzzle) (current Document, samePuzzle bool) {
	text, err := pegfile.Load(d.File.Path)
	if err != nil {
		return d, false
	}
	held, err := pegfile.Parse(text, d.File.Path, pegfile.Options{})
	if err != nil || store.PuzzleKey(held.Puzzle) != store.PuzzleKey(p) {
		return d, false
	}
	file := store.GameFile{File: store.FileOf(d.File.Path, text), Since: d.File.Since}
	return Document{file, text, held}, true
}

// IsAt reports whether path leads to the document's file.
func (d Document) IsAt(path string) bool {
	own, ownErr := os.Stat(d.File.Path)
	other, otherErr := os.Stat(path)
	return ownErr == nil && otherErr == nil && os.SameFile(own, other)
}

// Others returns the lines that the text holds beside its moves.
func (d Document) Others() (lines [][]model.Jump) {
	for _, line := range d.held.Others {
		lines = append(lines, line.Jumps)
	}
	return lines
}

// Lines returns the text's moves, and then its other lines.
func (d Document) Lines() [][]model.Jump { return slices.Insert(d.Others(), 0, d.held.Jumps) }

// Remarked returns the same lines with their remarks and comments.
func (d Document) Remarked() []pegfile.Line { return d.held.Lines() }

// Display returns how the text shows its board.
func (d Document) Display() model.Display { return d.held.Puzzle.Display }

// Holds reports whether a line is one of the text's.
func (d Document) Holds(jumps []model.Jump) bool {
	return slices.ContainsFunc(d.Lines(), func(line []model.Jump) bool { return slices.Equal(line, jumps) })
}

// Changed reports whether saving the game would change what the text says.
func (d Document) Changed(g Game) bool {
	return d.LinesChanged(g) || g.Tree.Puzzle().Display != d.held.Puzzle.Display
}

// LinesChanged is Changed for the lines of play alone.
func (d Document) LinesChanged(g Game) bool {
	if d.File.Path != "" && d.text == nil {
		return true
	}
	moves, others := d.merged(g)
	same := func(a, b pegfile.Line) bool {
		return slices.Equal(a.Jumps, b.Jumps) && maps.Equal(a.Remarks, b.Remarks)
	}
	return !slices.EqualFunc(slices.Insert(others, 0, moves), d.held.Lines(), same)
}

// Save writes the game to the document's file, or gives store.ErrChanged if that is no longer as it was read.
func (d Document) Save(stored *store.Store, g Game) (Document, error) {
	if d.text == nil {
		d = Reopen(d.File, g.Tree.Puzzle()) // its drive may have been away
	}
	// A file whose text is not known may hold anything.
	if _, err := os.Stat(d.File.Path); err == nil && d.text == nil {
		return d, store.ErrChanged
	}
	saved, err := d.revised(d.File.Path, g)
	if err != nil {
		return d, err
	}
	if onDisk, _ := pegfile.Load(d.File.Path); bytes.Equal(onDisk, saved.text) {
		return saved, nil
	}
	return saved, stored.Update(d.File.File, saved.text)
}

// SaveAs writes the game to path, whatever that holds.
func (d Document) SaveAs(stored *store.Store, path string, g Game) (Document, error) {
	saved, err := d.revised(path, g)
	if err != nil {
		return d, err
	}
	return saved, stored.Overwrite(path, bytes.NewReader(saved.text))
}

// revised returns the document that saving the game at path gives.
func (d Document) revised(path string, g Game) (Document, error) {
	doc := d.held
	if d.text == nil {
		doc.Puzzle = g.Tree.Puzzle()
	}
	doc.Puzzle.Display = g.Tree.Puzzle().Display
	moves, others := d.merged(g)
	doc.Jumps = moves.Jumps
	doc.Remarks = moves.Remarks
	doc.Others = others
	text := pegfile.Revise(d.text, doc)
	// A game of thousands of lines may be past the limits, and must not replace a file that can be read.
	held, err := pegfile.Parse(text, path, pegfile.Options{})
	since, _ := g.Tree.Attempt()
	if d.File.Path != "" || d.text != nil {
		since = min(since, d.File.Since)
	}
	return Document{store.GameFile{File: store.FileOf(path, text), Since: since}, text, held}, err
}
