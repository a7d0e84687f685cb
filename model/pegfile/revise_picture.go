package pegfile

import (
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/native"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// revisePicture changes the pegs in place if the holes are drawn as before, and else redraws the rows that differ.
func (r *revision) revisePicture() {
	old, want := r.old.doc.Puzzle, r.want.Puzzle
	isSlanted := func(p model.Puzzle) bool { return p.Board.Lattice() == model.Triangular }
	switch {
	case old.Board == want.Board && old.Start == want.Start:
	case old.Board.Lattice() == model.Drawn || want.Board.Lattice() == model.Drawn:
		r.reviseDrawing()
	case r.keepsStyle && old.Board.Holes() == want.Board.Holes() && isSlanted(old) == isSlanted(want):
		r.repeg()
	default:
		r.redraw()
	}
}

// repeg relies on a picture listing its holes in reading order.
func (r *revision) repeg() {
	holes := slices.Collect(r.want.Puzzle.Board.Holes().All())
	peg := 'o'
	if slices.ContainsFunc(r.old.drawing.Rows, func(l plaintext.Line) bool { return strings.Contains(l.Text, "O") }) {
		peg = 'O'
	}
	for _, row := range r.old.drawing.Rows {
		cells, comment := plaintext.CutRowComment(r.original(row.Number))
		cells = strings.Map(func(symbol rune) rune {
			if len(holes) == 0 || !strings.ContainsRune("oO.", plaintext.Narrow(symbol)) {
				return symbol
			}
			hole := holes[0]
			holes = holes[1:]
			switch full := r.want.Puzzle.Start.Has(hole); {
			case full == r.old.doc.Puzzle.Start.Has(hole):
				return symbol
			case full:
				return peg
			}
			return '.'
		}, cells)
		r.replaced[row.Number] = []string{cells + comment}
	}
}

// redraw pairs the old rows with the new, from the bottom as far as they are alike and the others from the top.
func (r *revision) redraw() {
	numbers, rows := r.pictureLines()
	style := native.Standard
	if r.keepsStyle {
		style = native.StyleOf(rows, r.old.doc.Puzzle)
	}
	drawn := style.Draw(r.want.Puzzle)
	isAlike := func(a, b string) bool { return strings.Trim(a, " \t#") == strings.Trim(b, " \t#") }
	top := 0
	for top < min(len(rows), len(drawn)) && isAlike(rows[top], drawn[top]) {
		top++
	}
	oldEnd, newEnd := len(rows), len(drawn)
	for min(oldEnd, newEnd) > top && isAlike(rows[oldEnd-1], drawn[newEnd-1]) {
		oldEnd--
		newEnd--
		r.replaceRow(numbers[oldEnd], rows[oldEnd], drawn[newEnd])
	}
	for i, number := range numbers[:oldEnd] {
		if i < newEnd {
			r.replaceRow(number, rows[i], drawn[i])
		} else {
			_, comment := plaintext.CutRowComment(r.original(number))
			r.replaced[number] = ownLine(comment)
		}
	}
	switch {
	case newEnd <= oldEnd:
	case oldEnd == 0:
		r.insertBefore(numbers[0], drawn[:newEnd]...)
	default:
		r.insertAfter(numbers[oldEnd-1], drawn[oldEnd:newEnd]...)
	}
}

// pictureLines returns the rows of the old picture with the blank lines between them, and their numbers.
func (r *revision) pictureLines() (numbers []int, rows []string) {
	for _, row := range r.old.drawing.Rows {
		if len(numbers) > 0 {
			for number := numbers[len(numbers)-1] + 1; number < row.Number; number++ {
				if strings.TrimSpace(r.original(number)) == "" {
					numbers = append(numbers, number)
					rows = append(rows, "")
				}
			}
		}
		numbers = append(numbers, row.Number)
		rows = append(rows, row.Text)
	}
	return numbers, rows
}

func (r *revision) replaceRow(number int, old, drawn string) {
	if old == drawn {
		return
	}
	_, comment := plaintext.CutRowComment(r.original(number))
	if strings.Trim(drawn, " #") == "" {
		// A comment would swallow a row that has no holes.
		r.replaced[number] = append(ownLine(comment), drawn)
		return
	}
	r.replaced[number] = []string{drawn + comment}
}
