package teach

import "pegsolitaire/model"

// Target returns a puzzle's finish, with the hole that it comes to if the last peg must be a marked one that has a home.
func Target(p model.Puzzle) model.Finish {
	marks := p.Start.Marks()
	if p.Finish.Any() && len(marks) == 1 && marks[0].Bound {
		return model.Finish{Holes: model.SetOf(marks[0].Home)}
	}
	return p.Finish
}

// Leave tells the player what to leave.
func (w Words) Leave(p model.Puzzle) string {
	f := Target(p)
	switch {
	case f.Any() && p.Start.HasMarks():
		return w.T("Leave only the marked peg.")
	case f.Any():
		return w.T("Leave one peg, anywhere.")
	case f.Stuck > 0:
		return w.N(f.Stuck, "Get stuck with exactly %d peg, so that no jump is left.",
			"Get stuck with exactly %d pegs, so that no jump is left.")
	case f.Pegs() == 1:
		return w.T("Leave one peg, on the ringed hole %v.", p.Labels().Finish(f))
	}
	return w.T("Leave pegs on the %d ringed holes, and nowhere else.", f.Pegs())
}

// Legend explains what a puzzle's diagram has beyond pegs and holes.
func (w Words) Legend(p model.Puzzle) (sentences []string) {
	if p.Board.Lattice() == model.Triangular && p.Display.Upright() && !p.Labels().Numbers() {
		sentences = append(sentences, w.T("Each letter names the holes that run down and to the left from it."))
	}
	if len(p.Board.Strokes()) > 0 {
		sentences = append(sentences, w.T("A peg jumps along the lines, and lands two holes away."))
	}
	if p.Start.HasMarks() {
		sentences = append(sentences, w.T("A peg with spikes is marked, and cannot be jumped over."))
	}
	return sentences
}
