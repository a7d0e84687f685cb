// Package native reads the keys and the picture of the .peg format.
package native

import (
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// minDoubleSpaced is the fewest rows, all a blank line apart, that are taken
// for a double-spaced picture and not for a board with gaps.
const minDoubleSpaced = 5

// minBoardRows is the fewest rows that are taken for a board of their own.
const minBoardRows = 2

var meanings = map[string]grid.Meaning{"o": grid.Peg, "O": grid.Peg, ".": grid.Empty, "#": grid.NoHole}

// Drawing is the picture of a .peg text.
type Drawing struct {
	Rows     []plaintext.Line
	ys       []int // blank lines count as rows; comments do not
	Comments []plaintext.Line
}

// ReadDrawing refuses any line that is not a row or a comment.
func ReadDrawing(lines []plaintext.Line) (Drawing, *fault.Fault) {
	var d Drawing
	size := 0
	doubleSpaced := true
	for _, l := range lines {
		if plaintext.IsComment(l.Text) {
			d.Comments = append(d.Comments, l)
			continue
		}
		text, _ := plaintext.CutRowComment(l.Text)
		text = strings.TrimRight(strings.Map(plaintext.Narrow, text), plaintext.Blanks)
		if odd := strings.TrimLeft(text, "oO.# \t"); odd != "" {
			return d, fault.NotNative.At(l.Number, fault.Quote(plaintext.FirstGlyph(odd)))
		}
		size += len(text)
		if size > grid.MaxBytes {
			return d, fault.TooMuch.At(l.Number)
		}
		y := l.Number - len(d.Comments)
		doubleSpaced = doubleSpaced && (len(d.ys) == 0 || y == d.ys[len(d.ys)-1]+2)
		d.Rows = append(d.Rows, l.With(text))
		d.ys = append(d.ys, y)
	}
	if !d.has("oO.") {
		return d, fault.NoPicture.At(0)
	}
	for i := 0; doubleSpaced && len(d.ys) >= minDoubleSpaced && i < len(d.ys); i++ {
		d.ys[i] = i
	}
	return d, nil
}

func (d Drawing) has(characters string) bool {
	return slices.ContainsFunc(d.Rows, func(l plaintext.Line) bool { return strings.ContainsAny(l.Text, characters) })
}

// CheckSingle refuses what looks like two boards, one above the other. Between pieces that could
// each be a board, a blank line is more likely to part two of them than to be a row with no holes.
func (d Drawing) CheckSingle() *fault.Fault {
	if len(d.Rows) > grid.MaxRows {
		return nil // it is refused for its size
	}
	for i := minBoardRows; i <= len(d.Rows)-minBoardRows; i++ {
		above, below := d.Rows[:i], d.Rows[i:]
		isBlank := d.ys[i] > d.ys[i-1]+1
		isComment := !isBlank && d.Rows[i].Number > d.Rows[i-1].Number+1
		if isBlank && isPlayable(above) && isPlayable(below) || isComment && len(above) > minBoardRows && isRedrawn(above, below) {
			return fault.SecondPicture.At(below[0].Number, above[0].Number)
		}
	}
	return nil
}

func isPlayable(rows []plaintext.Line) bool {
	piece := Drawing{Rows: rows}
	return piece.has("oO") && piece.has(".")
}

// isRedrawn reports whether some rows begin with the holes of others again, with pegs and empty holes in both.
func isRedrawn(above, below []plaintext.Line) bool {
	outline := strings.NewReplacer("O", ".", "o", ".")
	sameHoles := func(a, b plaintext.Line) bool { return outline.Replace(a.Text) == outline.Replace(b.Text) }
	below = below[:min(len(below), len(above))]
	return slices.EqualFunc(above, below, sameHoles) && isPlayable(above) && isPlayable(below)
}

// Puzzle places the drawing on a lattice, or with nil on the one that its shape shows.
// A lattice that the player forced may contradict the shape.
func (d Drawing) Puzzle(lattice *model.Lattice, forced bool) (model.Puzzle, *fault.Fault) {
	read := d.spaced
	if d.has("\t") {
		read = d.tabbed
	}
	pic, err := read()
	if err != nil {
		return model.Puzzle{}, err
	}
	holes := pic.Holes(meanings)
	if lattice == nil {
		inferred, doubt := holes.Lattice()
		if doubt != nil {
			inferred = model.Square
		}
		lattice = &inferred
	} else if *lattice != model.Triangular && !forced && pic.Staggered() && !d.has("\t") {
		return model.Puzzle{}, fault.Staggered.At(pic[0].Line, fault.Quote(lattice.String()))
	}
	return holes.Puzzle(*lattice)
}

// spaced takes a cell at every second character, or at every character when cells touch.
func (d Drawing) spaced() (grid.Picture, *fault.Fault) {
	var pic grid.Picture
	for i, r := range d.Rows {
		if strings.TrimSpace(r.Text) == "#" {
			continue
		}
		for x := range len(r.Text) {
			if r.Text[x] != ' ' {
				pic = append(pic, grid.Cell{Point: grid.Point{X: x, Y: d.ys[i]}, Line: r.Number, Symbol: r.Text[x : x+1]})
			}
		}
	}
	touching := pic.Neighbours(1)
	if len(touching) == 0 {
		return pic.Aligned(2)
	}
	if 4*len(touching) < len(pic.Neighbours(2)) {
		return nil, fault.Misaligned.At(touching[len(touching)-1].Line)
	}
	return pic.Aligned(1)
}

// tabbed measures the columns, since a tab has no fixed width.
func (d Drawing) tabbed() (grid.Picture, *fault.Fault) {
	pic, err := grid.Split(d.Rows)
	for i, c := range pic {
		if len(c.Symbol) > 1 {
			return nil, fault.Misaligned.At(c.Line)
		}
		pic[i].Y = d.ys[c.Y]
	}
	return pic, err
}
