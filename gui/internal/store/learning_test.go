package store

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pegsolitaire/model"
)

func day(date string) time.Time { return must(time.Parse(time.DateOnly, date)).Add(23 * time.Hour) }

func TestLearningOpensInEachVersion(t *testing.T) {
	visitSamples(t, "v1", func(s *Store) {
		s.SaveSlips("a block", 1) // so that it is also written back
		m := s.Mistakes(day("2026-12-25"))
		if fmt.Sprint(s.Course()) != "{[finish jump] three true 0}" || len(m) != 1 || m[0].Jump.String() != "c1-a1" {
			t.Fatalf("version 1: %v, %v", s.Course(), m)
		}
		if m[0].Review != (Review{0, "2026-12-26"}) {
			t.Errorf("version 1: the review is %v", m[0].Review)
		}
	})
	visitSamples(t, "v2", func(s *Store) {
		want := "{[jump three] six true 2} {map[english:{2 2027-01-06}] map[english c1 c2 d1 d2 e1 e2:3]}"
		if got := fmt.Sprint(s.Course(), s.Memory()); got != want {
			t.Errorf("version 2: %s", got)
		}
		if len(s.Mistakes(day("2026-12-28"))) != 1 || len(s.Mistakes(day("2026-12-29"))) != 2 {
			t.Error("version 2: the mistake does not come back on its day")
		}
	})
}

func TestAMistakeComesBackLaterEachTimeAndSoonerAfterASlip(t *testing.T) {
	visit(t.TempDir(), func(s *Store) {
		now := day("2026-12-30")
		p := english()
		s.AddMistake(NewMistake(p, model.Jump{}, now))
		s.RetriedMistake(p, true, now)
		var gaps []int
		for _, righted := range []bool{true, true, false, true, true, true, true, true} {
			due := func(m Mistake) bool { return m.Review.IsDue(now) }
			gap := 0
			for ; gap < 100 && !slices.ContainsFunc(s.Mistakes(now), due); gap++ {
				now = now.AddDate(0, 0, 1)
			}
			gaps = append(gaps, gap)
			s.RetriedMistake(p, righted, now)
		}
		if !slices.Equal(gaps, []int{1, 3, 7, 1, 3, 7, 21, 60}) || s.Mistakes(now.AddDate(9, 0, 0)) != nil {
			t.Errorf("the gaps are %v", gaps)
		}
	})
}
