// Package remarks keeps what is said of a game's jumps. It does not import Fyne.
//
// A remark belongs to a jump as it is reached from the start. So it shows in every
// attempt, solution and line of a file that begins with the same jumps, and outlives each of them.
package remarks

import (
	"errors"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Entry is a jump that has words, or that leads to one that has.
type Entry struct {
	// After is the place, from 1, of the entry of the jump before. It is 0 for a first jump.
	After int        `json:"after"`
	Jump  model.Jump `json:"jump"`
	Text  string     `json:"text,omitempty"`
	// Filed is what Text was when the game's file was last read or written.
	Filed string `json:"filed,omitempty"`
	// Comment stands beside the jump in that file. It is shown, and never saved as a remark.
	Comment string `json:"comment,omitempty"`
}

// Note returns all that is shown beside the jump.
func (e Entry) Note() string { return pegfile.Note(e.Text, e.Comment) }

// Book is one game's remarks.
type Book struct {
	entries []Entry
	places  map[step]int
}

type step struct {
	after int
	jump  model.Jump
}

// Open returns the book of some entries that Check accepts.
func Open(entries []Entry) *Book {
	b := &Book{entries: slices.Clone(entries), places: map[step]int{}}
	for i, e := range entries {
		b.places[step{e.After, e.Jump}] = i + 1
	}
	return b
}

// Check reports an error unless every entry is a legal jump after an earlier one.
func Check(p model.Puzzle, entries []Entry) error {
	positions := []model.Position{p.Start}
	for _, e := range entries {
		if e.After < 0 || e.After >= len(positions) {
			return errors.New("a remark follows no jump")
		}
		pegs, err := p.Play(positions[e.After], e.Jump)
		if err != nil {
			return err
		}
		positions = append(positions, pegs)
	}
	return nil
}

// Entries returns a copy of the book, to be stored.
func (b *Book) Entries() []Entry { return slices.Clone(b.entries) }

// IsEmpty reports whether nothing was ever said.
func (b *Book) IsEmpty() bool { return len(b.entries) == 0 }

// trace returns the indexes of the entries of a line's jumps, as far as it has any.
func (b *Book) trace(jumps []model.Jump) (indexes []int) {
	place := 0
	for _, j := range jumps {
		place = b.places[step{place, j}]
		if place == 0 {
			break
		}
		indexes = append(indexes, place-1)
	}
	return indexes
}

// reach returns the entry of a line's last jump, and adds it if need be.
func (b *Book) reach(jumps []model.Jump) *Entry {
	place := 0
	for _, j := range jumps {
		next := step{place, j}
		if b.places[next] == 0 {
			b.entries = append(b.entries, Entry{After: place, Jump: j})
			b.places[next] = len(b.entries)
		}
		place = b.places[next]
	}
	return &b.entries[place-1]
}

// Along returns an entry for each jump of a line from the start.
func (b *Book) Along(jumps []model.Jump) []Entry {
	entries := make([]Entry, len(jumps))
	for i, index := range b.trace(jumps) {
		entries[i] = b.entries[index]
	}
	return entries
}

// Set replaces the remark on the last jump of a line. An empty text removes it.
func (b *Book) Set(jumps []model.Jump, text string) { b.reach(jumps).Text = model.PlainText(text) }

// Add puts a remark after the one that a line's last jump has, unless that says it already.
func (b *Book) Add(jumps []model.Jump, text string) {
	e := b.reach(jumps)
	e.Text = joined(e.Text, model.PlainText(text))
}

// Unfiled returns the line to each remark that has been typed or changed since the file was read or written.
func (b *Book) Unfiled() (lines [][]model.Jump) {
	for i, e := range b.entries {
		if e.Text == "" || e.Text == e.Filed {
			continue
		}
		var line []model.Jump
		for place := i + 1; place > 0; place = b.entries[place-1].After {
			line = append(line, b.entries[place-1].Jump)
		}
		slices.Reverse(line)
		lines = append(lines, line)
	}
	return lines
}
