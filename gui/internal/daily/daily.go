// Package daily counts the days whose daily puzzle was solved.
package daily

import (
	"sync"
	"sync/atomic"
	"time"

	"pegsolitaire/gui/internal/store"
)

// Day is a date, at midnight in UTC.
type Day struct{ time.Time }

// On returns the day of a moment, where that is.
func On(t time.Time) Day { return Day{time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)} }

// Plus returns the day so many later.
func (d Day) Plus(days int) Day { return Day{d.AddDate(0, 0, days)} }

// Origin returns what ties a game to the day.
func (d Day) Origin() store.Origin {
	return store.Origin{Kind: store.Daily, ID: d.Format(time.DateOnly)}
}

// number counts days, and is quick to step through.
func (d Day) number() int64 { return d.Unix() / int64(24*time.Hour/time.Second) }

// Calendar is the dailies that were played as dailies. The zero value has none.
type Calendar struct {
	keys map[int64]string // of each day's record, by the day's number
}

func calendarOf(keysByDate map[string]string) Calendar {
	c := Calendar{make(map[int64]string, len(keysByDate))}
	for date, key := range keysByDate {
		if day, err := time.Parse(time.DateOnly, date); err == nil {
			c.keys[On(day).number()] = key
		}
	}
	return c
}

// Stars returns the stars of a day's puzzle.
func (c Calendar) Stars(day Day, records map[string]store.Record) int {
	return records[c.keys[day.number()]].Stars(0)
}

// Streak counts the solved days in a row up to today. Today's being unsolved so far does not break it.
func (c Calendar) Streak(records map[string]store.Record, today Day) (days int) {
	day := today.number()
	if c.Stars(today, records) == 0 {
		day--
	}
	for ; records[c.keys[day]].Solved(); day-- {
		days++
	}
	return days
}

// Log keeps the stored calendar at hand. Like the records, it follows this window's
// games and not those of another. Its methods may be called from any goroutine.
type Log struct {
	store *store.Store
	read  atomic.Pointer[func() Calendar]
}

// NewLog returns a log that reads nothing until it is asked.
func NewLog(stored *store.Store) *Log {
	l := &Log{store: stored}
	l.forget()
	return l
}

func (l *Log) forget() {
	read := sync.OnceValue(func() Calendar { return calendarOf(l.store.Dailies()) })
	l.read.Store(&read)
}

// Hear is to be told of every change to the game on the board, by that game's origin.
func (l *Log) Hear(from store.Origin) {
	if from.Kind == store.Daily {
		l.forget()
	}
}

// Calendar returns the dailies that were played. For a data folder of version 1.1 the first call is slow, and work for a job.
func (l *Log) Calendar() Calendar { return (*l.read.Load())() }

// Streak is the streak at a moment. The card of a daily's win names it.
func (l *Log) Streak(records map[string]store.Record, now time.Time) int {
	return l.Calendar().Streak(records, On(now))
}
