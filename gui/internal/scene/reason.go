package scene

import (
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Case draws the reason that a case has on show or, with none, where its best line leaves the pegs.
func (s *Scene) Case(c *why.Case) {
	for h := range c.Leftovers().All() {
		s.over(art.Leftover, h.Plus(s.Origin))
	}
	r, _ := c.Reason()
	for colour, holes := range r.Colours {
		for h := range holes.All() {
			s.shade(h.Plus(s.Origin), colour)
		}
	}
	for h := range r.Holes.All() {
		switch {
		case r.Kind == teach.Stranded:
			s.under(art.Alarm, h.Plus(s.Origin))
			s.over(art.Warning, h.Plus(s.Origin))
		case r.Numbered():
			s.shade(h.Plus(s.Origin), 0)
			s.over(art.Label{Text: strconv.Itoa(r.Weights[h]), Style: art.Quiet}, h.Plus(s.Origin))
		case r.Colours == [3]model.Set{}:
			s.shade(h.Plus(s.Origin), 0)
		}
	}
}

func (s *Scene) shade(h model.Hole, colour int) { s.under(art.Shade{Colour: colour}, h) }

// WrongJump shows a jump that should not be made.
func (s *Scene) WrongJump(j model.Jump) {
	s.arrow(j, true)
	s.JumpVerdict(j, solver.Impossible)
}
