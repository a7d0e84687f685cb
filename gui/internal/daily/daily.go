// Package daily knows a daily puzzle by its name, and counts the days solved.
package daily

import (
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Day is a date, at midnight in UTC.
type Day struct{ time.Time }

// On returns the day of a moment, where that is.
func On(t time.Time) Day { return Day{time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)} }

// Plus returns the day so many later.
func (d Day) Plus(days int) Day { return Day{d.AddDate(0, 0, days)} }

// Of returns the day of a daily puzzle. Its name is stored with its game, in every release and language alike.
func Of(p model.Puzzle) (Day, bool) {
	t, err := time.Parse("Daily puzzle "+time.DateOnly, p.Name)
	return Day{t}, err == nil
}

// Stars returns the stars of each daily puzzle among those played.
func Stars(played []model.Puzzle, records map[string]store.Record) map[Day]int {
	stars := map[Day]int{}
	for _, p := range played {
		if day, is := Of(p); is {
			stars[day] = max(stars[day], records[store.PuzzleKey(p)].Stars(0))
		}
	}
	return stars
}

// Streak counts the solved days in a row up to today. Today's being unsolved so far does not break it.
func Streak(stars map[Day]int, today Day) (days int) {
	if stars[today] == 0 {
		today = today.Plus(-1)
	}
	for stars[today.Plus(-days)] > 0 {
		days++
	}
	return days
}

// Varied returns a puzzle that was made from another. Made from a daily one, it must not pass for that.
func Varied(p model.Puzzle) model.Puzzle {
	if _, is := Of(p); is {
		p.Name += ", varied"
	}
	return p
}
