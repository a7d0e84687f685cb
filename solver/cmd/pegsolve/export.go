package main

import (
	"fmt"

	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

type exportCommand struct {
	searchFlags
	Format string `enum:"peg,smt2,html" default:"peg" help:"peg for the game, smt2 for the problem left, html for a plan to print."`
}

func (e *exportCommand) Run(c *console) error {
	if e.Format == "html" {
		return e.writeSheet(c)
	}
	g, err := e.load()
	if err != nil {
		return err
	}
	if e.Format == "smt2" {
		return solver.WriteSMT(c.out, g.rest())
	}
	c.printf("%s", pegfile.Format(pegfile.Document{Puzzle: g.puzzle, Jumps: g.jumps, Remarks: g.remarks, Others: g.others}))
	return nil
}

func (e *exportCommand) writeSheet(c *console) error {
	var plan []teach.Step
	var r solver.Result
	g, err := e.search(c, func(g game, limits solver.Limits) { plan, r = teach.Plan(c.ctx, g.rest(), limits) })
	if err != nil {
		return err
	}
	if r.Verdict != solver.Solved {
		complain(fmt.Sprintf("there is no plan to print; %s: %s", r.Verdict, e.explain(r, g.rest())))
		return verdictStatus(r.Verdict)
	}
	return teach.WriteSheet(c.out, g.rest(), plan, nil, teach.English)
}
