package pegfile

import (
	"math"
	"slices"
	"strings"

	"pegsolitaire/model"
)

// grid is an array that may be a picture: rows of cells, or rows of text.
type grid struct {
	list  *node
	table []tableRow
	texts []line
	size  int
}

// findInSource finds a picture in JSON or in an array of any language, and adds
// to keys what an object says beside it. It finds nothing in other text.
func findInSource(lines []line, keys *keySet) (finding, *Error) {
	syntax := readSyntax(lines)
	grids := collectGrids(syntax.stack[0], true, nil)
	if len(grids) == 0 {
		return finding{}, nil
	}
	slices.SortStableFunc(grids, func(a, b grid) int { return b.size - a.size })
	best := grids[0]
	switch {
	case syntax.overflow:
		return finding{}, tooMuch(best.list.line)
	case len(grids) > 1 && 2*grids[1].size > best.size:
		return finding{}, secondPicture(max(best.list.line, grids[1].list.line), min(best.list.line, grids[1].list.line))
	case best.list.kind == listNode && !best.list.closed:
		return finding{}, refuse(best.list.line, "the array that starts here is not closed")
	case syntax.stray > best.list.line && best.list.kind == listNode && hasListAfter(syntax.stack[0], best.list):
		return finding{}, refuse(syntax.stray, "this bracket closes nothing, so the array may have lost a row")
	}
	pic, err := best.picture()
	if err != nil {
		return finding{}, err
	}
	if err := keys.addMembers(syntax.stack[0], best.list); err != nil {
		return finding{}, err
	}
	found := finding{picture: pic}
	first, _ := slices.BinarySearchFunc(lines, pic[0].line, func(l line, n int) int { return l.number - n })
	last, _ := slices.BinarySearchFunc(lines, pic[len(pic)-1].line, func(l line, n int) int { return l.number - n })
	found.notes = lines[max(0, first-maxNotes):min(len(lines), last+maxNotes, first+maxRows)]
	return found, nil
}

// hasListAfter reports whether list is at the top level with more brackets or cells after it.
func hasListAfter(root, list *node) bool {
	at := slices.Index(root.items, list)
	return at >= 0 && slices.ContainsFunc(root.items[at+1:], func(n *node) bool { return n.kind == listNode || isInteger(n.text) })
}

func collectGrids(n *node, isRoot bool, grids []grid) []grid {
	if !isRoot {
		if g, found := asGrid(n); found {
			return append(grids, g)
		}
	}
	for _, item := range n.items {
		if len(grids) < maxRows && (item.kind == listNode || item.kind == stringNode) {
			grids = collectGrids(item, false, grids)
		}
	}
	return grids
}

func asGrid(n *node) (grid, bool) {
	g := grid{list: n}
	every := func(holds func(*node) bool) bool {
		return len(n.items) > 1 && !slices.ContainsFunc(n.items, func(item *node) bool { return !holds(item) })
	}
	switch {
	case n.kind == stringNode:
		if strings.Count(n.text, "\n") < 2 && strings.Count(n.text, "/") < 2 || len(n.text) > maxCells {
			return g, false
		}
		for text := range strings.FieldsFuncSeq(n.text, func(r rune) bool { return r == '\n' || r == '/' }) {
			g.texts = append(g.texts, line{n.line, text})
		}
	case every(func(item *node) bool { return rowText(item) != nil }) && slices.ContainsFunc(n.items, isWholeRow):
		for _, item := range n.items {
			g.texts = append(g.texts, line{item.line, strings.TrimSuffix(rowText(item).text, "\n")})
		}
	case every(isFlatList):
		for _, item := range n.items {
			g.table = append(g.table, tableRow{item.line, itemTexts(item.items)})
		}
	case isFlatList(n):
		g.table = flatRows(n)
	}
	return g, g.measure()
}

// rowText returns the string that an item is, or that is all it holds.
func rowText(item *node) *node {
	if item.kind == listNode && len(item.items) == 1 {
		item = item.items[0]
	}
	if item.kind != stringNode {
		return nil
	}
	return item
}

func isWholeRow(item *node) bool { return !isCellText(symbolText(clip(rowText(item).text, maxTitle))) }

func isFlatList(n *node) bool {
	return n.kind == listNode && len(n.items) > 0 && !slices.ContainsFunc(n.items, func(item *node) bool { return item.kind == listNode || item.key != "" })
}

func itemTexts(items []*node) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.text
	}
	return texts
}

// flatRows cuts a flat list at its semicolons or line ends, or folds it into a square.
func flatRows(list *node) []tableRow {
	items := list.items
	isRowEnd := func(n *node) bool { return n.kind == rowEndNode }
	bySemicolon := slices.ContainsFunc(items, isRowEnd)
	if !list.commas && !bySemicolon {
		return nil
	}
	var table []tableRow
	for len(items) > 0 {
		end := slices.IndexFunc(items, func(n *node) bool { return isRowEnd(n) || !bySemicolon && n.line != items[0].line })
		if end < 0 {
			end = len(items)
		}
		table = append(table, tableRow{items[0].line, itemTexts(items[:end])})
		if items = items[end:]; len(items) > 0 && bySemicolon {
			items = items[1:]
		}
	}
	side := int(math.Sqrt(float64(len(list.items))))
	if len(table) > 1 && len(table) < len(list.items) || bySemicolon {
		if !bySemicolon && slices.ContainsFunc(table, func(r tableRow) bool { return len(r.cells) != len(table[0].cells) }) {
			// Ragged lines are a drawing, to be lined up by eye.
			return nil
		}
		return table
	}
	if side*side != len(list.items) || len(list.items) <= model.MaxSide {
		return nil
	}
	table = nil
	for row := range slices.Chunk(list.items, side) {
		table = append(table, tableRow{row[0].line, itemTexts(row)})
	}
	return table
}

// measure counts the cells, and reports whether they have few enough kinds for a picture.
func (g *grid) measure() bool {
	kinds, widest, prose := map[string]bool{}, 0, 0
	for _, l := range g.texts {
		if hasWord(l.text) && !isRowOfWords(l.text) || holeNameLength(l.text) > 0 {
			// One such row among many is a spoilt picture, to be refused later.
			if prose++; prose > 1 || len(g.texts) < 4 {
				return false
			}
		}
		for _, r := range clip(l.text, maxRowLength) {
			if !isSeparatorOrBracket(r) && len(kinds) <= 2*maxSymbols && g.size <= maxCells {
				kinds[string(r)] = true
				g.size++
			}
		}
		widest = max(widest, len(l.text))
	}
	for _, row := range g.table {
		for _, text := range row.cells {
			kinds[text] = true
		}
		g.size, widest = g.size+len(row.cells), max(widest, len(row.cells))
	}
	return widest >= 3 && g.size > 3 && len(kinds) <= 2*maxSymbols && 2*len(kinds) <= g.size
}

func (g grid) picture() (picture, *Error) {
	if len(g.texts)+len(g.table) > maxRows {
		return nil, tooTall(g.list.line)
	}
	length := 0
	for _, l := range g.texts {
		length += len(l.text)
	}
	if g.size > maxCells || length > maxCandidateBytes {
		return nil, tooMuch(g.list.line)
	}
	if g.texts != nil {
		rows := make(block, len(g.texts))
		for i, l := range g.texts {
			rows[i].line = line{l.number, withoutFraming(l.text)}
		}
		return splitCells(rows.withoutRules(nil).withoutLabels(nil).lines())
	}
	pic, err := tablePicture(g.table)
	// An array cannot indent, so short rows of a cross or diamond are centred.
	if lengths := pic.rowLengths(); err == nil && len(lengths) > 2 && pic.flushLeft() && isCentrable(lengths) &&
		!slices.ContainsFunc(g.table, func(r tableRow) bool { return slices.Contains(r.cells, "") }) &&
		!slices.ContainsFunc(pic, func(c cell) bool { return looksLikeWall(c.symbol) }) {
		pic = pic.centred()
	}
	return pic, err
}

// addMembers takes the name, lattice, finish and moves from the object that holds the grid.
func (k *keySet) addMembers(object, gridNode *node) *Error {
	if !slices.Contains(object.items, gridNode) {
		for _, item := range object.items {
			if err := k.addMembers(item, gridNode); err != nil {
				return err
			}
		}
		return nil
	}
	for _, member := range object.items {
		value := line{member.line, member.text}
		if member.kind == listNode {
			value.text = flatten(member)
		}
		switch key := strings.ToLower(member.key); {
		case member == gridNode, value.text == "", value.text == "null":
		case key == keyMoves || key == "jumps":
			if !isDigits(value.text) {
				k.moves = append(k.moves, value)
			}
		case key == "title" && k.values[keyName].text == "":
			k.values[keyName] = line{member.line, model.PlainText(value.text)}
		case key == keyName, key == keyAbout, key == keyLattice, key == keyFinish:
			if err := k.set(key, value); err != nil {
				return err
			}
		}
	}
	return nil
}

func flatten(list *node) string {
	texts := make([]string, len(list.items))
	for i, item := range list.items {
		if texts[i] = item.text; item.kind == listNode {
			texts[i] = "(" + flatten(item) + ")"
		}
	}
	return strings.Join(texts, ", ")
}
