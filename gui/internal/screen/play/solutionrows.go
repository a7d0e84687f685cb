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
	jumps  []model.Jump // as they are seen
}

// solutionRows lists a replay's jumps, singly or as moves, and for a plan under its steps.
func solutionRows(r *session.Replay, v session.View, grouped bool) (rows []solutionRow) {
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
		list(v.Jumps(r.Jumps))
		return append(rows, solutionRow{start: start})
	}
	for i := range r.Steps {
		rows = append(rows, solutionRow{start: start, number: r.Skipped + i + 1, step: &r.Steps[i]})
		list(v.Jumps(r.Jumps[start:][:len(r.Steps[i].Jumps)]))
	}
	return append(rows, solutionRow{start: start})
}

func (row solutionRow) item(r *session.Replay, v words.Voice) controls.Item {
	item := controls.Item{Text: i18n.T("The end"), Trail: v.Count(r.Puzzle.Start.Len() - row.start - len(row.jumps)), Dim: row.start > r.Played}
	switch {
	case row.step != nil:
		return controls.Item{Style: controls.Title, Lead: strconv.Itoa(row.number), Text: v.Step(*row.step)}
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
