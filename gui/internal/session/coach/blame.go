package coach

import (
	"context"
	"slices"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Blame says where a game was lost, by the jumps played; -1 is not known. If the
// two are not neighbours, the positions between them are undecided.
type Blame struct{ LastWinnable, FirstLost int }

// Exact reports whether jump number FirstLost is known to be the one that lost.
func (b Blame) Exact() bool { return b.FirstLost > 0 && b.LastWinnable == b.FirstLost-1 }

func (b *Blame) learn(played int, v solver.Verdict) {
	if v == solver.Solved {
		b.LastWinnable = max(b.LastWinnable, played)
	} else if v == solver.Impossible && (b.FirstLost < 0 || played < b.FirstLost) {
		b.FirstLost = played
	}
}

// Blame returns what is known about the line in play, undone jumps included.
func (c *Coach) Blame() Blame {
	prospects := c.game.Prospects()
	b := Blame{LastWinnable: -1, FirstLost: slices.Index(prospects, model.Lost)}
	for b.LastWinnable+1 < len(prospects) && prospects[b.LastWinnable+1] == model.Winnable {
		b.LastWinnable++
	}
	return b
}

// BlameSearch returns work that judges the game's positions until the losing jump
// is found. The work returns the limit that left any of them undecided.
func (c *Coach) BlameSearch() func(*job.Job, solver.Limits) solver.Reason {
	engine := c.solver
	b := c.Blame()
	positions := c.game.Puzzle().Positions(c.game.Jumps())
	first := min(b.LastWinnable+1, len(positions))
	last := len(positions)
	if b.FirstLost >= 0 {
		last = max(first, min(last, b.FirstLost))
	}
	return func(j *job.Job, limits solver.Limits) solver.Reason {
		ctx, enough := context.WithCancel(j.Context())
		defer enough()
		results := engine.Judge(ctx, positions[first:last], limits, func(i int, r solver.Result) {
			j.Tell(func() { c.Learn(positions[first+i], r.Verdict) })
			b.learn(first+i, r.Verdict)
			if b.Exact() || b.LastWinnable == len(positions)-1 {
				enough()
			}
		})
		for _, r := range results {
			if r.Verdict == solver.Unknown {
				return r.Reason
			}
		}
		return ""
	}
}
