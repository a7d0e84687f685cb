package extract

import (
	"math"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// array is a value that may be a picture: rows of cells, or rows of text.
type array struct {
	*node
	parent *node
	table  [][]*node
	texts  block
	size   int
}

// memberKeys maps the names of an object's members to the keys of the .peg format.
var memberKeys = map[string]string{
	"name": "name", "about": "about", "lattice": "lattice", "finish": "finish", "moves": "moves", "jumps": "moves",
}

// findInSource finds a picture in JSON or in an array of any language, and nothing
// in other text. A flat list is folded to the width, if that is not 0.
func findInSource(lines []plaintext.Line, width int) (found Finding, err *fault.Fault) {
	s := readSyntax(lines)
	arrays := collectArrays(s.stack[0], width, nil)
	if len(arrays) == 0 {
		return found, nil
	}
	slices.SortStableFunc(arrays, func(a, b array) int { return b.size - a.size })
	best := arrays[0]
	after := best.parent.items[slices.Index(best.parent.items, best.node)+1:]
	switch {
	case s.overflows():
		return found, fault.TooMuch.At(best.line)
	case len(arrays) > 1 && 2*arrays[1].size > best.size:
		return found, fault.SecondPicture.At(max(best.line, arrays[1].line), min(best.line, arrays[1].line))
	case best.kind == listNode && best.end == 0:
		return found, fault.OpenArray.At(best.line)
	case s.stray >= best.line && best.kind == listNode && best.parent == s.stack[0] &&
		slices.ContainsFunc(after, func(n *node) bool { return n.kind == listNode || plaintext.IsInteger(n.text) }):
		return found, fault.StrayBracket.At(s.stray)
	}
	found.Picture, err = best.picture()
	if err != nil {
		return found, err
	}
	found.leave(found.takeMembers(best, slices.Clone(lines), s.comments), sourceReach)
	// An array with no name may be one row of several, with a typo that folds it.
	first := best.line
	last := max(best.line, best.end)
	if best.key == "" && best.parent == s.stack[0] {
		first, last = first-1, last+1
	}
	return found, checkLostRows(lines[indexOf(lines, first):indexOf(lines, last+1)], found, false)
}

// takeMembers takes the name, lattice, finish and moves from the object that holds
// the array. It returns the other lines, and what else stands on those that it took.
func (f *Finding) takeMembers(a array, lines, comments []plaintext.Line) []plaintext.Line {
	taken := map[int]bool{}
	for _, member := range a.parent.items {
		key := memberKeys[strings.ToLower(member.key)]
		value := plaintext.Line{Number: member.line, Text: member.flatten()}
		switch {
		case member == a.node:
		case strings.EqualFold(member.key, "title"):
			f.Name = model.PlainText(value.Text)
		case key != "" && value.Text != "" && value.Text != "null" && (key != "moves" || !plaintext.IsDigits(value.Text)):
			f.Members = append(f.Members, value.With(key+":"+value.Text))
		default:
			if member.key != "" && value.Text != "" {
				comments = append(comments, value.With(member.key+": "+value.Text))
			}
			continue
		}
		member.markLines(taken)
	}
	return append(slices.DeleteFunc(lines, func(l plaintext.Line) bool { return taken[l.Number] }),
		slices.DeleteFunc(comments, func(l plaintext.Line) bool { return !taken[l.Number] })...)
}

func collectArrays(parent *node, width int, arrays []array) []array {
	for _, n := range parent.items {
		if len(arrays) >= grid.MaxRows || n.kind != listNode && n.kind != stringNode {
			continue
		}
		a := asArray(n, parent, width)
		isPicture := a.measure()
		if isPicture {
			arrays = append(arrays, a)
		} else {
			arrays = collectArrays(n, width, arrays)
		}
	}
	return arrays
}

func asArray(n, parent *node, width int) array {
	a := array{node: n, parent: parent}
	every := func(holds func(*node) bool) bool {
		return len(n.items) > 1 && !slices.ContainsFunc(n.items, func(item *node) bool { return !holds(item) })
	}
	addText := func(line int, text string) {
		a.texts = append(a.texts, row{Line: plaintext.Line{Number: line, Text: text}})
	}
	isWholeRow := func(item *node) bool { return !grid.IsCell(plaintext.Symbol(fault.Clip(only(item).text, maxTitle))) }
	switch {
	case (strings.Count(n.text, "\n") > 1 || strings.Count(n.text, "/") > 1) && len(n.text) <= grid.MaxCells:
		for text := range strings.FieldsFuncSeq(n.text, func(r rune) bool { return r == '\n' || r == '/' }) {
			addText(n.line, text)
		}
	case every(func(item *node) bool { return only(item).kind == stringNode }) && slices.ContainsFunc(n.items, isWholeRow):
		for _, item := range n.items {
			addText(item.line, strings.TrimSuffix(only(item).text, "\n"))
		}
	case every(isFlatList):
		for _, item := range n.items {
			a.table = append(a.table, item.items)
		}
	case isFlatList(n):
		a.table = flatRows(n, width)
	}
	return a
}

// only returns the item of a list that has just one, or else the node.
func only(n *node) *node {
	if len(n.items) == 1 {
		return n.items[0]
	}
	return n
}

func isFlatList(n *node) bool {
	return len(n.items) > 0 && !slices.ContainsFunc(n.items, func(item *node) bool { return item.kind == listNode || item.key != "" })
}

// flatRows cuts a flat list at its semicolons or line ends, or folds it to a width or into a square.
func flatRows(list *node, width int) (table [][]*node) {
	isRowEnd := func(n *node) bool { return n.kind == rowEndNode }
	bySemicolon := slices.ContainsFunc(list.items, isRowEnd)
	count := len(list.items)
	if !list.commas && !bySemicolon {
		return nil
	}
	first := 0
	for i, n := range list.items {
		if isRowEnd(n) {
			table = append(table, list.items[first:i])
			first = i + 1
		} else if i+1 == count || !bySemicolon && list.items[i+1].line != n.line {
			table = append(table, list.items[first:i+1])
			first = i + 1
		}
	}
	side := int(math.Sqrt(float64(count)))
	wrapped := len(table) > 1 && len(table) < count
	ragged := slices.ContainsFunc(table, func(cells []*node) bool { return len(cells) != len(table[0]) })
	switch {
	case bySemicolon, wrapped && !ragged:
		return table
	case width > 2 && count > width && count%width == 0:
		side = width
	case wrapped, side*side != count, count <= model.MaxSide:
		// Ragged lines are a drawing, to be lined up by eye.
		return nil
	}
	return slices.Collect(slices.Chunk(list.items, side))
}

// measure counts the cells, and reports whether they have few enough kinds for a picture.
func (a *array) measure() bool {
	kinds := map[string]bool{}
	widest := 0
	prose := 0
	for _, r := range a.texts {
		// One row of prose or of hole names among many is a spoilt picture, to be refused later.
		isName := len(r.Text) > 1 && plaintext.IsLetter(r.Text[0]) && plaintext.IsDigit(r.Text[1])
		if isName || plaintext.HasWord(r.Text) && !isRowOfWords(r.Text) {
			prose++
			if prose > 1 || len(a.texts) < 4 {
				return false
			}
		}
		for _, character := range fault.Clip(r.Text, plaintext.MaxLength) {
			if !plaintext.IsPunctuation(character) && len(kinds) <= 2*grid.MaxSymbols && a.size <= grid.MaxCells {
				kinds[string(character)] = true
				a.size++
			}
		}
		widest = max(widest, len(r.Text))
	}
	for _, cells := range a.table {
		for _, cell := range cells {
			kinds[cell.text] = true
		}
		a.size += len(cells)
		widest = max(widest, len(cells))
	}
	return widest >= 3 && a.size > 3 && len(kinds) <= 2*grid.MaxSymbols && 2*len(kinds) <= a.size
}

func (a array) picture() (grid.Picture, *fault.Fault) {
	length := 0
	for _, r := range a.texts {
		length += len(r.Text)
	}
	switch {
	case len(a.texts)+len(a.table) > grid.MaxRows:
		return nil, fault.TooTall.At(a.line)
	case a.size > grid.MaxCells || length > grid.MaxBytes:
		return nil, fault.TooMuch.At(a.line)
	case a.texts != nil:
		for i := range a.texts {
			a.texts[i].Text = withoutFraming(a.texts[i].Text)
		}
		return grid.Split(withoutLinks(a.texts.withoutRules().withoutLabels().lines()))
	}
	var pic grid.Picture
	for y, cells := range a.table {
		for x, cell := range cells {
			pic = pic.Add(x, y, cell.line, cell.text)
		}
	}
	// An array cannot indent, so short rows of a cross or diamond are centred.
	if pic.LostIndents() && !slices.ContainsFunc(pic.Symbols(), grid.LooksLikeWall) &&
		!slices.ContainsFunc(slices.Concat(a.table...), func(cell *node) bool { return cell.text == "" }) {
		pic = pic.Centred()
	}
	return pic, pic.CheckExtent(2)
}
