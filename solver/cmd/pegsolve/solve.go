package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// engineFlags are the engines' own settings.
type engineFlags struct {
	Memo     bool   `group:"Engines" default:"true" negatable:"" help:"Let dfs remember lost positions."`
	Symmetry bool   `group:"Engines" default:"true" negatable:"" help:"Let dfs treat mirror images as one."`
	Z3       string `group:"Engines" name:"z3" env:"PEGSOLVE_Z3" placeholder:"PATH" help:"The z3 program for smt, if it is not on PATH."`
}

func (f *engineFlags) engine(method solver.Method) solver.Engine {
	return solver.Engine{Method: method, NoMemo: !f.Memo, NoSymmetry: !f.Symmetry, Z3: f.Z3}
}

type solveCommand struct {
	searchFlags
	Shortest bool          `help:"Find the fewest moves, and prove it."`
	Steps    bool          `help:"Draw the board after each jump."`
	Engine   solver.Method `enum:"auto,dfs,bfs,backward,bidirectional,smt" default:"auto" help:"One of ${enum}."`
	engineFlags
}

type resultJSON struct {
	Verdict     solver.Verdict `json:"verdict"`
	Reason      solver.Reason  `json:"reason"`
	Explanation string         `json:"explanation"`
	Jumps       []model.Jump   `json:"jumps"`
	Moves       int            `json:"moves"`
	Optimal     bool           `json:"optimal"`
	LowerBound  int            `json:"lower_bound"`
	Positions   uint64         `json:"positions"`
	Seconds     float64        `json:"seconds"`
	Memory      int64          `json:"memory"`
}

func (f *limitFlags) resultJSON(r solver.Result, p model.Puzzle) resultJSON {
	return resultJSON{
		r.Verdict, r.Reason, f.explain(r, p), append([]model.Jump{}, r.Jumps...), r.Moves(),
		r.Optimal, r.LowerBound, r.Positions, r.Elapsed.Seconds(), r.Memory,
	}
}

func (s *solveCommand) Run(c *console) error {
	if s.Shortest && s.Engine != solver.Auto {
		return errors.New("--shortest works only with --engine auto")
	}
	var r solver.Result
	g, err := s.search(c, func(g game, limits solver.Limits) {
		if s.Shortest {
			r = solver.New(g.puzzle).Shortest(c.ctx, g.pegs, limits)
		} else {
			r = s.engine(s.Engine).Solve(c.ctx, g.rest(), limits)
		}
	})
	if err != nil {
		return err
	}
	switch {
	case c.json:
		printJSON(c, s.resultJSON(r, g.rest()))
	case r.Verdict == solver.Solved:
		s.printSolution(c, r, g.rest())
	case r.Err != nil:
		c.printf("unknown: the engine failed\n")
	default:
		c.printf("%s: %s\n", r.Verdict, s.explain(r, g.rest()))
	}
	if r.Err != nil {
		complain(r.Err.Error())
	}
	return verdictStatus(r.Verdict)
}

func (s *solveCommand) printSolution(c *console, r solver.Result, p model.Puzzle) {
	c.printf("solved: %s in %s", counted(len(r.Jumps), "jump"), counted(r.Moves(), "move"))
	if s.Shortest && r.Optimal {
		c.printf(", the fewest possible")
	} else if s.Shortest {
		c.printf("; at least %d are needed, and %s", r.LowerBound, s.explain(r, p))
	}
	c.printf("\n%s\n", chains(r.Jumps))
	if !s.Steps {
		return
	}
	c.printf("\nStart\n%s", draw(p.Board, p.Start))
	pegs := p.Start
	for i, j := range r.Jumps {
		pegs, _ = p.Play(pegs, j) // the solver has replayed them all
		c.printf("\n%d. %v\n%s", i+1, j, draw(p.Board, pegs))
	}
}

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
				if c.printf("%v\t%s", hint.Jump, words[hint.Verdict]); hint.Reason != "" {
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

type compareCommand struct {
	searchFlags
	Engines []solver.Method `enum:"auto,dfs,bfs,backward,bidirectional,smt" default:"auto,dfs,bfs,backward,bidirectional,smt" help:"The engines to run. Each gets the whole of the limits."`
	engineFlags
}

type comparedJSON struct {
	Engine solver.Method `json:"engine"`
	resultJSON
}

func (m *compareCommand) Run(c *console) error {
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
				c.printf("%s\t%s\t%s\t%s\t%v\t%s\n", r.Engine, r.Verdict, milliseconds(r.Seconds), grouped(r.Positions), byteSize(r.Memory), r.Explanation)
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
