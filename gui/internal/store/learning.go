package store

import (
	"maps"
	"slices"
	"time"

	"pegsolitaire/model"
)

const learningFile = "learning.json"

// Course is the player's place in the course, by lesson id.
type Course struct {
	Done []string `json:"done"`
	// Place is the lesson that was opened last, and Open is set while it is on the board.
	Place string `json:"place"`
	Open  bool   `json:"open"`
	// Round is the level of practice in that lesson, from 1 for the arrows, or zero for its first.
	Round int `json:"round,omitempty"`
}

// Mistake is a position from which the player made a losing jump.
type Mistake struct {
	Puzzle model.Puzzle // starts at the position
	Jump   model.Jump
	Found  time.Time
}

type storedMistake struct {
	storedPuzzle
	Jump  model.Jump `json:"jump"`
	Found time.Time  `json:"found"`
}

type learningDocument struct {
	versioned
	Course   Course                   `json:"course"`
	Mistakes map[string]storedMistake `json:"mistakes"` // by PuzzleKey
}

// In version 1 every mistake was of the plain game.
func (*learningDocument) latest() int { return 2 }

func (d *learningDocument) check() error {
	for _, m := range d.Mistakes {
		if _, err := m.puzzle(); err != nil {
			return err
		}
	}
	return nil
}

// Course reads the player's place in the course.
func (s *Store) Course() Course { return s.learning.read().Course }

// SaveCourse queues the place for writing. Lessons that were done in other windows stay done.
func (s *Store) SaveCourse(c Course) {
	done := slices.Clone(c.Done)
	s.learning.change(func(d *learningDocument) {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.Course.Done, done))))
		d.Course = Course{all, c.Place, c.Open, c.Round}
	})
}

// Mistakes returns the mistakes that have not been put right, the latest first.
func (s *Store) Mistakes() (mistakes []Mistake) {
	stored := s.learning.read().Mistakes
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		p, _ := stored[key].puzzle() // it has been checked
		mistakes = append(mistakes, Mistake{p, stored[key].Jump, stored[key].Found})
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return b.Found.Compare(a.Found) })
	return mistakes
}

// AddMistake queues a mistake for writing.
func (s *Store) AddMistake(m Mistake) {
	m.Puzzle.About = ""
	s.learning.change(func(d *learningDocument) {
		if d.Mistakes == nil {
			d.Mistakes = map[string]storedMistake{}
		}
		d.Mistakes[PuzzleKey(m.Puzzle)] = storedMistake{storePuzzle(m.Puzzle), m.Jump, m.Found}
	})
}

// DropMistake queues the removal of the mistake at a puzzle's start, if there is one.
func (s *Store) DropMistake(p model.Puzzle) {
	s.learning.change(func(d *learningDocument) { delete(d.Mistakes, PuzzleKey(p)) })
}
