package play

import (
	"slices"
	"strconv"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Of the lines that begin alike, only the longest few get a row.
const linesShown = 3

type rowKind uint8

const (
	jumpRow    rowKind = iota
	remarkRow          // what is said of the jump above
	forkRow            // a line that parts from the one in play at the jump above
	attemptRow         // a line of another attempt
	moreRow
	attemptsHeading
)

// gameRow is a row of the list of the player's jumps.
type gameRow struct {
	kind   rowKind
	number int // of the jump, or of the lines that have no row
	line   model.Branch
	note   string
}

// gameRows lists the jumps of the line in play, each over the lines that part from it there, and then the other attempts.
func gameRows(jumps []remarks.Entry, attempt int, others []model.Branch) (rows []gameRow) {
	forks := map[int][]model.Branch{}
	var attempts []model.Branch
	for _, b := range others {
		if b.Attempt == attempt {
			forks[b.Shared] = append(forks[b.Shared], b)
		} else {
			attempts = append(attempts, b)
		}
	}
	for i, jump := range jumps {
		rows = append(rows, gameRow{number: i + 1})
		if note := jump.Note(); note != "" {
			rows = append(rows, gameRow{kind: remarkRow, number: i + 1, note: note})
		}
		rows = appendLines(rows, forkRow, forks[i])
	}
	if attempts != nil {
		rows = appendLines(append(rows, gameRow{kind: attemptsHeading}), attemptRow, attempts)
	}
	return rows
}

func appendLines(rows []gameRow, kind rowKind, lines []model.Branch) []gameRow {
	for len(lines) > 0 {
		alike := 1
		for alike < len(lines) && lines[alike].Jump == lines[0].Jump && lines[alike].Attempt == lines[0].Attempt {
			alike++
		}
		slices.SortStableFunc(lines[:alike], func(a, b model.Branch) int { return b.Length - a.Length })
		for _, b := range lines[:min(alike, linesShown)] {
			rows = append(rows, gameRow{kind: kind, line: b})
		}
		if alike > linesShown {
			rows = append(rows, gameRow{kind: moreRow, number: alike - linesShown})
		}
		lines = lines[alike:]
	}
	return rows
}

// jumpItem returns a jump's number, with what is known of the position after it.
// A position is called undecided only if the blame has been sought.
func jumpItem(v words.Voice, number int, blame coach.Blame, sought bool, startPegs int) controls.Item {
	item := controls.Item{Lead: strconv.Itoa(number), Trail: v.Count(startPegs - number)}
	switch {
	case number <= blame.LastWinnable:
		item.Badge = controls.Glad
	case blame.FirstLost >= 0 && number >= blame.FirstLost:
		item.Badge = controls.Sorry
	}
	switch {
	case number == blame.FirstLost && blame.Exact():
		item.Flagged = true
		item.Trail = i18n.T("lost the game")
	case number == blame.FirstLost && blame.LastWinnable >= 0:
		item.Flagged = true
		item.Trail = i18n.T("lost by here")
	case sought && number < blame.FirstLost && number > blame.LastWinnable && blame.LastWinnable >= 0:
		item.Trail = i18n.T("undecided")
	}
	return item
}

// aside returns a row that is not a jump of the line in play.
func (r gameRow) aside(v words.Voice, startPegs int) controls.Item {
	b := r.line
	item := controls.Item{Style: controls.Aside, Icon: controls.Fork, Trail: v.Ending(b.Outcome, startPegs-b.Length)}
	switch r.kind {
	case attemptsHeading:
		return controls.Item{Style: controls.Caption, Text: i18n.T("Other attempts")}
	case moreRow:
		return controls.Item{Style: controls.Aside, Dim: true, Text: i18n.N(r.number, "and %d more line", "and %d more lines")}
	case attemptRow:
		item.Text = i18n.T("No. %d, %s", b.Attempt+1, words.Jumps(b.Length))
	default:
		item.Text = i18n.T("or %s", v.Chain(b.Jump))
	}
	switch {
	case b.Outcome == model.Won || b.Prospect == model.Winnable:
		item.Badge = controls.Glad
	case b.Outcome != model.Playing || b.Prospect == model.Lost:
		item.Badge = controls.Sorry
	}
	return item
}
