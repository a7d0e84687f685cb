package words

import (
	"strconv"
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session/score"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Stars counts stars.
func Stars(n int) string { return i18n.N(n, "%d star", "%d stars") }

// Par compares a win's moves with par, if that is known.
func Par(par score.Par, moves int) string {
	switch {
	case par.Moves == 0:
		return ""
	case par.Proved && moves == par.Moves:
		return i18n.T("Nobody can do it in fewer moves. That is called par.")
	case par.Proved:
		return i18n.T("The fewest moves that can win, called par, are %d.", par.Moves)
	case moves < par.Moves:
		return i18n.T("That beats the best known, which was %d!", par.Moves)
	}
	return i18n.T("The best known is %d.", par.Moves)
}

// Rank names the rank of a game that has ended. Only a win makes a Master.
func Rank(outcome model.Outcome, pegs int) string {
	switch {
	case outcome == model.Won:
		return i18n.T("Master")
	case pegs <= 2:
		return i18n.T("Sharp eye")
	case pegs == 3:
		return i18n.T("Steady hand")
	}
	return i18n.T("Warming up")
}

// Best gives a solved puzzle's fewest moves and best time.
func Best(r store.Record) string {
	if r.Milliseconds.Value == 0 {
		return Moves(int(r.Moves.Value))
	}
	return Joined(Moves(int(r.Moves.Value)), Clock(time.Duration(r.Milliseconds.Value)*time.Millisecond))
}

// Weekdays abbreviates the days, from Monday.
func Weekdays() []string {
	return []string{i18n.T("Mon"), i18n.T("Tue"), i18n.T("Wed"), i18n.T("Thu"), i18n.T("Fri"), i18n.T("Sat"), i18n.T("Sun")}
}

// Month names a month, with its year.
func Month(t time.Time) string {
	year := strconv.Itoa(t.Year()) // not to be grouped
	return [...]string{
		i18n.T("January %s", year), i18n.T("February %s", year), i18n.T("March %s", year), i18n.T("April %s", year),
		i18n.T("May %s", year), i18n.T("June %s", year), i18n.T("July %s", year), i18n.T("August %s", year),
		i18n.T("September %s", year), i18n.T("October %s", year), i18n.T("November %s", year), i18n.T("December %s", year),
	}[t.Month()-1]
}

// Clipped shortens a player's text to so many characters.
func Clipped(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
