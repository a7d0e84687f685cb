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
	MostPegs   bool          `xor:"goal" help:"Find the game that ends stuck with the most pegs."`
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
	Plan       []stepJSON   `json:"plan,omitzero"`
	Why        []reasonJSON `json:"why,omitzero"`
	Trap       []string     `json:"trap,omitempty"`
	Pegs       *int         `json:"pegs,omitzero"`
	UpperBound *int         `json:"upper_bound,omitzero"`
}

// answer is all that solve has found.
type answer struct {
	solver.Result
	plan    []teach.Step
	why     []teach.Reason
	trap    model.Set
	salvage solver.Salvage
	most    solver.DeadEnd
}

func (s *solveCommand) Run(c *console) error {
	goals := map[string]bool{"--shortest": s.Shortest, "--plan": s.Plan, "--fewest-pegs": s.FewestPegs, "--most-pegs": s.MostPegs}
	for flag, given := range goals {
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
	case s.MostPegs:
		a.Result, a.most = mostPegs(ctx, p, limits)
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
		out.setLine(a.salvage.Jumps, a.salvage.Pegs, a.salvage.Proved)
	}
	if s.MostPegs {
		out.setLine(a.most.Jumps, a.most.Pegs, a.most.Proved())
		out.UpperBound = &a.most.Bound
	}
	return out
}

// setLine gives a line that leaves so many pegs in place of the solution.
func (out *solveJSON) setLine(jumps []model.Jump, pegs int, proved bool) {
	out.Pegs = &pegs
	out.Optimal = proved
	out.LowerBound = min(1, len(jumps))
	out.Jumps = append([]model.Jump{}, jumps...)
	out.Moves = len(model.Moves(jumps))
}

func (s *solveCommand) print(c *console, a answer, p model.Puzzle) {
	switch {
	case a.Verdict == solver.Solved && s.Plan:
		s.printPlan(c, a, p)
	case a.Verdict == solver.Solved && (s.FewestPegs || s.MostPegs):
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
	if s.MostPegs {
		s.printDeadEnd(c, a.most, p)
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
	c.printf("\n%s\n", chains(p.Labels(), jumps))
	if !s.Steps {
		return
	}
	c.printf("\nStart\n%s", draw(p, p.Start))
	pegs := p.Start
	for i, j := range jumps {
		pegs, _ = p.Board.Play(pegs, j) // the solver has replayed them all
		c.printf("\n%d. %s\n%s", i+1, p.Labels().Jump(j), draw(p, pegs))
	}
}
