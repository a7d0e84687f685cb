package pegfile

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// reviseDrawing revises a text whose board is drawn, or is to be.
func (r *revision) reviseDrawing() {
	oldHoles, oldRuns := native.DrawnLines(r.old.doc.Puzzle.Board.Drawing())
	holes, runs := native.DrawnLines(r.want.Puzzle.Board.Drawing())
	if oldHoles == nil {
		numbers, _ := r.pictureLines()
		for _, number := range numbers {
			_, comment := plaintext.CutRowComment(r.original(number))
			r.replaced[number] = ownLine(comment)
		}
		r.insertAfter(numbers[len(numbers)-1], slices.Concat(holes, runs)...)
		return
	}
	holeLines := make([]int, len(oldHoles))
	var runLines []int
	for _, e := range r.old.keys.Entries {
		switch e.Key {
		case native.Hole:
			number, _, _ := native.ReadHole(e.Text) // it has been read
			holeLines[number-1] = e.Number
		case native.Line, native.Ring:
			runLines = append(runLines, e.Number)
		}
	}
	lastHole := slices.Max(holeLines)
	r.reviseEntries(holeLines, oldHoles, holes, lastHole)
	r.reviseEntries(runLines, oldRuns, runs, slices.Max(append(runLines, lastHole)))
	if r.want.Puzzle.Board.Lattice() != model.Drawn {
		r.insertAfter(lastHole, native.Standard.Draw(r.want.Puzzle)...)
	}
}

// reviseEntries pairs the old lines of a repeating key with the wanted ones, in order, and adds the rest after a line.
func (r *revision) reviseEntries(numbers []int, old, want []string, last int) {
	for i, number := range numbers {
		_, comment := native.CutValueComment(r.original(number))
		switch {
		case i >= len(want):
			r.replaced[number] = ownLine(comment)
		case old[i] != want[i]:
			r.replaced[number] = []string{want[i] + comment}
		}
	}
	r.insertAfter(last, want[min(len(numbers), len(want)):]...)
}
