package main

import (
	"context"
	"errors"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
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
	Plan       bool          `xor:"goal" help:"Find a solution in few steps, to learn by heart."`
	Shortest   bool          `xor:"goal" help:"Find the fewest moves, and prove it."`
	FewestPegs bool          `xor:"goal" help:"Find the line that leaves the fewest pegs, anywhere."`
	Why        bool          `help:"If the game is lost, give reasons that can be checked by eye."`
	Steps      bool          `help:"Draw the board after each jump, or each step of a plan."`
	Engine     solver.Method `enum:"${engines}" default:"auto" help:"One of ${enum}."`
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

// solveJSON has each of its own fields only with the flag that asks for it.
type solveJSON struct {
	resultJSON
	Plan []stepJSON   `json:"plan,omitzero"`
	Why  []reasonJSON `json:"why,omitzero"`
	Trap []string     `json:"trap,omitempty"`
	Pegs *int         `json:"pegs,omitzero"`
}

// answer is all that solve has found.
type answer struct {
	solver.Result
	plan    []teach.Step
	why     []teach.Reason
	trap    model.Set
	salvage solver.Salvage
}

func (s *solveCommand) Run(c *console) error {
	for flag, given := range map[string]bool{"--shortest": s.Shortest, "--plan": s.Plan, "--fewest-pegs": s.FewestPegs} {
		if given && s.Engine != solver.Auto {
			return errors.New(flag + " works only with --engine auto")
		}
	}
	var a answer
	g, err := s.search(c, func(g game, limits solver.Limits) { a = s.answer(c, g.rest(), limits) })
	if err != nil {
		return err
	}
	if c.json {
		printJSON(c, s.json(a, g.rest()))
	} else {
		s.print(c, a, g.rest())
	}
	if a.Err != nil {
		complain(a.Err.Error())
	}
	return verdictStatus(a.Verdict)
}

func (s *solveCommand) answer(c *console, p model.Puzzle, limits solver.Limits) (a answer) {
	ctx := c.ctx
	// The questions share one time limit.
	if limits.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Timeout)
		defer cancel()
	}
	switch {
	case s.Plan:
		a.plan, a.Result = teach.Plan(ctx, p, limits)
	case s.Shortest:
		a.Result = solver.New(p).Shortest(ctx, p.Start, limits)
	case s.FewestPegs:
		a.Result, a.salvage = fewestPegs(ctx, p, limits)
	default:
		a.Result = s.engine(s.Engine).Solve(ctx, p, limits)
	}
	if s.Why && a.Verdict == solver.Impossible {
		find := teach.Why
		if c.json {
			find = teach.Certify
		}
		a.why = find(ctx, p, limits)
		a.trap = teach.Trap(ctx, solver.New(p), p, a.why, limits)
	}
	return a
}

func (s *solveCommand) json(a answer, p model.Puzzle) solveJSON {
	out := solveJSON{resultJSON: s.resultJSON(a.Result, p)}
	if s.Plan {
		out.Plan = planJSON(a.plan)
	}
	if s.Why {
		out.Why = whyJSON(a.why)
		out.Trap = holeNames(a.trap)
	}
	if s.FewestPegs {
		out.Pegs = &a.salvage.Pegs
		out.Optimal = a.salvage.Proved
		out.LowerBound = min(1, len(a.salvage.Jumps))
		out.Jumps = append([]model.Jump{}, a.salvage.Jumps...)
		out.Moves = len(model.Moves(a.salvage.Jumps))
	}
	return out
}

func (s *solveCommand) print(c *console, a answer, p model.Puzzle) {
	switch {
	case a.Verdict == solver.Solved && s.Plan:
		s.printPlan(c, a, p)
	case a.Verdict == solver.Solved && s.FewestPegs:
		c.printf("solved: the finish can be reached\n")
	case a.Verdict == solver.Solved:
		s.printSolution(c, a.Result, p)
	case a.Err != nil:
		c.printf("unknown: the engine failed\n")
	default:
		c.printf("%s: %s\n", a.Verdict, s.explain(a.Result, p))
	}
	if s.FewestPegs {
		s.printSalvage(c, a.salvage, p)
	}
	if s.Why && a.Verdict == solver.Impossible {
		printWhy(c, a.why, a.trap, p)
	}
}

func (s *solveCommand) printSolution(c *console, r solver.Result, p model.Puzzle) {
	c.printf("solved: %s in %s", counted(len(r.Jumps), "jump"), counted(r.Moves(), "move"))
	if s.Shortest && r.Optimal {
		c.printf(", the fewest possible")
	} else if s.Shortest {
		c.printf("; at least %d are needed, and %s", r.LowerBound, s.explain(r, p))
	}
	s.printLine(c, r.Jumps, p)
}

// printLine ends the line of the heading, and gives the jumps.
func (s *solveCommand) printLine(c *console, jumps []model.Jump, p model.Puzzle) {
	c.printf("\n%s\n", chains(jumps))
	if !s.Steps {
		return
	}
	c.printf("\nStart\n%s", draw(p.Board, p.Start))
	pegs := p.Start
	for i, j := range jumps {
		pegs, _ = p.Board.Play(pegs, j) // the solver has replayed them all
		c.printf("\n%d. %v\n%s", i+1, j, draw(p.Board, pegs))
	}
}
