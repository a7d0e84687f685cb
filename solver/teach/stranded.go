package teach

import (
	"context"

	"pegsolitaire/model"
)

// stranded returns a finder of the pegs that no line of play touches, which searches up to so many positions.
func (c *lostCase) stranded(positions int) finder {
	return func(ctx context.Context, _ []model.Set) []Reason {
		// A peg that the finish keeps may be stranded without harm, unless it is the only one to keep.
		pegs := c.puzzle.Start.Set
		if c.formal || c.puzzle.Finish.Pegs() > 1 {
			pegs = pegs.Minus(c.puzzle.Finish.Holes)
		}
		holes, known := c.untouched(ctx, pegs, positions)
		if !known {
			holes = common(pegs, c.outOfReach())
		}
		if others := holes.Minus(c.puzzle.Finish.Holes); others.Len() > 0 {
			holes = others
		} else if holes.Len() == 0 {
			return nil
		}
		return []Reason{{Kind: Stranded, Holes: holes}}
	}
}

// untouched tries every line of play, and returns the watched pegs that none moves or takes.
func (c *lostCase) untouched(ctx context.Context, watched model.Set, positions int) (holes model.Set, known bool) {
	b := c.puzzle.Board
	seen, todo := map[model.Position]bool{}, []model.Position{c.puzzle.Start}
	for len(todo) > 0 && watched.Len() > 0 {
		if len(seen) > positions || ctx.Err() != nil {
			return model.Set{}, false
		}
		pegs := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, j := range b.Jumps(pegs) {
			watched = watched.Without(j.From).Without(b.Over(j))
			if after, _ := b.Play(pegs, j); !seen[after] {
				seen[after] = true
				todo = append(todo, after)
			}
		}
	}
	return watched, true
}

// outOfReach returns the holes that no jump could leave or cross even if jumps took no pegs away.
func (c *lostCase) outOfReach() model.Set {
	reached := c.puzzle.Start.Set
	idle := c.puzzle.Board.Holes()
	for before := (model.Set{}); reached != before; {
		before = reached
		for _, l := range c.board.Lines {
			if from, over := c.board.Holes[l.From], c.board.Holes[l.Over]; reached.Has(from) && reached.Has(over) {
				reached = reached.With(c.board.Holes[l.To])
				idle = idle.Without(from).Without(over)
			}
		}
	}
	return idle
}
