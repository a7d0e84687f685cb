package daily

import (
	"testing"
	"time"

	"pegsolitaire/gui/internal/store"
)

func TestADayIsTheDateWhereThePlayerIs(t *testing.T) {
	evening := time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	if got := On(evening).Origin(); got != (store.Origin{Kind: store.Daily, ID: "2026-03-01"}) {
		t.Error(got)
	}
}

func TestAStreakWaitsForTodayAndEndsAtAGap(t *testing.T) {
	records := map[string]store.Record{"won": {Moves: store.Best{Value: 5}}, "stuck": {Pegs: store.Best{Value: 3}}}
	today := On(time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC))
	dates := map[string]string{"2026-02-28": "won", "2026-02-27": "won", "2026-02-26": "stuck", "2026-02-25": "won"}
	want := func(day Day, days int) {
		t.Helper()
		if got := calendarOf(dates).Streak(records, day); got != days {
			t.Errorf("on %v the streak is %d, want %d", day, got, days)
		}
	}
	want(today, 2)
	dates["2026-03-01"] = "won"
	want(today, 3)
	want(today.Plus(2), 0)
}
