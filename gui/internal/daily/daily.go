// Package daily counts the days whose daily puzzle was solved.
package daily

import (
	"time"

	"pegsolitaire/gui/internal/store"
)

// Day is a date, at midnight in UTC.
type Day struct{ time.Time }

// On returns the day of a moment, where that is.
func On(t time.Time) Day { return Day{time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)} }

// Plus returns the day so many later.
func (d Day) Plus(days int) Day { return Day{d.AddDate(0, 0, days)} }

// String spells the date as 2026-12-30.
func (d Day) String() string { return d.Format(time.DateOnly) }

// Origin returns what ties a game to the day.
func (d Day) Origin() store.Origin { return store.Origin{Kind: store.Daily, ID: d.String()} }

// Calendar is the dailies that were played as dailies, as Store.Dailies gives them.
type Calendar map[string]string

// Stars returns the stars of a day's puzzle.
func (c Calendar) Stars(day Day, records map[string]store.Record) int {
	return records[c[day.String()]].Stars(0)
}

// Streak counts the solved days in a row up to today. Today's being unsolved so far does not break it.
func (c Calendar) Streak(records map[string]store.Record, today Day) (days int) {
	last := today
	if c.Stars(today, records) == 0 {
		last = today.Plus(-1)
	}
	for c.Stars(last.Plus(-days), records) > 0 {
		days++
	}
	return days
}

// Streak is the streak at a moment, as the stored calendar has it. The card of a daily's win names it.
func Streak(stored *store.Store, records map[string]store.Record, now time.Time) int {
	return Calendar(stored.Dailies()).Streak(records, On(now))
}
