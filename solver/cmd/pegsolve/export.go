package main

import (
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

type exportCommand struct {
	puzzleFlags
	Format string `enum:"peg,smt2" default:"peg" help:"peg for the whole game, or smt2 for the problem that is left."`
}

func (e *exportCommand) Run(c *console) error {
	g, err := e.load()
	if err != nil {
		return err
	}
	if e.Format == "smt2" {
		return solver.WriteSMT(c.out, g.rest())
	}
	c.printf("%s", pegfile.Format(pegfile.Document{Puzzle: g.puzzle, Jumps: g.jumps}))
	return nil
}
