package main

import (
	"fmt"
	"strings"

	"pegsolitaire/model"
)

// draw pictures a position with its coordinates.
func draw(b model.Board, pegs model.Position) string {
	return drawCells(b, func(h model.Hole) string { return pegSymbol(pegs, h) })
}

func pegSymbol(pegs model.Position, h model.Hole) string {
	if pegs.Has(h) {
		return "o"
	}
	return "."
}

// drawCells pictures a board with some ASCII in each hole. The cells end in line.
func drawCells(b model.Board, cell func(model.Hole) string) string {
	const margin = 4
	cols, rows := b.Size()
	left := 2 * cols
	widest := 1
	for h := range b.Holes().All() {
		left = min(left, b.Lattice().DrawnColumn(h))
		widest = max(widest, len(cell(h)))
	}
	lines := make([][]byte, rows+1)
	put := func(line int, h model.Hole, text string) {
		end := margin + widest + (widest+2)/2*(b.Lattice().DrawnColumn(h)-left)
		for len(lines[line]) < end {
			lines[line] = append(lines[line], ' ')
		}
		copy(lines[line][end-len(text):], text)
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
	var picture strings.Builder
	for _, line := range lines {
		picture.Write(append(line, '\n'))
	}
	return picture.String()
}
