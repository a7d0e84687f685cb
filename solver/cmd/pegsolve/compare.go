package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"pegsolitaire/solver"
)

type compareCommand struct {
	searchFlags
	Engines []solver.Method `enum:"${engines}" default:"${engines}" help:"The engines to run. Each gets the whole of the limits."`
	engineFlags
}

type comparedJSON struct {
	Engine solver.Method `json:"engine"`
	resultJSON
}

func (m *compareCommand) Run(c *console) error {
	if len(m.Engines) == 0 {
		return errors.New("--engines names no engine")
	}
	var rows []comparedJSON
	_, err := m.search(c, func(g game, limits solver.Limits) {
		for _, method := range m.Engines {
			rows = append(rows, comparedJSON{method, m.resultJSON(m.engine(method).Solve(c.ctx, g.rest(), limits), g.rest())})
			debug.FreeOSMemory() // one engine's garbage must not count against the next
		}
	})
	if err != nil {
		return err
	}
	if c.json {
		printJSON(c, rows)
	} else {
		c.table(func() {
			c.printf("ENGINE\tVERDICT\tTIME\tPOSITIONS\tMEMORY\tNOTE\n")
			for _, r := range rows {
				if r.Verdict == solver.Solved {
					r.Explanation = counted(r.Moves, "move")
				}
				c.printf("%s\t%s\t%s\t%s\t%v\t%s\n",
					r.Engine, r.Verdict, milliseconds(r.Seconds), grouped(r.Positions), byteSize(r.Memory), r.Explanation)
			}
		})
	}
	if slices.ContainsFunc(rows, func(r comparedJSON) bool { return r.Reason == solver.Stopped }) ||
		!slices.ContainsFunc(rows, func(r comparedJSON) bool { return r.Verdict != solver.Unknown }) {
		return statusUnknown
	}
	return nil
}

func milliseconds(seconds float64) string { return fmt.Sprintf("%.1f ms", 1000*seconds) }
