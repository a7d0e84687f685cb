package main

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

type hintsCommand struct{ searchFlags }

type hintJSON struct {
	Jump    model.Jump     `json:"jump"`
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason"`
}

func (h *hintsCommand) Run(c *console) error {
	hints := []hintJSON{}
	g, err := h.search(c, func(g game, limits solver.Limits) {
		for _, hint := range solver.New(g.puzzle).Hints(c.ctx, g.pegs, limits, nil) {
			hints = append(hints, hintJSON{hint.Jump, hint.Verdict, hint.Reason})
		}
	})
	if err != nil {
		return err
	}
	words := map[solver.Verdict]string{solver.Solved: "wins", solver.Impossible: "loses", solver.Unknown: "unknown"}
	switch {
	case c.json:
		printJSON(c, hints)
	case len(hints) == 0:
		c.printf("no jumps: the game is over (%v)\n", g.puzzle.Outcome(g.pegs))
	default:
		c.table(func() {
			for _, hint := range hints {
				c.printf("%s\t%s", g.puzzle.Labels().Jump(hint.Jump), words[hint.Verdict])
				if hint.Reason != "" {
					c.printf(" (%s)", hint.Reason)
				}
				c.printf("\n")
			}
		})
	}
	if slices.ContainsFunc(hints, func(h hintJSON) bool { return h.Verdict == solver.Unknown }) {
		return statusUnknown
	}
	return nil
}
