package store

import (
	"cmp"
	"maps"
)

const recordsFile = "records.json"

// Best is the lowest figure reached. A zero Value is no figure.
type Best struct {
	Value  int64 `json:"value"`
	Helped bool  `json:"helped"`
}

// or returns the better of two figures.
func (b Best) or(other Best) Best {
	if b.Value == 0 || other.Value != 0 && (other.Value < b.Value || other.Value == b.Value && b.Helped) {
		return other
	}
	return b
}

// orUnaided is or, but any figure reached without help beats one reached with it.
func (b Best) orUnaided(other Best) Best {
	switch {
	case b.Value == 0 || other.Value == 0 || b.Helped == other.Helped:
		return b.or(other)
	case b.Helped:
		return other
	}
	return b
}

// Record is a player's best on one puzzle. Moves and Milliseconds come from wins alone.
type Record struct {
	Pegs         Best `json:"pegs"`
	Moves        Best `json:"moves"`
	Milliseconds Best `json:"milliseconds"`
	// Par is the fewest moves, where they were proved here and not given with the puzzle.
	Par int `json:"par,omitempty"`
}

// Solved reports whether the puzzle was ever won.
func (r Record) Solved() bool { return r.Moves.Value > 0 }

// Stars is one for a win, two for one without help, and three if that took no more moves than par.
func (r Record) Stars(par int) int {
	switch {
	case !r.Solved():
		return 0
	case r.Moves.Helped:
		return 1
	case r.Moves.Value > int64(cmp.Or(par, r.Par)):
		return 2
	}
	return 3
}

// Merged returns the best of two records.
func (r Record) Merged(other Record) Record {
	return Record{
		Pegs:         r.Pegs.or(other.Pegs),
		Moves:        r.Moves.orUnaided(other.Moves),
		Milliseconds: r.Milliseconds.orUnaided(other.Milliseconds),
		Par:          max(r.Par, other.Par),
	}
}

type recordsDocument struct {
	versioned
	Records map[string]Record `json:"records"` // by PuzzleKey
}

func (*recordsDocument) latest() int { return 1 }

func (*recordsDocument) check() error { return nil }

// Records returns every record, by PuzzleKey.
func (s *Store) Records() map[string]Record {
	records := map[string]Record{}
	maps.Copy(records, s.records.read().Records)
	return records
}

// AddRecord queues a result to be merged into the records.
func (s *Store) AddRecord(key string, r Record) {
	s.records.change(func(d *recordsDocument) {
		if d.Records == nil {
			d.Records = map[string]Record{}
		}
		d.Records[key] = d.Records[key].Merged(r)
	})
}
