package scene

import (
	"math"
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Case draws what a case has on show: a proof, or else its plain fact.
func (s *Scene) Case(c *why.Case) {
	r, proving := c.Proof()
	switch {
	case proving:
		s.Proof(r)
	case c.Doomed().Len() > 0:
		s.Doomed(c.Doomed())
	default:
		s.Flags(c.Leftovers())
	}
}

// Doomed rings the holes where a peg is bound to be left.
func (s *Scene) Doomed(holes model.Set) {
	for h := range holes.All() {
		s.under(art.Alarm, h.Plus(s.Origin))
		s.sign(art.Warning, h.Plus(s.Origin))
	}
}

// Flags marks holes where pegs end: in the best ending, or as the last peg.
func (s *Scene) Flags(holes model.Set) {
	for h := range holes.All() {
		s.sign(art.Leftover, h.Plus(s.Origin))
	}
}

// Proof draws a reason. Its marks lie under and beside the holes, so that what is in each stays plain.
func (s *Scene) Proof(r teach.Reason) {
	switch {
	case r.Kind == teach.Stranded:
		s.Doomed(r.Holes)
	case r.Colours != [3]model.Set{}:
		for colour, holes := range r.Colours {
			s.shade(holes, colour)
		}
	case r.Numbered():
		s.weights(r)
	default:
		s.shade(r.Holes, 0)
	}
}

func (s *Scene) weights(r teach.Reason) {
	for h := range r.Holes.All() {
		at := s.Centre(h.Plus(s.Origin)).Plus(art.Point{X: 0.3, Y: -0.3})
		s.Stamps = append(s.Stamps, Stamp{Figure: art.Label{Text: strconv.Itoa(r.Weights[h]), Style: art.Tag}, At: at})
	}
}

func (s *Scene) shade(holes model.Set, colour int) {
	for h := range holes.All() {
		s.under(art.Shade{Colour: colour}, h.Plus(s.Origin))
	}
}

// WrongJump shows a jump that should not be made: a dashed arrow from a crossed peg.
func (s *Scene) WrongJump(j model.Jump) {
	s.arrow(j, true)
	s.HoleVerdict(j.From, solver.Impossible)
}

// Mistake shows a jump that lost, one that would have won, and the holes that the first dooms.
// No mark covers another: the winning jump comes first, and the others take what room is left.
func (s *Scene) Mistake(wrong, winning model.Jump, doomed model.Set) {
	s.Arrow(winning)
	s.HoleVerdict(winning.From, solver.Solved)
	from, to := s.Centre(wrong.From), s.Centre(wrong.To)
	switch {
	case s.clearOf(winning, from, to):
		s.WrongJump(wrong)
	case s.clearOf(winning, to, to):
		s.HoleVerdict(wrong.To, solver.Impossible)
	case s.clearOf(winning, from, from):
		s.HoleVerdict(wrong.From, solver.Impossible)
	}
	for h := range doomed.All() {
		at := s.Centre(h)
		if s.clearOf(winning, at, at) && s.clearOf(wrong, at, at) {
			s.Doomed(model.SetOf(h))
		}
	}
}

// clearOf reports whether a mark that reaches from one point to another keeps off a jump's arrow.
func (s *Scene) clearOf(j model.Jump, from, to art.Point) bool {
	const samples, room = 8, 0.6
	along := func(a, b art.Point, i int) art.Point { return a.Plus(b.Minus(a).Times(float64(i) / samples)) }
	nearest := math.Inf(1)
	for i := range samples + 1 {
		for k := range samples + 1 {
			nearest = min(nearest, along(from, to, i).Minus(along(s.Centre(j.From), s.Centre(j.To), k)).Length())
		}
	}
	return nearest > room
}
