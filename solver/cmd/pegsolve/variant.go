package main

import (
	"strings"

	"pegsolitaire/model"
)

// variantJSON has the keys of the .peg format that a plain puzzle lacks.
type variantJSON struct {
	Labels string     `json:"labels,omitempty"`
	Turn   int        `json:"turn,omitempty"`
	Flip   bool       `json:"flip,omitempty"`
	Cut    []string   `json:"cut,omitempty"`
	Marked []string   `json:"marked,omitempty"`
	Hole   []holeJSON `json:"hole,omitempty"`
	Line   [][]string `json:"line,omitempty"`
	Ring   [][]string `json:"ring,omitempty"`
	Empty  []string   `json:"empty,omitempty"`
}

type holeJSON struct {
	Name string  `json:"name"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

func variantOf(p model.Puzzle) variantJSON {
	v := variantJSON{
		Turn: p.Display.Turn, Flip: p.Display.Flip,
		Cut: strings.Fields(model.Spaced(p.Board.Cuts())), Marked: strings.Fields(model.Spaced(p.Start.Marks())),
	}
	if p.Display.Numbers {
		v.Labels = "numbers"
	}
	drawing := p.Board.Drawing()
	for i, place := range drawing.Places {
		v.Hole = append(v.Hole, holeJSON{model.DrawnHole(i + 1).String(), place.X, place.Y})
	}
	for _, run := range drawing.Runs {
		if holes := strings.Fields(model.Spaced(run.Holes)); run.Ring {
			v.Ring = append(v.Ring, holes)
		} else {
			v.Line = append(v.Line, holes)
		}
	}
	if v.Hole != nil {
		v.Empty = holeNames(p.Board.Holes().Minus(p.Start.Set))
	}
	return v
}

// printRules says what the picture of a position cannot show.
func printRules(c *console, p model.Puzzle) {
	labels := p.Labels()
	var lines, rings, cuts, marks []string
	for _, run := range p.Board.Drawing().Runs {
		if holes := strings.ReplaceAll(model.Spaced(run.Holes), " ", "-"); run.Ring {
			rings = append(rings, holes)
		} else {
			lines = append(lines, holes)
		}
	}
	for _, cut := range p.Board.Cuts() {
		cuts = append(cuts, labels.Jump(model.Jump{From: cut.A, To: cut.B}))
	}
	for _, mark := range p.Start.Marks() {
		text := labels.Hole(mark.At)
		if mark.Bound {
			text += " (to end on " + labels.Hole(mark.Home) + ")"
		}
		marks = append(marks, text)
	}
	for _, list := range []struct {
		heading string
		items   []string
	}{{"Lines", lines}, {"Rings", rings}, {"Cut links", cuts}, {"Marked pegs, shown as *", marks}} {
		if list.items != nil {
			c.printf("%s: %s\n", list.heading, strings.Join(list.items, ", "))
		}
	}
}
