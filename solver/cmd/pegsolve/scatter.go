package main

import (
	"math"
	"slices"

	"pegsolitaire/model"
)

// evenRows holds how many rows of text to give a unit of length, for the lattices at their usual turns.
var evenRows = []float64{1, 2 / math.Sqrt(3), math.Sqrt2}

// scatter puts some ASCII where each hole is shown, on any board at any turn.
func scatter(p model.Puzzle, widest int, cell func(model.Hole) string) (lines [][]byte) {
	holes := slices.Collect(p.Board.Holes().All())
	low := p.Place(holes[0])
	for _, h := range holes {
		low = model.Point{X: min(low.X, p.Place(h).X), Y: min(low.Y, p.Place(h).Y)}
	}
	// With two rows to a unit, holes that share a row lie most of a unit apart.
	down := 2.0
	across := float64(widest+2) * 1.25
	for _, rows := range evenRows {
		isBetweenRows := func(h model.Hole) bool { return math.Abs(math.Remainder(rows*(p.Place(h).Y-low.Y), 1)) > 0.01 }
		if !slices.ContainsFunc(holes, isBetweenRows) {
			down = rows
			across = float64((widest + 2) / 2 * 2)
			break
		}
	}
	if down == math.Sqrt2 {
		across *= math.Sqrt2
	}
	for _, h := range holes {
		row := int(math.Round(down * (p.Place(h).Y - low.Y)))
		for len(lines) <= row {
			lines = append(lines, nil)
		}
		lines[row] = endingAt(lines[row], widest+int(math.Round(across*(p.Place(h).X-low.X))), cell(h))
	}
	return lines
}

// endingAt writes a text into a line, so that it ends at a column.
func endingAt(line []byte, end int, text string) []byte {
	for len(line) < end {
		line = append(line, ' ')
	}
	copy(line[end-len(text):], text)
	return line
}

// withKey pictures a board, and beside it what its holes are called.
func withKey(p model.Puzzle, cell func(model.Hole) string) [][]byte {
	const gap = 6
	name := p.Labels().Hole
	widest := max(widestOf(p.Board, cell), widestOf(p.Board, name))
	lines, key := scatter(p, widest, cell), scatter(p, widest, name)
	width := len(slices.MaxFunc(lines, func(a, b []byte) int { return len(a) - len(b) }))
	for i, names := range key {
		if names != nil {
			lines[i] = endingAt(lines[i], width+gap+len(names), string(names))
		}
	}
	return lines
}

func widestOf(b model.Board, cell func(model.Hole) string) (widest int) {
	for h := range b.Holes().All() {
		widest = max(widest, len(cell(h)))
	}
	return widest
}
