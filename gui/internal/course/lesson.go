package course

import (
	_ "embed" // for the lessons
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"

	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver/teach"
)

//go:embed lessons.toml
var source string

// Lesson is one idea, on one puzzle. lessons.toml describes the fields.
type Lesson struct {
	ID, Chapter, Title, Text string
	Catalog                  string `toml:"puzzle"`
	Vacancy                  string
	Rounds                   []Round
	Steps                    [2]int
	Shape                    teach.Shape
	Lost                     bool
	// Number counts the lessons from 1.
	Number int `toml:"-"`
}

// Round is a guide, as lessons.toml names it.
type Round session.Guide

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Round) UnmarshalText(text []byte) error {
	guides := map[string]session.Guide{"arrows": session.Arrows, "block": session.BlockOnly, "memory": session.FromMemory}
	guide, known := guides[string(text)]
	if !known {
		return fmt.Errorf("%q is not a round", text)
	}
	*r = Round(guide)
	return nil
}

// Lessons returns the course, in order.
func Lessons() []*Lesson { return lessons() }

var lessons = sync.OnceValue(func() []*Lesson {
	var file struct{ Lesson []*Lesson }
	if _, err := toml.Decode(source, &file); err != nil {
		panic(err) // the text is embedded, and a test reads it
	}
	for i, l := range file.Lesson {
		l.Number = i + 1
		if l.Chapter == "" {
			l.Chapter = file.Lesson[i-1].Chapter
		}
	}
	return file.Lesson
})

// Next returns the lesson after this one, or nil.
func (l *Lesson) Next() *Lesson {
	if l.Number == len(Lessons()) {
		return nil
	}
	return Lessons()[l.Number]
}

// Puzzle returns the lesson's puzzle, which is a built-in one unless the lesson varies it.
func (l *Lesson) Puzzle() (model.Puzzle, store.Origin) {
	entry, _ := catalog.Find(l.Catalog)
	if h, err := model.ParseHole(l.Vacancy); err == nil {
		return entry.Puzzle.Vacated(h), store.Origin{}
	}
	return entry.Puzzle, store.FromCatalog(entry.ID)
}

// Span returns the bounds of the lesson's steps, in a plan of so many.
func (l *Lesson) Span(steps int) (first, end int) {
	if l.Steps == [2]int{} {
		return 0, steps
	}
	return min(l.Steps[0]-1, steps), min(l.Steps[1], steps)
}
