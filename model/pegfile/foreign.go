package pegfile

import "slices"

// finding is a picture, with the text around it that may say more.
type finding struct {
	picture picture
	title   string
	notes   []line // may hold a legend
	moves   []line
}

// parseForeign is the pipeline for all that is not .peg: find the picture and
// split it into cells, give the symbols meanings, and infer the lattice.
func parseForeign(keys keySet, lines []line, opts Options) (Document, *Error) {
	found, err := findInSource(lines, &keys)
	if err == nil && found.picture == nil {
		found, err = findInText(lines)
	}
	if err != nil {
		return Document{}, err
	}
	if len(keys.moves) == 0 {
		keys.moves = found.moves
	}
	lattice, err := keys.lattice(opts)
	if err != nil {
		return Document{}, err
	}
	symbols, err := readSymbols(found.picture, found.notes, opts.Meanings)
	if symbols == nil {
		return Document{}, err
	}
	reading := symbols.reading()
	holes := symbols.holes()
	if len(holes.picture) == 0 {
		return Document{}, refuse(found.picture[0].line, "no symbol stands for a hole").settledBy(settingSymbols, reading)
	}
	inferred, doubt := holes.inferLattice()
	if reading.Lattice = inferred; lattice != nil {
		reading.Lattice, doubt = *lattice, ""
	}
	if err != nil {
		return Document{}, err.settledBy(settingSymbols, reading)
	}
	if err := checkPadding(found.picture, holes); err != nil {
		return Document{}, err
	}
	puzzle, err := holes.puzzle(reading.Lattice)
	if err != nil {
		return Document{}, err
	}
	if doubt != "" {
		return Document{}, refuse(found.picture[0].line, "%s", doubt).settledBy(settingLattice, reading)
	}
	puzzle.Name = found.title
	doc, err := keys.document(puzzle)
	doc.Reading = reading
	return doc, err
}

// checkPadding catches a cell too few or too many in a grid that is padded to a
// rectangle, since the rest of that row has slipped.
func checkPadding(pic picture, holes holeMap) *Error {
	rows := pic.rows()
	if !holes.padded || len(rows) < 4 || pic.staggered() {
		return nil
	}
	end := func(row picture) int { return row[len(row)-1].x }
	usual := end(rows[0])
	if end(rows[1]) == end(rows[2]) {
		usual = end(rows[1])
	}
	odd := slices.DeleteFunc(rows, func(row picture) bool { return end(row) == usual })
	if len(odd) != 1 || holes.meanings[""] == Empty && end(odd[0]) < usual {
		return nil
	}
	return refuse(odd[0][0].line, "this row is not as long as the others")
}
