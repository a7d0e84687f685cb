package scene

import (
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// Case draws the reason that a case has on show, if it has one.
func (s *Scene) Case(c *why.Case) {
	r, found := c.Reason()
	if !found {
		return
	}
	for colour, holes := range r.Colours {
		for h := range holes.All() {
			s.shade(h.Plus(s.Origin), colour)
		}
	}
	for h := range r.Holes.All() {
		switch {
		case r.Kind == teach.Stranded:
			s.under(art.Alarm, h.Plus(s.Origin))
		case r.Numbered():
			s.shade(h.Plus(s.Origin), 0)
			s.over(art.Label{Text: strconv.Itoa(r.Weights[h]), Style: art.Quiet}, h.Plus(s.Origin))
		case r.Colours == [3]model.Set{}:
			s.shade(h.Plus(s.Origin), 0)
		}
	}
}

func (s *Scene) shade(h model.Hole, colour int) { s.under(art.Shade{Colour: colour}, h) }

// Leftovers marks where the best line of a lost game leaves its pegs.
func (s *Scene) Leftovers(holes model.Set) {
	for h := range holes.All() {
		s.over(art.Leftover, h)
	}
}

// WrongJump shows a jump that should not be made.
func (s *Scene) WrongJump(j model.Jump) {
	s.under(art.Alarm, j.From)
	s.Stamps = append(s.Stamps, Stamp{Figure: art.WrongArrow{Heading: s.heading(j)}, At: s.Centre(j.Over()), Still: true})
}
