package main

import (
	"slices"
	"strconv"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

type reasonJSON struct {
	Kind    teach.ReasonKind `json:"kind"`
	Holes   []string         `json:"holes,omitempty"`
	Weights map[string]int   `json:"weights,omitempty"`
}

func whyJSON(why []teach.Reason) []reasonJSON {
	reasons := []reasonJSON{}
	for _, r := range why {
		reason := reasonJSON{Kind: r.Kind, Weights: map[string]int{}}
		if r.Kind != teach.Pagoda {
			reason.Holes = holeNames(r.Holes)
		}
		for h, weight := range r.Weights {
			reason.Weights[h.String()] = weight
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// printWhy leads with the trap, unless the reason is the plainer one of stranded pegs.
func printWhy(c *console, why []teach.Reason, trap model.Set, p model.Puzzle) {
	stranded := len(why) == 1 && why[0].Kind == teach.Stranded
	if trap.Len() > 0 && !stranded {
		picture := drawCells(p, func(h model.Hole) string {
			if trap.Has(h) {
				return "@" + pegSymbol(p.Start, h)
			}
			return pegSymbol(p.Start, h)
		})
		c.printf("\n%s\n%s@ marks each such hole, and o is a peg.\n", teach.English.Trap(p, trap), picture)
	}
	if len(why) == 0 && trap.Len() == 0 {
		c.printf("\nNo reason was found that can be checked by eye.\n")
	} else if len(why) > 1 {
		c.printf("\nBetween them, these %d reasons leave the last peg no hole to end on.\n", len(why))
	}
	for _, r := range why {
		mark, key := marks(r)
		picture := drawCells(p, func(h model.Hole) string { return mark(h) + pegSymbol(p.Start, h) })
		c.printf("\n%s\n%s%s\n", teach.English.Reason(p, r), picture, key)
	}
}

// marks returns what stands before each peg or hole in a reason's picture, and the key to it.
func marks(r teach.Reason) (mark func(model.Hole) string, key string) {
	onHoles := func(text func(model.Hole) string) func(model.Hole) string {
		return func(h model.Hole) string {
			if !r.Holes.Has(h) {
				return ""
			}
			return text(h)
		}
	}
	switch {
	case r.Colours != [3]model.Set{}:
		return func(h model.Hole) string {
			return string(rune('A' + slices.IndexFunc(r.Colours[:], func(colour model.Set) bool { return colour.Has(h) })))
		}, "A, B and C are the colours, and o is a peg."
	case r.Numbered():
		return onHoles(func(h model.Hole) string { return strconv.Itoa(r.Weights[h]) }), "A hole's number stands before it, and o is a peg."
	case r.Kind == teach.Stranded:
		return onHoles(func(model.Hole) string { return "@" }), "@ marks a ringed peg."
	default:
		return onHoles(func(model.Hole) string { return "#" }), "# marks a shaded hole, and o is a peg."
	}
}
