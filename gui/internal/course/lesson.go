package course

import (
	_ "embed" // for the lessons
	"fmt"
	"sync"

	"github.com/BurntSushi/toml"

	"pegsolitaire/gui/internal/session"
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
	guide, known := map[string]session.Guide{"arrows": session.Arrows, "block": session.BlockOnly, "memory": session.FromMemory}[string(text)]
	if *r = Round(guide); !known {
		return fmt.Errorf("%q is not a round", text)
	}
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
		if l.Number = i + 1; l.Chapter == "" {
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

// Puzzle returns the lesson's puzzle, with its catalogue id unless the lesson varies it.
func (l *Lesson) Puzzle() (p model.Puzzle, catalogID string) {
	entry, _ := catalog.Find(l.Catalog)
	if h, err := model.ParseHole(l.Vacancy); err == nil {
		return entry.Puzzle.Vacated(h), ""
	}
	return entry.Puzzle, entry.ID
}

// Span returns the bounds of the lesson's steps, in a plan of so many.
func (l *Lesson) Span(steps int) (first, end int) {
	if l.Steps == [2]int{} {
		return 0, steps
	}
	return min(l.Steps[0]-1, steps), min(l.Steps[1], steps)
}
