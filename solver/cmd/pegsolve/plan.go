package main

import (
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

type stepJSON struct {
	Kind   string       `json:"kind"`
	Name   teach.Shape  `json:"name,omitempty"`
	Clears []string     `json:"clears,omitempty"`
	Jumps  []model.Jump `json:"jumps"`
}

func planJSON(plan []teach.Step) []stepJSON {
	steps := []stepJSON{}
	for _, s := range plan {
		step := stepJSON{"purge", s.Shape, holeNames(s.Clears), s.Jumps}
		if s.Shape == teach.Move {
			step.Kind = "move"
		}
		steps = append(steps, step)
	}
	return steps
}

func holeNames(holes model.Set) []string { return strings.Fields(holes.String()) }

func (s *solveCommand) printPlan(c *console, a answer, p model.Puzzle) {
	c.printf("solved: %s in %s", counted(len(a.Jumps), "jump"), counted(len(a.plan), "step"))
	if a.Reason != "" {
		c.printf("; there may be a shorter plan, but %s", s.explain(a.Result, p))
	}
	c.printf("\n")
	if s.Steps {
		c.printf("\nStart\n%s", draw(p, p.Start))
	}
	pegs := p.Start
	for i, step := range a.plan {
		c.printf("\n%d. %s\n", i+1, teach.English.Step(p, step))
		c.printf("   %s\n   %s\n", teach.English.Advice(p, step), chains(p.Labels(), step.Jumps))
		pegs, _ = p.From(pegs).After(step.Jumps)
		if s.Steps { // the plan has been replayed
			c.printf("%s", draw(p, pegs))
		}
	}
}
