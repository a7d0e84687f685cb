package daily

import (
	"testing"
	"time"

	"pegsolitaire/solver/generate"
)

func TestADailyIsKnownByItsDay(t *testing.T) {
	evening := time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	p, _ := generate.Daily(evening)
	if day, is := Of(p); !is || day != On(evening) {
		t.Errorf("%q is of %v", p.Name, day)
	}
}

func TestAStreakWaitsForTodayAndEndsAtAGap(t *testing.T) {
	today := On(time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC))
	stars := map[Day]int{today.Plus(-1): 1, today.Plus(-2): 3, today.Plus(-4): 1}
	before := Streak(stars, today)
	if stars[today] = 2; before != 2 || Streak(stars, today) != 3 || Streak(stars, today.Plus(2)) != 0 {
		t.Error(before, Streak(stars, today))
	}
}
