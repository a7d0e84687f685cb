package store

import (
	"maps"
	"time"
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
}

// Solved reports whether the puzzle was ever won.
func (r Record) Solved() bool { return r.Moves.Value > 0 }

// Merged returns the best of two records.
func (r Record) Merged(other Record) Record {
	return Record{r.Pegs.or(other.Pegs), r.Moves.orUnaided(other.Moves), r.Milliseconds.orUnaided(other.Milliseconds)}
}

type recordsDocument struct {
	versioned
	Records map[string]Record `json:"records"` // by PuzzleKey
}

func (*recordsDocument) check() error { return nil }

// Records returns every record, by PuzzleKey.
func (s *Store) Records() map[string]Record {
	// Taken first: a record leaves this map only after it has reached the file.
	s.lock.Lock()
	records := maps.Clone(s.newRecords)
	s.lock.Unlock()
	var d recordsDocument
	if s.load(recordsFile, &d) {
		for key, r := range d.Records {
			records[key] = r.Merged(records[key])
		}
	}
	return records
}

// AddRecord queues a result to be merged into the records.
func (s *Store) AddRecord(key string, r Record) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.newRecords[key] = s.newRecords[key].Merged(r)
	s.nudge()
}

// flushRecords merges under a lock, since all windows share the one file.
func (s *Store) flushRecords() error {
	s.lock.Lock()
	batch := maps.Clone(s.newRecords)
	s.lock.Unlock()
	if len(batch) == 0 {
		return nil
	}
	lock, err := s.newLock(recordsFile)
	if err != nil {
		return err
	}
	if lock.Lock() == nil { // a disk without locks still gets its records
		defer lock.Close() //nolint:errcheck // the system drops the lock on exit in any case
	}
	records := s.Records()
	if s.isUntouched(recordsFile) {
		return nil
	}
	if err := s.write(recordsFile, &content{encode(&recordsDocument{Records: records}), time.Now()}); err != nil {
		return err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	maps.DeleteFunc(s.newRecords, func(key string, r Record) bool { return batch[key] == r })
	return nil
}
