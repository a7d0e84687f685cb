package main

import (
	"errors"
	"fmt"

	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/handout"
)

type exportCommand struct {
	searchFlags
	Format string `enum:"peg,smt2,html,worksheet,answers,replay" default:"peg" help:"One of ${enum}. html is a plan to print."`
	Coins  bool   `help:"Make a worksheet's boards large enough to play on with coins."`
	Shelf  bool   `help:"For a worksheet or answers, take the built-in shelf of this id."`
}

func (e *exportCommand) Run(c *console) error {
	if e.Coins && e.Format != "worksheet" {
		return errors.New("--coins goes only with --format worksheet")
	}
	if e.Shelf && e.Format != "worksheet" && e.Format != "answers" {
		return errors.New("--shelf goes only with --format worksheet or answers")
	}
	switch e.Format {
	case "html":
		return e.writeSheet(c)
	case "worksheet":
		return e.writeWorksheet(c)
	case "answers":
		return e.writeAnswers(c)
	case "replay":
		return e.writeReplay(c)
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

// writeSheet writes a game that is won as it was played, with its remarks, and else a plan from where it stands.
func (e *exportCommand) writeSheet(c *console) error {
	var plan []teach.Step
	var r solver.Result
	g, err := e.search(c, func(g game, limits solver.Limits) { plan, r = teach.Plan(c.ctx, g.rest(), limits) })
	switch {
	case err != nil:
		return err
	case g.puzzle.WonBy(g.jumps):
		return teach.WriteSheet(c.out, g.puzzle, teach.Cut(g.puzzle, g.jumps), g.line().Notes(), teach.English)
	case r.Verdict != solver.Solved:
		return e.refuse("plan to print", r, g)
	}
	return teach.WriteSheet(c.out, g.rest(), plan, nil, teach.English)
}

func (e *exportCommand) writeReplay(c *console) error {
	r := solver.Result{Verdict: solver.Solved}
	var plan []teach.Step
	g, err := e.search(c, func(g game, limits solver.Limits) {
		if len(g.jumps) == 0 {
			plan, r = teach.Plan(c.ctx, g.puzzle, limits)
		}
	})
	if err != nil {
		return err
	}
	if r.Verdict != solver.Solved {
		return e.refuse("solution to replay", r, g)
	}
	for _, step := range plan {
		g.jumps = append(g.jumps, step.Jumps...)
	}
	return handout.WriteReplay(c.out, g.puzzle, g.line(), teach.English)
}

func (e *exportCommand) refuse(lacking string, r solver.Result, g game) error {
	complain(fmt.Sprintf("there is no %s; %s: %s", lacking, r.Verdict, e.explain(r, g.rest())))
	return verdictStatus(r.Verdict)
}

func (g game) line() pegfile.Line {
	return pegfile.Line{Jumps: g.jumps, Remarks: g.remarks, Comments: g.comments}
}
