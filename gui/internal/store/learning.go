package store

import (
	"maps"
	"slices"
	"time"

	"pegsolitaire/model"
)

const learningFile = "learning.json"

// Course is the player's place in the courses, by lesson id.
type Course struct {
	Done []string `json:"done"`
	// Place is the lesson that was opened last, and Open is set while it is on the board.
	Place string `json:"place"`
	Open  bool   `json:"open"`
	// Round is the level of practice in that lesson, from 1 for the arrows, or zero for its first.
	Round int `json:"round,omitempty"`
}

// Memory is how well the courses have stuck.
type Memory struct {
	// Reviews is by course id. A course that was learned before there were reviews has none, and so is due.
	Reviews map[string]Review `json:"reviews,omitempty"`
	// Slips weighs the recent slips in each block.
	Slips map[string]int `json:"slips,omitempty"`
}

// Mistake is a position from which the player made a losing jump.
type Mistake struct {
	Puzzle model.Puzzle // starts at the position
	Jump   model.Jump
	Found  time.Time
	Review Review
	// Righted is set if it has been won without help. It then rests until its review is due.
	Righted bool
}

// NewMistake returns a mistake that has just been found.
func NewMistake(p model.Puzzle, j model.Jump, now time.Time) Mistake {
	return Mistake{Puzzle: p, Jump: j, Found: now, Review: FirstReview(now)}
}

type storedMistake struct {
	storedPuzzle
	Jump    model.Jump `json:"jump"`
	Found   time.Time  `json:"found"`
	Review  Review     `json:"review"`
	Righted bool       `json:"righted,omitempty"`
}

type learningDocument struct {
	versioned
	Course Course `json:"course"`
	Memory
	Mistakes map[string]storedMistake `json:"mistakes"` // by PuzzleKey
}

// Version 1 had no reviews, and every mistake was of the plain game.
func (*learningDocument) latest() int { return 2 }

func (d *learningDocument) check() error {
	for key, m := range d.Mistakes {
		if _, err := m.puzzle(); err != nil {
			return err
		}
		if d.Version == 1 {
			m.Review = FirstReview(m.Found)
			d.Mistakes[key] = m
		}
	}
	return nil
}

// Course reads the player's place in the courses.
func (s *Store) Course() Course { return s.learning.read().Course }

// SaveCourse queues the place for writing. Lessons that were done in other windows stay done.
func (s *Store) SaveCourse(c Course) {
	done := slices.Clone(c.Done)
	s.learning.change(func(d *learningDocument) {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.Course.Done, done))))
		d.Course = Course{all, c.Place, c.Open, c.Round}
	})
}

// Memory reads the reviews and the slips.
func (s *Store) Memory() Memory { return s.learning.read().Memory }

// SaveReview queues a course's next review for writing.
func (s *Store) SaveReview(course string, r Review) {
	s.learning.change(func(d *learningDocument) { d.Reviews = with(d.Reviews, course, r) })
}

// SaveSlips queues a block's slips for writing.
func (s *Store) SaveSlips(block string, slips int) {
	s.learning.change(func(d *learningDocument) {
		d.Slips = with(d.Slips, block, slips)
		if slips == 0 {
			delete(d.Slips, block)
		}
	})
}

// with sets a key of a map that may be nil.
func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}

// Mistakes returns the mistakes that have not been put right or have come back for review, the latest first.
func (s *Store) Mistakes(now time.Time) (mistakes []Mistake) {
	stored := s.learning.read().Mistakes
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		m := stored[key]
		if !m.Righted || m.Review.IsDue(now) {
			p, _ := m.puzzle() // it has been checked
			mistakes = append(mistakes, Mistake{p, m.Jump, m.Found, m.Review, m.Righted})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return b.Found.Compare(a.Found) })
	return mistakes
}

// AddMistake queues a mistake for writing.
func (s *Store) AddMistake(m Mistake) {
	m.Puzzle.About = ""
	stored := storedMistake{storePuzzle(m.Puzzle), m.Jump, m.Found, m.Review, m.Righted}
	s.learning.change(func(d *learningDocument) { d.Mistakes = with(d.Mistakes, PuzzleKey(m.Puzzle), stored) })
}

// RetriedMistake queues the result of a game, if its puzzle is one of the mistakes. One that is put
// right when it is due comes back later each time, and is dropped after the longest gap.
func (s *Store) RetriedMistake(p model.Puzzle, righted bool, now time.Time) {
	key := PuzzleKey(p)
	s.learning.change(func(d *learningDocument) {
		m, found := d.Mistakes[key]
		switch {
		case !found:
			return
		case !righted:
			m.Review = FirstReview(now)
		case m.Review.IsDue(now):
			m.Review = m.Review.Next(now)
		}
		m.Righted = righted
		d.Mistakes[key] = m
		if m.Review.Passed >= len(reviewDays) {
			delete(d.Mistakes, key)
		}
	})
}

// DropMistake queues the removal of the mistake at a puzzle's start, if there is one.
func (s *Store) DropMistake(p model.Puzzle) {
	s.learning.change(func(d *learningDocument) { delete(d.Mistakes, PuzzleKey(p)) })
}
