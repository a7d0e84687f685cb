package store

import "time"

// reviewDays are the gaps after which something that was learned comes back.
var reviewDays = [...]int{1, 3, 7, 21, 60}

// Review is when something that was learned comes back. The zero value is due at once.
type Review struct {
	// Passed counts the reviews in a row without a slip.
	Passed int `json:"passed"`
	// Due is a day on the player's calendar, as 2026-12-30.
	Due string `json:"due"`
}

func reviewAfter(passed int, now time.Time) Review {
	days := reviewDays[max(0, min(passed, len(reviewDays)-1))]
	return Review{passed, now.AddDate(0, 0, days).Format(time.DateOnly)}
}

// FirstReview is the review of something that has just been learned, or has slipped.
func FirstReview(now time.Time) Review { return reviewAfter(0, now) }

// Next is the review that follows a clean one.
func (r Review) Next(now time.Time) Review { return reviewAfter(r.Passed+1, now) }

// DaysAway counts the days until it is due, which is zero or less from then on.
func (r Review) DaysAway(now time.Time) int {
	due, err := time.Parse(time.DateOnly, r.Due)
	if err != nil {
		return 0
	}
	year, month, day := now.Date()
	return int(due.Sub(time.Date(year, month, day, 0, 0, 0, 0, time.UTC)).Hours() / 24)
}

// IsDue reports whether its day has come.
func (r Review) IsDue(now time.Time) bool { return r.DaysAway(now) <= 0 }
