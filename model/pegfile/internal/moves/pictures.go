package moves

import (
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// position is a picture of the board, as the symbol in each hole in reading order.
type position struct {
	line    int
	symbols []string
}

// ReadPictures reads a game that is shown as one picture of the board after each jump, the first of them its start.
// It gives no jumps and no fault for a text that holds fewer than two such pictures.
func ReadPictures(lines []plaintext.Line, from model.Puzzle) (list List, err *fault.Fault) {
	var positions []position
	positions, list.Rest = findPositions(lines, from.Board)
	if len(positions) < 2 {
		return List{}, nil
	}
	holes := slices.Collect(from.Board.Holes().All())
	isPeg := map[string]bool{}
	for i, symbol := range positions[0].symbols {
		isPeg[symbol] = from.Start.Has(holes[i])
	}
	shows := func(p position, pegs model.Set) bool {
		for i, symbol := range p.symbols {
			if full, known := isPeg[symbol]; !known || full != pegs.Has(holes[i]) {
				return false
			}
		}
		return true
	}
	if !shows(positions[0], from.Start.Set) {
		return List{}, fault.NotTheStart.At(positions[0].line)
	}
	pegs := from.Start
	for _, next := range positions[1:] {
		legal := from.Board.Jumps(pegs)
		at := slices.IndexFunc(legal, func(j model.Jump) bool {
			after, illegal := from.Play(pegs, j)
			return illegal == nil && shows(next, after.Set)
		})
		if at < 0 {
			return List{}, fault.NotOneJump.At(next.line)
		}
		pegs, _ = from.Play(pegs, legal[at])
		list.Jumps = append(list.Jumps, legal[at])
	}
	return list, nil
}

// findPositions takes each run of lines that has the board's rows, with or without a symbol for no hole.
func findPositions(lines []plaintext.Line, board model.Board) (positions []position, rest []plaintext.Line) {
	rows := strings.Split(board.Grid(model.Position{Set: model.Set{}}), "/")
	for len(lines) > 0 {
		p := position{line: lines[0].Number}
		for i := 0; i < len(rows) && i < len(lines); i++ {
			symbols := holesOfRow(lines[i].Text, rows[i])
			if symbols == nil {
				break
			}
			p.symbols = append(p.symbols, symbols...)
		}
		if len(lines) >= len(rows) && len(p.symbols) == board.Holes().Len() {
			positions = append(positions, p)
			lines = lines[len(rows):]
		} else {
			rest = append(rest, lines[0])
			lines = lines[1:]
		}
	}
	return positions, rest
}

// holesOfRow returns the symbols that a text has for the holes in a row of a grid, or nil if it has too few or too many.
func holesOfRow(text, row string) (symbols []string) {
	if len(text) > 8*model.MaxSide || plaintext.HasWord(text) {
		return nil
	}
	for glyph := range plaintext.Glyphs(text) {
		if !strings.ContainsFunc(glyph, plaintext.IsPunctuation) {
			symbols = append(symbols, glyph)
		}
	}
	if len(symbols) == strings.Count(row, ".") {
		return symbols
	}
	if len(symbols) != len(row) {
		return nil
	}
	var holes []string
	for i, symbol := range symbols {
		if row[i] != '#' {
			holes = append(holes, symbol)
		}
	}
	return holes
}
