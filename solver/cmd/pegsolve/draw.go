package main

import (
	"bytes"
	"fmt"

	"pegsolitaire/model"
)

// draw pictures a position with the names of its holes.
func draw(p model.Puzzle, pegs model.Position) string {
	return drawCells(p, func(h model.Hole) string { return pegSymbol(pegs, h) })
}

func pegSymbol(pegs model.Position, h model.Hole) string {
	switch {
	case pegs.Marked(h):
		return "*"
	case pegs.Has(h):
		return "o"
	}
	return "."
}

// drawCells pictures a board, as the puzzle shows it, with some ASCII in each hole. The cells end in line.
func drawCells(p model.Puzzle, cell func(model.Hole) string) string {
	lay := withAxes
	if p.Labels().Numbers() || !p.Display.Upright() {
		lay = withKey
	}
	return string(bytes.Join(lay(p, cell), []byte("\n"))) + "\n"
}

// withAxes pictures an upright lattice with its coordinates.
func withAxes(p model.Puzzle, cell func(model.Hole) string) [][]byte {
	const margin = 4
	b := p.Board
	cols, rows := b.Size()
	left := 2 * cols
	widest := widestOf(b, cell)
	for h := range b.Holes().All() {
		left = min(left, b.Lattice().DrawnColumn(h))
	}
	lines := make([][]byte, rows+1)
	put := func(line int, h model.Hole, text string) {
		lines[line] = endingAt(lines[line], margin+widest+(widest+2)/2*(b.Lattice().DrawnColumn(h)-left), text)
	}
	for row := range rows {
		lines[row+1] = fmt.Appendf(nil, "%2d", row+1)
	}
	var lettered uint32
	for h := range b.Holes().All() {
		put(h.Row+1, h, cell(h))
		// A slanting column's letter stands just above its first hole.
		above := model.Hole{Col: h.Col, Row: -1}
		if b.Lattice() == model.Triangular {
			above.Row = h.Row - 1
		}
		if lettered>>h.Col&1 == 0 {
			lettered |= 1 << h.Col
			put(above.Row+1, above, string(rune('a'+h.Col)))
		}
	}
	return lines
}
