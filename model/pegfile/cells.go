package pegfile

import (
	"slices"
	"strings"
)

// splitCells cuts rows into cells and lines them up. A cell's y is its row's index.
func splitCells(rows []line) (picture, *Error) {
	for _, separator := range []string{"\t", ";", ",", "|", "，", "；", "&"} {
		if table := splitAt(rows, separator); table != nil {
			return tablePicture(table)
		}
	}
	tokens := tokenise(rows)
	var (
		readings []picture
		fault    *Error
	)
	for _, r := range rulersFor(rows, tokens) {
		pic := r.place(rows, tokens)
		if err := checkExtent(pic); err != nil {
			return nil, err
		}
		aligned, err := pic.aligned(pic.pitch())
		if err == nil {
			readings = append(readings, aligned)
		} else if fault == nil {
			fault = err
		}
	}
	return chooseReading(readings, rows, tokens, fault)
}

func chooseReading(readings []picture, rows []line, tokens [][]token, fault *Error) (picture, *Error) {
	full := !slices.ContainsFunc(tokens, func(row []token) bool { return len(row) != len(tokens[0]) })
	uneven := slices.ContainsFunc(slices.Concat(tokens...), func(t token) bool { return glyphCount(t.text) != glyphCount(firstToken(tokens).text) })
	level := !slices.ContainsFunc(tokens, func(row []token) bool { return len(row) > 0 && row[0].at != firstToken(tokens).at })
	lengths := make([]int, len(tokens))
	for y, row := range tokens {
		lengths[y] = len(row)
	}
	// Where spacing says nothing, the cells are counted off from the left.
	if full && uneven || len(readings) == 0 && (full || uneven && level || isTriangleOrHexagon(lengths)) {
		table := make([]tableRow, len(rows))
		for y, row := range tokens {
			table[y].line = rows[y].number
			for _, t := range row {
				table[y].cells = append(table[y].cells, t.text)
			}
		}
		return tablePicture(table)
	}
	if len(readings) == 0 {
		return nil, fault
	}
	if i := slices.IndexFunc(readings, picture.mirrored); i >= 0 {
		return readings[i], nil
	}
	if i := slices.IndexFunc(rows, func(l line) bool { return strings.Contains(l.text, "\t") }); i >= 0 &&
		slices.ContainsFunc(readings, func(p picture) bool { return !sameShape(p, readings[0]) }) {
		return nil, refuse(rows[i].number, "the picture's shape depends on the width of a tab: use spaces")
	}
	if slices.ContainsFunc(readings, func(p picture) bool { return lopsidedness(p) < lopsidedness(readings[0]) }) {
		return nil, refuse(rows[0].number, "the picture's shape depends on how wide its symbols are drawn: use a symbol for no hole, not spaces")
	}
	return readings[0], nil
}

// lopsidedness sums how far the rows lie from the picture's middle.
func lopsidedness(pic picture) int {
	low, high := pic.bounds()
	sum := 0
	for _, row := range pic.rows() {
		offset := row[0].x + row[len(row)-1].x - low.x - high.x
		sum += max(offset, -offset)
	}
	return sum
}

func sameShape(a, b picture) bool {
	return slices.EqualFunc(a, b, func(c, d cell) bool { return c.x-a[0].x == d.x-b[0].x })
}

func checkExtent(pic picture) *Error {
	if len(pic) == 0 {
		return noPicture()
	}
	if low, high := pic.bounds(); len(pic) > maxCells || (high.x-low.x)/pic.pitch()*(high.y-low.y) > maxCells {
		if high.y-low.y > (high.x-low.x)/pic.pitch() {
			return tooTall(pic[0].line)
		}
		return tooWide(pic[0].line)
	}
	return nil
}

// tableRow is a row whose cells are counted off, not lined up by eye.
type tableRow struct {
	line  int
	cells []string
}

func tablePicture(table []tableRow) (picture, *Error) {
	var pic picture
	for y, row := range table {
		for x, text := range row.cells {
			if symbol := symbolText(text); symbol != "" {
				pic = append(pic, cell{x: 2 * x, y: y, line: row.line, symbol: symbol})
			}
		}
	}
	if low, high := pic.bounds(); (high.x-low.x)/2*(high.y-low.y) > maxCells {
		return nil, tooWide(pic[0].line)
	}
	return pic, checkExtent(pic)
}

// splitAt returns nil unless the separator alone puts each cell in its column.
func splitAt(rows []line, separator string) []tableRow {
	if !slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(strings.Trim(l.text, blanks+separator), separator) }) {
		return nil
	}
	table := make([]tableRow, len(rows))
	indents, counts := map[int]bool{}, map[int]bool{}
	for y, l := range rows {
		fields := strings.Split(l.text, separator)
		for i, field := range fields {
			if fields[i] = symbolText(strings.Trim(field, separators)); !isCellText(fields[i]) {
				return nil
			}
		}
		table[y] = tableRow{l.number, fields}
		// Right-aligned numbers and blanked labels indent a row by a little.
		indent := len(l.text) - len(strings.TrimLeft(l.text, " "))
		indents[indent+max(0, len(fields[0])-1)*min(indent, 1)], counts[len(fields)] = true, true
	}
	if len(indents) > 1 && len(counts) > 1 && separator != "\t" && !endsLoosely(rows, separator) {
		return nil
	}
	return table
}

// endsLoosely reports whether rows differ in their fields only by a last separator.
func endsLoosely(rows []line, separator string) bool {
	count := func(l line) int { return strings.Count(strings.TrimRight(l.text, blanks+separator), separator) }
	return !slices.ContainsFunc(rows, func(l line) bool { return count(l) != count(rows[0]) })
}

// isCellText tells one cell from a whole row of them.
func isCellText(text string) bool {
	if bracketedCell(text) == len(text) {
		return true
	}
	if strings.ContainsAny(text, blanks) {
		return false
	}
	return glyphCount(text) <= 2 || hasWord(text) || isInteger(text) && text[0] == '-' && len(text) <= 3
}

// token is a cell's text at a byte offset in its row.
type token struct {
	at   int
	text string
}

func firstToken(tokens [][]token) token {
	for _, row := range tokens {
		if len(row) > 0 {
			return row[0]
		}
	}
	return token{}
}

// tokenise takes the runs between spaces as cells if they are words, numbers or
// doubled characters, and else takes each glyph.
func tokenise(rows []line) [][]token {
	fields := make([][]token, len(rows))
	named, doubled, longest := true, true, 0
	signed := true // every dash is a minus sign
	for y, l := range rows {
		fields[y] = cutRow(l.text, func(rest string) int {
			if n := bracketedCell(rest); n > 0 {
				return n
			}
			if end := strings.IndexAny(rest, separators); end >= 0 {
				return end
			}
			return len(rest)
		})
		longest = max(longest, len(fields[y]))
		for _, f := range fields[y] {
			text := symbolText(f.text)
			named = named && (glyphCount(text) <= 1 || hasWord(text) || isInteger(text) && text[0] == '-' && len(text) == 2)
			doubled = doubled && glyphCount(f.text) == 2
			signed = signed && strings.Count(text, "-") == strings.Count(text, "-1")
		}
	}
	if named && longest > 1 || doubled && longest > 2 {
		return fields
	}
	for y, l := range rows {
		fields[y] = cutRow(l.text, func(rest string) int {
			if signed && strings.HasPrefix(rest, "-1") {
				return 2
			}
			return max(bracketedCell(rest), glyphLength(rest))
		})
	}
	return fields
}

func cutRow(text string, cellLength func(rest string) int) []token {
	var tokens []token
	for rest := strings.TrimLeft(text, separators); rest != ""; {
		n := cellLength(rest)
		if symbolText(rest[:n]) != "" {
			tokens = append(tokens, token{len(text) - len(rest), rest[:n]})
		}
		rest = strings.TrimLeft(rest[n:], separators)
	}
	return tokens
}
