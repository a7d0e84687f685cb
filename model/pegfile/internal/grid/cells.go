package grid

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plain"
)

// Table is rows whose cells are counted off, not lined up by eye.
type Table []TableRow

// TableRow holds "" for a blank cell.
type TableRow struct {
	Line  int
	Cells []string
}

// token is a cell's text at a byte offset in its row.
type token struct {
	at   int
	text string
}

// Split cuts rows into cells and lines them up. A cell's Y is its row's index.
func Split(rows []plain.Line) (Picture, *fault.Fault) {
	for _, separator := range []string{"\t", ";", ",", "|", "，", "；", "&"} {
		if table := splitAt(rows, separator); table != nil {
			return table.Picture()
		}
	}
	tokens := tokenise(rows)
	all := slices.Concat(tokens...)
	if len(all) > MaxCells {
		return nil, fault.TooMuch.At(rows[0].Number)
	}
	var readings []Picture
	var misfit *fault.Fault
	for _, r := range rulersFor(rows, all) {
		pic := r.place(rows, tokens)
		if err := pic.checkExtent(pic.pitch()); err != nil {
			return nil, err
		}
		aligned, err := pic.Aligned(pic.pitch())
		if misfit = cmp.Or(misfit, err); err == nil {
			readings = append(readings, aligned)
		}
	}
	table, lengths := make(Table, len(rows)), make([]int, len(rows))
	level, uneven := true, false
	for y, row := range tokens {
		table[y].Line, lengths[y] = rows[y].Number, len(row)
		level = level && (len(row) == 0 || row[0].at == all[0].at)
		for _, t := range row {
			table[y].Cells = append(table[y].Cells, t.text)
			uneven = uneven || plain.GlyphCount(t.text) != plain.GlyphCount(all[0].text)
		}
	}
	// Where spacing says nothing, the cells are counted off from the left.
	full := slices.Min(lengths) == slices.Max(lengths)
	if full && uneven || len(readings) == 0 && (full || uneven && level || isTriangleOrHexagon(lengths)) {
		return table.Picture()
	}
	if len(readings) == 0 {
		return nil, misfit
	}
	return choose(readings, rows)
}

// choose takes a symmetric reading, or else the first if the others cast no doubt on it.
func choose(readings []Picture, rows []plain.Line) (Picture, *fault.Fault) {
	if i := slices.IndexFunc(readings, Picture.mirrored); i >= 0 {
		return readings[i], nil
	}
	if i := slices.IndexFunc(rows, func(l plain.Line) bool { return strings.Contains(l.Text, "\t") }); i >= 0 &&
		slices.ContainsFunc(readings, func(p Picture) bool { return !p.SameShape(readings[0]) }) {
		return nil, fault.TabWidth.At(rows[i].Number)
	}
	if slices.ContainsFunc(readings, func(p Picture) bool { return p.lopsidedness() < readings[0].lopsidedness() }) {
		return nil, fault.GlyphWidth.At(rows[0].Number)
	}
	return readings[0], nil
}

// Picture places each cell in its column.
func (t Table) Picture() (Picture, *fault.Fault) {
	var pic Picture
	for y, row := range t {
		for x, text := range row.Cells {
			if symbol := plain.Symbol(text); symbol != "" {
				pic = append(pic, Cell{Point{2 * x, y}, row.Line, symbol})
			}
		}
	}
	return pic, pic.checkExtent(2)
}

// splitAt returns nil unless the separator alone puts each cell in its column.
func splitAt(rows []plain.Line, separator string) Table {
	if !slices.ContainsFunc(rows, func(l plain.Line) bool {
		return strings.Contains(strings.Trim(l.Text, plain.Blanks+separator), separator)
	}) {
		return nil
	}
	table := make(Table, len(rows))
	indents, counts, filled := map[int]bool{}, map[int]bool{}, map[int]bool{}
	for y, l := range rows {
		fields := strings.Split(l.Text, separator)
		for i, field := range fields {
			if fields[i] = plain.Symbol(strings.Trim(field, plain.Separators)); !IsCell(fields[i]) {
				return nil
			}
		}
		table[y] = TableRow{l.Number, fields}
		// Right-aligned numbers and blanked labels indent a row by a little.
		indent := len(l.Text) - len(strings.TrimLeft(l.Text, " "))
		indents[indent+max(0, len(fields[0])-1)*min(indent, 1)], counts[len(fields)] = true, true
		filled[strings.Count(strings.TrimRight(l.Text, plain.Blanks+separator), separator)] = true
	}
	if len(indents) > 1 && len(counts) > 1 && len(filled) > 1 && separator != "\t" {
		return nil
	}
	return table
}

// IsCell tells one cell from a whole row of them.
func IsCell(text string) bool {
	return plain.BracketedCell(text) == len(text) || !strings.ContainsAny(text, plain.Blanks) &&
		(plain.GlyphCount(text) <= 2 || plain.HasWord(text) || plain.IsInteger(text) && text[0] == '-' && len(text) <= 3)
}

// tokenise takes the runs between spaces as cells if they are words, numbers or
// doubled characters, and else takes each glyph.
func tokenise(rows []plain.Line) [][]token {
	fields := make([][]token, len(rows))
	named, doubled, longest := true, true, 0
	signed := true // every dash is a minus sign
	for y, l := range rows {
		fields[y] = cutRow(l.Text, func(rest string) int {
			if end := strings.IndexAny(rest, plain.Separators); end >= 0 {
				return end
			}
			return len(rest)
		})
		longest = max(longest, len(fields[y]))
		for _, f := range fields[y] {
			text := plain.Symbol(f.text)
			named = named && (plain.GlyphCount(text) <= 1 || plain.HasWord(text) || plain.IsInteger(text) && text[0] == '-' && len(text) == 2)
			doubled = doubled && plain.GlyphCount(f.text) == 2
			signed = signed && strings.Count(text, "-") == strings.Count(text, "-1")
		}
	}
	if named && longest > 1 || doubled && longest > 2 {
		return fields
	}
	for y, l := range rows {
		fields[y] = cutRow(l.Text, func(rest string) int {
			if signed && strings.HasPrefix(rest, "-1") {
				return 2
			}
			return len(plain.FirstGlyph(rest))
		})
	}
	return fields
}

func cutRow(text string, cellLength func(rest string) int) []token {
	var tokens []token
	for rest := strings.TrimLeft(text, plain.Separators); rest != ""; {
		n := cmp.Or(plain.BracketedCell(rest), cellLength(rest))
		if plain.Symbol(rest[:n]) != "" {
			tokens = append(tokens, token{len(text) - len(rest), rest[:n]})
		}
		rest = strings.TrimLeft(rest[n:], plain.Separators)
	}
	return tokens
}
