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

// replayRow is a row of a replay's list: a block's heading, some jumps, a remark on one of those, or the end.
type replayRow struct {
	start  int // how many jumps come before it
	number int // zero for none
	step   *teach.Step
	jumps  []model.Jump // as they are seen
	note   string
}

// replayRows lists a replay's jumps, singly or as moves. Under blocks, the numbers are the blocks'.
func replayRows(r *session.Replay, v session.View, byMoves, byBlocks bool) (rows []replayRow) {
	start := 0
	said := r.Remarks()
	list := func(jumps []model.Jump) {
		runs := slices.Collect(slices.Chunk(v.Jumps(jumps), 1))
		if byMoves {
			runs = model.Moves(v.Jumps(jumps))
		}
		for i, run := range runs {
			row := replayRow{start: start, jumps: run}
			if !byBlocks {
				row.number = i + 1
			}
			rows = append(rows, row)
			for range run {
				if note := said[start].Note(); note != "" {
					rows = append(rows, replayRow{start: start, note: note})
				}
				start++
			}
		}
	}
	if byBlocks {
		for i := range r.Steps {
			rows = append(rows, replayRow{start: start, number: i + 1, step: &r.Steps[i]})
			list(r.Jumps[start:][:len(r.Steps[i].Jumps)])
		}
	} else {
		list(r.Jumps)
	}
	return append(rows, replayRow{start: start})
}

func (row replayRow) item(r *session.Replay, v words.Voice) controls.Item {
	item := controls.Item{Dim: row.start > r.Played}
	if row.number > 0 {
		item.Lead = strconv.Itoa(row.number)
	}
	switch {
	case row.note != "":
		return remarkItem(row.note, item.Dim)
	case row.step != nil:
		return controls.Item{Style: controls.Title, Lead: item.Lead, Text: v.Step(*row.step)}
	case row.jumps == nil:
		item.Text = i18n.T("The end")
		item.Trail = v.Count(r.End().Len())
	default:
		item.Text = words.Chain(r.Puzzle.Labels(), row.jumps...)
	}
	return item
}
