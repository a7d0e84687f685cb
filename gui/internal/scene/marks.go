package scene

import (
	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

var verdictKinds = map[solver.Verdict]art.Kind{solver.Solved: art.Winning, solver.Impossible: art.Losing, solver.Unknown: art.Undecided}

// sign puts a small figure on a hole, clear of the name that may be written low on it.
func (s *Scene) sign(figure art.Figure, h model.Hole) {
	const lift = 0.13
	at := s.Centre(h)
	if s.Cell(h).Name != "" {
		at.Y -= lift
	}
	s.Stamps = append(s.Stamps, Stamp{Figure: figure, At: at})
}

func (s *Scene) under(figure art.Figure, h model.Hole) {
	s.Stamps = append(s.Stamps, Stamp{Figure: figure, At: s.Centre(h), Under: true})
}

func (s *Scene) arrow(j model.Jump, wrong bool) {
	s.Stamps = append(s.Stamps, Stamp{Figure: art.Arrow{Course: s.Course(j), Wrong: wrong}, At: s.Centre(s.Over(j)), Still: true})
}

// Cursor marks the keyboard's place.
func (s *Scene) Cursor(h model.Hole) {
	s.Stamps = append(s.Stamps, Stamp{Figure: art.Sprite{Kind: art.Cursor}, At: s.Centre(h)})
}

// Hold lifts a peg, and marks where its jumps land.
func (s *Scene) Hold(h model.Hole, jumps []model.Jump) {
	s.Change(model.SetOf(h), func(c *Cell) { c.Held = true })
	for _, j := range jumps {
		s.Change(model.SetOf(j.To), func(c *Cell) { c.Active = true })
		s.under(art.Sprite{Kind: art.Landing}, j.To)
	}
}

// Arrow shows a jump that is to come.
func (s *Scene) Arrow(j model.Jump) {
	s.Change(model.SetOf(s.Over(j)), func(c *Cell) { c.Faint = true })
	s.Stamps = append(s.Stamps, Stamp{Figure: art.Sprite{Kind: art.ChosenRing}, At: s.Centre(j.From), Under: true, Still: true})
	s.arrow(j, false)
}

// HoleVerdict puts a tick, a cross or a question mark on a hole.
func (s *Scene) HoleVerdict(h model.Hole, v solver.Verdict) {
	s.sign(art.Sprite{Kind: verdictKinds[v]}, h)
}

// JumpVerdict puts a verdict on a jump's peg, pointing its way.
func (s *Scene) JumpVerdict(j model.Jump, v solver.Verdict) {
	heading := s.Course(j).From.Times(-1).Unit()
	at := s.Centre(j.From).Plus(heading.Times(0.27))
	s.Stamps = append(s.Stamps, Stamp{Figure: art.Sprite{Kind: verdictKinds[v], Heading: heading}, At: at, Top: true, Still: true})
}
