package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"pegsolitaire/solver"
)

type countCommand struct {
	searchFlags
	All bool `help:"Also walk every reachable position, and count all games."`
}

type countJSON struct {
	Solutions string   `json:"solutions"`
	Winning   string   `json:"winning"`
	Games     string   `json:"games,omitempty"`
	Positions string   `json:"positions,omitempty"`
	Chance    *float64 `json:"chance,omitempty"`
}

// uncountedJSON has none of countJSON's fields, so that no script takes it for a total.
type uncountedJSON struct {
	Verdict     solver.Verdict `json:"verdict"`
	Reason      solver.Reason  `json:"reason"`
	Explanation string         `json:"explanation"`
}

func (n *countCommand) Run(c *console) error {
	if n.All && n.Timeout == nil {
		n.Timeout = new(duration(time.Minute)) // there are far more reachable positions than winning ones
	}
	var census solver.Census
	var failure error
	g, err := n.search(c, func(g game, limits solver.Limits) {
		s := solver.New(g.puzzle)
		count := s.Count
		if n.All {
			count = s.CountAll
		}
		census, failure = count(c.ctx, g.pegs, limits)
	})
	if err != nil {
		return err
	}
	if limit, ok := errors.AsType[*solver.LimitError](failure); ok {
		why := n.explain(solver.Result{Reason: limit.Reason, Err: limit}, g.rest())
		if c.json {
			printJSON(c, uncountedJSON{solver.Unknown, limit.Reason, why})
		}
		complain("the count did not finish: " + why)
		return statusUnknown
	}
	if c.json {
		out := countJSON{Solutions: census.Solutions.String(), Winning: strconv.FormatUint(census.WinningPositions(), 10)}
		if n.All {
			out.Games = census.Games().String()
			out.Positions = strconv.FormatUint(census.ReachablePositions(), 10)
			out.Chance = &census.Chance
		}
		printJSON(c, out)
		return nil
	}
	c.table(func() {
		c.printf("solutions\t%s\nwinning positions\t%s\n", grouped(census.Solutions), grouped(census.WinningPositions()))
		if n.All {
			c.printf("games\t%s\nreachable positions\t%s\n", grouped(census.Games()), grouped(census.ReachablePositions()))
			c.printf("chance that random jumps win\t%s\n", odds(census.Chance))
		}
	})
	return nil
}

func odds(chance float64) string {
	if chance == 0 || chance > 0.1 || chance < 1e-18 {
		return fmt.Sprintf("%.4g", chance)
	}
	return fmt.Sprintf("%.4g (1 in %s)", chance, grouped(uint64(1/chance+0.5)))
}
