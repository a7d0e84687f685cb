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

// Syllabus is one course: the lessons that lead to clearing one board unaided. lessons.toml describes the fields.
type Syllabus struct {
	ID, Title string
	Numbers   bool
	Meeting   []int
	Lessons   []*Lesson `toml:"lesson"`
}

// Lesson is one idea, on one puzzle.
type Lesson struct {
	ID, Chapter, Title, Text string
	Catalog                  string `toml:"puzzle"`
	Vacancy                  int
	Rounds                   []Round
	Steps                    [2]int
	Shape                    teach.Shape
	Lost, Whole              bool
	FromMeeting              bool `toml:"from-meeting"`
	// Number counts the lessons of its Syllabus from 1.
	Number   int       `toml:"-"`
	Syllabus *Syllabus `toml:"-"`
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

// Syllabuses returns the courses, the one for a beginner first.
func Syllabuses() []*Syllabus { return syllabuses() }

var syllabuses = sync.OnceValue(func() []*Syllabus {
	var file struct{ Course []*Syllabus }
	if _, err := toml.Decode(source, &file); err != nil {
		panic(err) // the text is embedded, and a test reads it
	}
	for _, s := range file.Course {
		for i, l := range s.Lessons {
			l.Number = i + 1
			l.Syllabus = s
		}
	}
	return file.Course
})

// Lessons returns the lessons of every course, in order.
func Lessons() (all []*Lesson) {
	for _, s := range Syllabuses() {
		all = append(all, s.Lessons...)
	}
	return all
}

// Goal returns the last lesson, which is passed only without help.
func (s *Syllabus) Goal() *Lesson { return s.Lessons[len(s.Lessons)-1] }

// IsGoal reports whether passing the lesson finishes its course.
func (l *Lesson) IsGoal() bool { return l == l.Syllabus.Goal() }

// Beside returns the lesson of the same course that is so many further on, or the nearest to that.
func (l *Lesson) Beside(by int) *Lesson {
	lessons := l.Syllabus.Lessons
	return lessons[max(0, min(l.Number-1+by, len(lessons)-1))]
}

// Puzzle returns the lesson's puzzle, which is a built-in one unless the lesson varies it.
func (l *Lesson) Puzzle() (model.Puzzle, store.Origin) {
	entry, _ := catalog.Find(l.Catalog)
	p := entry.Puzzle
	origin := store.FromCatalog(entry.ID)
	if l.Vacancy > 0 {
		vacancy, _ := p.Board.Numbered(l.Vacancy)
		p = p.Vacated(vacancy)
		origin = store.Origin{}
	}
	p.Display.Numbers = l.Syllabus.Numbers
	return p, origin
}

// Span returns the bounds of the lesson's steps in its plan.
func (l *Lesson) Span(p Plan) (first, end int) {
	switch {
	case l.FromMeeting:
		return p.Opening, len(p.Steps)
	case l.Steps == [2]int{}:
		return 0, len(p.Steps)
	}
	return min(l.Steps[0]-1, len(p.Steps)), min(l.Steps[1], len(p.Steps))
}
