package store

import (
	"maps"

	"pegsolitaire/model"
)

const dailiesFile = "dailies.json"

type dailiesDocument struct {
	versioned
	Days map[string]string `json:"days"` // the PuzzleKey of each date
	// Gathered is set once the days have been taken from the games of version 1.1, which had no such file.
	Gathered bool `json:"gathered"`
}

func (*dailiesDocument) latest() int { return 1 }

func (*dailiesDocument) check() error { return nil }

func (d *dailiesDocument) add(days map[string]string) {
	if d.Days == nil {
		d.Days = map[string]string{}
	}
	maps.Copy(d.Days, days)
}

// Dailies returns the PuzzleKey of each date whose daily puzzle was played to its end.
func (s *Store) Dailies() map[string]string {
	s.gatherDailies()
	return s.dailies.read().Days
}

// AddDaily queues the note that a date's daily puzzle was played to its end.
func (s *Store) AddDaily(date string, p model.Puzzle) {
	day := map[string]string{date: PuzzleKey(p)}
	s.dailies.change(func(d *dailiesDocument) { d.add(day) })
}
