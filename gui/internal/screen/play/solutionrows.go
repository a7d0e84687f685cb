package play

import (
	"slices"
	"strconv"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// solutionRow is a row of the Solution tab: a step's heading, some jumps, or the end.
type solutionRow struct {
	start  int // how many jumps come before it
	number int
	step   *teach.Step
	jumps  []model.Jump
}

// solutionRows lists a replay's jumps, singly or as moves, and for a plan under its steps.
func solutionRows(r *session.Replay, grouped bool) (rows []solutionRow) {
	start, number := 0, 0
	list := func(jumps []model.Jump) {
		runs := slices.Collect(slices.Chunk(jumps, 1))
		if grouped {
			runs = model.Moves(jumps)
		}
		for _, run := range runs {
			number++
			rows, start = append(rows, solutionRow{start: start, number: number, jumps: run}), start+len(run)
		}
	}
	if r.Source != session.FromPlan {
		list(r.Jumps)
		return append(rows, solutionRow{start: start})
	}
	for i := range r.Steps {
		rows = append(rows, solutionRow{start: start, number: r.Skipped + i + 1, step: &r.Steps[i]})
		list(r.Jumps[start:][:len(r.Steps[i].Jumps)])
	}
	return append(rows, solutionRow{start: start})
}

func (row solutionRow) item(r *session.Replay) controls.Item {
	item := controls.Item{Text: i18n.T("The end"), Trail: words.Pegs(r.Puzzle.Start.Len() - row.start - len(row.jumps)), Dim: row.start > r.Played}
	switch {
	case row.step != nil:
		return controls.Item{Style: controls.Title, Lead: strconv.Itoa(row.number), Text: words.Teach.Step(r.Puzzle.Board, *row.step)}
	case row.jumps == nil:
		return item
	case r.Source != session.FromPlan: // in a plan, the numbers are the steps'
		item.Lead = strconv.Itoa(row.number)
	}
	if item.Text = words.Chain(row.jumps...); len(row.jumps) >= 5 {
		item.Trail = ""
	}
	return item
}
