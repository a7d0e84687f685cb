package pegfile

import (
	"regexp"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/extract"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// vacancyNote matches "Empty: 5", "the empty hole is 5" and "leave hole 5 empty".
var vacancyNote = regexp.MustCompile(`(?i)\b(?:empty|vacant|vacancy|open)\b[^\d.]{0,20}\b(\d+)\b|` +
	`\b(\d+)\b[^\d.]{0,12}\b(?:empty|vacant|open)\b`)

// findNumbered takes a diagram of numbered holes as the board, unless the text has another picture. It reports whether it did.
func (r *reader) findNumbered(lines []plaintext.Line, lattice *model.Lattice) (found bool, err *fault.Fault) {
	diagram, _ := extract.Numbered(lines) // one that does not line up is left to the other readers
	if diagram.Picture == nil {
		return false, nil
	}
	if _, none := extract.Find(diagram.Rest); none == nil || none.Code != fault.NoPicture {
		return false, nil
	}
	r.Finding = diagram
	r.isNative = true
	r.last = r.Picture[len(r.Picture)-1].Line
	holes := r.Picture.Holes(map[string]grid.Meaning{extract.NumberedHole: grid.Peg})
	if lattice == nil {
		inferred, _ := holes.Lattice()
		lattice = &inferred
	}
	r.doc.Puzzle, err = holes.Puzzle(*lattice)
	if err != nil {
		return true, err
	}
	r.doc.Puzzle.Display.Numbers = true
	vacancy, err := r.vacancy()
	r.doc.Puzzle = r.doc.Puzzle.Vacated(vacancy)
	return true, err
}

// vacancy returns the hole that a diagram starts without: the one that a note names, or else
// the one from which its moves are legal, or else the usual one.
func (r *reader) vacancy() (model.Hole, *fault.Fault) {
	full := r.doc.Puzzle
	for _, l := range r.Notes {
		match := vacancyNote.FindStringSubmatch(fault.Clip(l.Text, plaintext.MaxLength))
		if match == nil || moves.HoldsJump(l) {
			continue
		}
		h, err := full.Board.ParseHole(match[1] + match[2])
		if err != nil {
			return h, fault.NotDrawn.At(l.Number, fault.Quote(match[1]+match[2]))
		}
		r.use(l)
		return h, nil
	}
	below := slices.DeleteFunc(slices.Clone(r.Notes), func(l plaintext.Line) bool { return l.Number < r.last })
	list := slices.Concat(r.keys.Moves, below)
	if _, err := moves.Read(list, full); err != nil {
		if other := moves.WithVacancy(err, list, full).Vacancy; other != nil {
			return *other, nil
		}
	}
	return usualVacancy(full.Board), nil
}

// usualVacancy returns the middle hole if a jump can land there, and else the first.
func usualVacancy(b model.Board) model.Hole {
	holes := slices.Collect(b.Holes().All())
	var middle model.Point
	for _, h := range holes {
		middle.X += b.Place(h).X / float64(len(holes))
		middle.Y += b.Place(h).Y / float64(len(holes))
	}
	at := slices.IndexFunc(holes, func(h model.Hole) bool { return b.Place(h).Distance(middle) < 0.01 && b.PathsFrom(h) != nil })
	return holes[max(0, at)]
}
