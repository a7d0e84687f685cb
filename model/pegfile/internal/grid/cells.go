package grid

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Split cuts rows into cells and lines them up. A cell's Y is its row's index.
func Split(rows []plaintext.Line) (Picture, *fault.Fault) {
	for _, separator := range []string{"\t", ";", ",", "|", "，", "；", "&"} {
		if table, fits := splitAt(rows, separator); fits {
			return table, table.CheckExtent(2)
		}
	}
	cells := tokenise(rows)
	tried := rulers
	if lineWith(rows, string(plaintext.WideSpace)) > 0 {
		tried = append([]ruler{{tab: 8, wide: true, wideSigns: true}}, rulers...)
	}
	var readings []Picture
	var misfit *fault.Fault
	for _, r := range tried {
		pic := r.place(rows, cells)
		if err := pic.CheckExtent(pic.pitch()); err != nil {
			return nil, err
		}
		aligned, err := pic.Aligned(pic.pitch())
		misfit = cmp.Or(misfit, err)
		if err == nil {
			readings = append(readings, aligned)
		}
	}
	// Where spacing says nothing, the cells are counted off from the left.
	var table Picture
	for _, row := range cells.Rows() {
		for x, c := range row {
			table = table.Add(x, c.Y, c.Line, c.Symbol)
		}
	}
	full := len(table) == len(rows)*table.widest()
	hasOtherLength := func(c Cell) bool { return plaintext.GlyphCount(c.Symbol) != plaintext.GlyphCount(cells[0].Symbol) }
	uneven := slices.ContainsFunc(cells, hasOtherLength)
	shaped := len(table.Rows()) == len(rows) && table.IsTriangleOrHexagon()
	switch {
	case full && (uneven || readings == nil) && cells.hasGutter():
		return nil, fault.SideBySide.At(rows[0].Number)
	case full && uneven, readings == nil && (full || shaped || uneven && cells.flushLeft()):
		return table, table.CheckExtent(2)
	case readings == nil:
		return nil, misfit
	}
	// Where wide and narrow symbols are mixed, one ruler may line the rows up by chance.
	isWide := func(c Cell) bool { return IsWide(c.Symbol) }
	isMixed := slices.ContainsFunc(cells, isWide) && len(cells.Where(isWide)) < len(cells)
	if isMixed && misfit != nil && !slices.ContainsFunc(readings, Picture.mirrored) {
		return nil, fault.GlyphWidth.At(misfit.Line)
	}
	return choose(readings, rows)
}

// hasGutter reports whether the rows of a full table all have their one widest gap in the same place, with cells to each side.
// The cells are as tokenise gives them.
func (p Picture) hasGutter() bool {
	gutter := -1
	for _, row := range p.Rows() {
		var gaps []int
		for i, c := range row[1:] {
			gaps = append(gaps, c.X-row[i].X-len(row[i].Symbol))
		}
		if len(gaps) < 2*minIsland-1 {
			return false
		}
		widest := slices.Max(gaps)
		at := slices.Index(gaps, widest)
		if slices.Contains(gaps[at+1:], widest) || at == 0 || at == len(gaps)-1 || gutter >= 0 && at != gutter {
			return false
		}
		gutter = at
	}
	return true
}

// lineWith returns the number of the first row that holds a text, or 0.
func lineWith(rows []plaintext.Line, text string) int {
	if i := slices.IndexFunc(rows, func(l plaintext.Line) bool { return strings.Contains(l.Text, text) }); i >= 0 {
		return rows[i].Number
	}
	return 0
}

// choose takes a symmetric reading, or else the first if the others cast no doubt on it.
func choose(readings []Picture, rows []plaintext.Line) (Picture, *fault.Fault) {
	if i := slices.IndexFunc(readings, Picture.mirrored); i >= 0 {
		return readings[i], nil
	}
	differs := func(p Picture) bool { return !p.SameShape(readings[0]) }
	if line := lineWith(rows, "\t"); line > 0 && slices.ContainsFunc(readings, differs) {
		return nil, fault.TabWidth.At(line)
	}
	if slices.ContainsFunc(readings, func(p Picture) bool { return p.lopsidedness() < readings[0].lopsidedness() }) {
		return nil, fault.GlyphWidth.At(rows[0].Number)
	}
	return readings[0], nil
}

// Add appends a cell of a table, whose columns are counted off and not lined up by eye, unless it is blank.
func (p Picture) Add(col, row, line int, text string) Picture {
	if symbol := plaintext.Symbol(text); symbol != "" {
		return append(p, Cell{Point{2 * col, row}, line, symbol})
	}
	return p
}

// splitAt reads rows as a table, which fits if the separator alone puts each cell in its column.
func splitAt(rows []plaintext.Line, separator string) (table Picture, fits bool) {
	indents, counts, filled := map[int]bool{}, map[int]bool{}, map[int]bool{}
	for y, l := range rows {
		fields := strings.Split(l.Text, separator)
		for x, field := range fields {
			fields[x] = plaintext.Symbol(strings.Trim(field, plaintext.Separators))
			if !IsCell(fields[x]) {
				return nil, false
			}
			table = table.Add(x, y, l.Number, fields[x])
		}
		fits = fits || strings.Contains(strings.Trim(l.Text, plaintext.Blanks+separator), separator)
		// Right-aligned numbers and blanked labels indent a row by a little.
		indent := len(l.Text) - len(strings.TrimLeft(l.Text, " "))
		indents[indent+max(0, len(fields[0])-1)*min(indent, 1)] = true
		counts[len(fields)] = true
		filled[strings.Count(strings.TrimRight(l.Text, plaintext.Blanks+separator), separator)] = true
	}
	return table, fits && (len(indents) == 1 || len(counts) == 1 || len(filled) == 1 || separator == "\t")
}

// IsCell tells one cell from a whole row of them.
func IsCell(text string) bool {
	return plaintext.BracketedCell(text) == len(text) || !strings.ContainsAny(text, plaintext.Blanks) &&
		(plaintext.GlyphCount(text) <= 2 || plaintext.HasWord(text) || plaintext.IsInteger(text) && text[0] == '-' && len(text) <= 3)
}

// tokenise takes the runs between spaces as cells if they are words, numbers or doubled
// characters, and else takes each glyph. A cell is as it was written, and its X is a byte offset.
func tokenise(rows []plaintext.Line) Picture {
	runs := cut(rows, func(rest string) int { return strings.IndexAny(rest, plaintext.Separators) })
	named := true
	doubled := true
	longest := runs.widest()
	signed := true // every dash is a minus sign
	for _, c := range runs {
		text := plaintext.Symbol(c.Symbol)
		isNegative := plaintext.IsInteger(text) && text[0] == '-' && len(text) == 2
		named = named && (plaintext.GlyphCount(text) <= 1 || plaintext.HasWord(text) || isNegative)
		doubled = doubled && plaintext.GlyphCount(c.Symbol) == 2
		signed = signed && strings.Count(text, "-") == strings.Count(text, "-1")
	}
	if named && longest > 1 || doubled && longest > 2 {
		return runs
	}
	// Doubled characters may touch, on a board that is no rectangle and would else be twice as wide as it is tall.
	single := func(c Cell) bool {
		return !strings.HasPrefix(c.Symbol, strings.Repeat(plaintext.FirstGlyph(c.Symbol), 2))
	}
	if n := len(rows); n > 4 && !slices.ContainsFunc(runs, single) {
		pairs := cut(rows, func(rest string) int { return min(len(rest), 2*len(plaintext.FirstGlyph(rest))) })
		if w := pairs.widest(); w >= n && (len(pairs) < n*w || len(pairs.Symbols()) > 2) && !slices.ContainsFunc(pairs, single) {
			return pairs
		}
	}
	return cut(rows, func(rest string) int {
		if signed && strings.HasPrefix(rest, "-1") {
			return 2
		}
		return len(plaintext.FirstGlyph(rest))
	})
}

// widest counts the cells of the longest row.
func (p Picture) widest() int {
	return len(slices.MaxFunc(append(p.Rows(), nil), func(a, b Picture) int { return len(a) - len(b) }))
}

// cut takes cells off each row in turn. The rest of a row ends in a space.
func cut(rows []plaintext.Line, cellLength func(rest string) int) (cells Picture) {
	for y, l := range rows {
		for rest := strings.TrimLeft(l.Text+" ", plaintext.Separators); rest != ""; {
			n := cmp.Or(plaintext.BracketedCell(rest), cellLength(rest))
			if plaintext.Symbol(rest[:n]) != "" {
				cells = append(cells, Cell{Point{len(l.Text) + 1 - len(rest), y}, l.Number, rest[:n]})
			}
			rest = strings.TrimLeft(rest[n:], plaintext.Separators)
		}
	}
	return cells
}
