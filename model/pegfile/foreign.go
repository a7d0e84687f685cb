package pegfile

import (
	"cmp"
	"maps"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
	"pegsolitaire/model/pegfile/internal/symbols"
)

// readForeign gives meanings to the symbols of a picture that is not .peg, and infers its lattice.
func (r *reader) readForeign() *fault.Fault {
	r.last = r.Picture[len(r.Picture)-1].Line
	for _, member := range r.Members {
		key, value := native.Key(member.Text)
		err := r.keys.Set(key, member.With(value))
		if err != nil {
			return err
		}
	}
	lattice, err := r.keys.Lattice(r.opts.Lattice)
	if err != nil {
		return err
	}
	if r.keys.IsDrawn(lattice) {
		return fault.NoDrawnHoles.At(r.keys.Values[native.Lattice].Number)
	}
	choices := map[string]grid.Meaning{}
	maps.Copy(choices, r.Meanings)
	for text, meaning := range r.opts.Meanings {
		choices[text] = grid.Meaning(meaning)
	}
	r.table, err = symbols.Read(r.Picture, r.Notes, choices)
	if r.table == nil {
		return err
	}
	r.use(r.table.Legend...)
	r.doc.Reading = &Reading{Symbols: r.symbols()}
	holes := r.table.Holes()
	if len(holes.Picture) == 0 {
		return r.ask("symbols", fault.NoHoles.At(r.Picture[0].Line))
	}
	doubt := r.chooseLattice(holes, lattice)
	if err != nil {
		return r.ask("symbols", err)
	}
	r.doc.Puzzle, err = holes.Puzzle(r.doc.Reading.Lattice)
	err = cmp.Or(holes.CheckPadding(r.Picture), err)
	if err != nil {
		return err
	}
	if doubt != nil {
		return r.ask("lattice", doubt)
	}
	return r.readGoal(r.table.Meanings)
}

func (r *reader) symbols() (list []Symbol) {
	for _, text := range append(r.table.Texts, "") {
		if count := r.table.Counts[text]; count > 0 {
			list = append(list, Symbol{text, count, Meaning(r.table.Meanings[text])})
		}
	}
	return list
}

// chooseLattice takes the given lattice, and with it the picture as drawn. Without one it infers it, and returns any doubt.
func (r *reader) chooseLattice(holes grid.Holes, given *model.Lattice) (doubt *fault.Fault) {
	if given != nil {
		r.doc.Reading.Lattice = *given
		return nil
	}
	r.doc.Reading.Lattice, doubt = holes.Lattice()
	if !r.Links.Fit(r.doc.Reading.Lattice) {
		doubt = cmp.Or(doubt, fault.OtherLinks.At(r.Picture[0].Line))
	}
	// A player who names the symbol for no hole has drawn the outline.
	if !slices.Contains(slices.Collect(maps.Values(r.opts.Meanings)), NoHole) {
		doubt = cmp.Or(doubt, holes.Doubt(r.Rules))
	}
	return doubt
}

// testAsGame asks about a reading that makes no sense as a puzzle.
func (r *reader) testAsGame() *fault.Fault {
	isMove := func(l plaintext.Line) bool { return l.Number > r.last && moves.HoldsJump(l) }
	// Moves test the reading themselves, and a count of pegs beside them may be of any later position.
	var notes []plaintext.Line
	if len(r.keys.Moves) == 0 && !slices.ContainsFunc(r.Notes, isMove) {
		notes = slices.DeleteFunc(slices.Clone(r.Notes), func(l plaintext.Line) bool { return slices.Contains(r.table.Legend, l) })
		notes = append(notes, r.keys.Values[native.Name], r.keys.Values[native.About])
	}
	doubt := r.table.Doubt(r.doc.Puzzle, notes)
	if doubt == nil {
		return nil
	}
	r.doc.Reading.Symbols = r.symbols()
	return r.ask("symbols", doubt)
}

// ask marks a fault as one that the player can settle.
func (r *reader) ask(setting string, f *fault.Fault) *fault.Fault {
	r.setting = setting
	return f
}

// readGoal takes the finish from a second picture, drawn with the symbols of the first.
func (r *reader) readGoal(meanings map[string]grid.Meaning) *fault.Fault {
	if r.Goal == nil {
		return nil
	}
	var goal model.Puzzle
	holes := r.Goal.Holes(meanings)
	isNew := func(symbol string) bool { return meanings[symbol] == grid.Undecided }
	if len(holes.Picture) > 0 && !slices.ContainsFunc(r.Goal.Symbols(), isNew) {
		goal, _ = holes.Puzzle(r.doc.Reading.Lattice)
	}
	if goal.Board != r.doc.Puzzle.Board || goal.Start.Len() == 0 {
		return fault.GoalDiffers.At(r.Goal[0].Line)
	}
	r.doc.Puzzle.Finish.Holes = goal.Start.Set
	return nil
}
