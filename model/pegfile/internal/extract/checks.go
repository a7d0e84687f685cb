package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const (
	// nearLines is how far from a picture a stray piece of it is looked for.
	nearLines = 4
	// maxOddCell is the longest text, in glyphs, that is taken for one spoilt cell.
	maxOddCell = 12
)

// check makes sure that the picture has lost nothing: no row, no piece and no cell.
func (b block) check(lines []plaintext.Line, blocks []block, found Finding) *fault.Fault {
	symbols := found.Picture.Symbols()
	unspaced := slices.ContainsFunc(b, func(r row) bool {
		isRunOfCells := func(field string) bool { return !slices.Contains(symbols, plaintext.Symbol(field)) }
		return slices.ContainsFunc(fields(r.Text), isRunOfCells)
	})
	lost := checkLostRows(lines[max(0, b[0].index-2):min(len(lines), b[len(b)-1].index+3)], found, unspaced)
	rival := b.checkRivals(blocks)
	holdsLost := func(other block) bool {
		return len(other) > 1 && slices.ContainsFunc(other, func(r row) bool { return r.Number == lost.Line })
	}
	if lost != nil && rival != nil && (lost.Line == rival.Line || slices.ContainsFunc(blocks, holdsLost)) {
		return rival
	}
	return cmp.Or(lost, rival, b.checkStacked(lines, found.Picture), b.checkSize(lines, found.Picture), b.checkStrayMarks(lines))
}

// checkRivals refuses another block that is a picture too, or a stray piece of this one.
func (b block) checkRivals(blocks []block) *fault.Fault {
	own := b.alphabet()
	for _, other := range blocks {
		if len(other) == 0 || other[0].index == b[0].index {
			continue
		}
		theirs := other.alphabet()
		cells := theirs.total()
		shared := own.shared(theirs)
		distance := max(other[0].index-b[len(b)-1].index, b[0].index-other[len(other)-1].index)
		near := distance <= nearLines && cells > 1
		isPiece := 4*shared >= 3*cells && (cells >= 3 && (len(other) > 1 || len(theirs) > 1) || distance <= 2 || near)
		holdsTheHoles := near && len(own) == 1 && len(theirs) <= 2 && shared+theirs['.']+theirs['0'] > 0
		if isPiece || holdsTheHoles || len(other) >= 3 && len(theirs) <= 4 && 2*cells >= own.total() {
			return fault.SecondPicture.At(max(other[0].Number, b[0].Number), min(other[0].Number, b[0].Number))
		}
	}
	return nil
}

// checkStacked refuses two boards with only a blank line, a comment or a rule between them.
// One board is seldom tall, its halves seldom both have every symbol, and if it is spaced out it is spaced everywhere.
func (b block) checkStacked(lines []plaintext.Line, pic grid.Picture) *fault.Fault {
	gapAbove := func(i int) int { return b[i].Number - b[i-1].Number }
	least := plaintext.MaxLength
	for i := 1; i < len(b); i++ {
		least = min(least, gapAbove(i))
	}
	kinds := len(b.alphabet())
	for i := 2; i < len(b)-1; i++ {
		between := lines[b[i-1].index+1 : b[i].index]
		isParted := gapAbove(i) > least && linksIn(between) == (Links{})
		if isParted && (isTall(pic) || kinds > 1 && len(b[:i].alphabet()) == kinds && len(b[i:].alphabet()) == kinds) {
			return fault.SecondPicture.At(b[i].Number, b[0].Number)
		}
	}
	return nil
}

// blankCell matches empty brackets beside other cells in brackets.
var blankCell = regexp.MustCompile(`\B(\( ?\)|\[ \])[^\pL(\[]{0,8}[(\[].?[)\]]|\B[(\[].[)\]][ ,]*(\( \)|\[ \])`)

// checkLostRows refuses a row that was left over for the sake of one odd cell, or whose "()" were taken for punctuation.
func checkLostRows(lines []plaintext.Line, found Finding, unspaced bool) *fault.Fault {
	symbols := found.Picture.Symbols()
	isSymbol := func(text string) bool {
		// Among words, the lost row may hold the only one for an empty hole.
		return grid.WordMeaning(text) != grid.Undecided && grid.WordMeaning(symbols[0]) != grid.Undecided ||
			slices.ContainsFunc(symbols, func(s string) bool { return s == plaintext.Symbol(text) || len(s) > 2 && grid.Look(s) == text })
	}
	isEquation := func(text string) bool {
		isTerm := func(field string) bool { return field != "=" && !isSymbol(field) }
		return strings.Contains(text, "=") && slices.ContainsFunc(fields(text), isTerm)
	}
	for _, l := range lines {
		if plaintext.Mentions(l.Text, []string{"()", "( )", "[ ]"}) {
			m := blankCell.FindStringSubmatch(fault.Clip(l.Text, plaintext.MaxLength))
			if m != nil && !slices.Contains(symbols, m[1]+m[2]) {
				return fault.StrayMark.At(l.Number, fault.Quote(m[1]+m[2]))
			}
		}
		_, _, isKey := plaintext.CutKey(l.Text)
		if isKey || len(symbols) > grid.MaxSymbols || len(l.Text) > plaintext.MaxLength || isEquation(l.Text) ||
			sizeIn(l.Text) != nil || plaintext.IsAxis(l.Text, 2) || mayBeRule(l.Text) || !slices.Contains(found.Notes, l) {
			continue
		}
		text, _, _ := strings.Cut(withoutFraming(strings.Trim(l.Text, "`")), " //")
		if isSpoiltRow(fields(text), isSymbol, unspaced) {
			return fault.SpoiltRow.At(l.Number, fault.Quote(l.Text))
		}
	}
	return nil
}

// isSpoiltRow reports whether a line's fields are cells of the picture but for one short stretch.
func isSpoiltRow(fields []string, isSymbol func(string) bool, unspaced bool) bool {
	var pieces []string
	cells, others := 0, 0
	for i, field := range fields {
		switch label := strings.Trim(field, "#/*>:"); {
		case isSymbol(field):
			pieces = append(pieces, field)
			cells++
		case (len(pieces) == 0 || i == len(fields)-1) && len(label) <= 1 && strings.Trim(label, plaintext.Digits) == "":
		case !unspaced:
			pieces = append(pieces, field)
			others++
		default:
			// The dots that end a sentence are no cells, nor is the number in "Level 10".
			bare := strings.TrimRight(field, ".")
			if plaintext.HasWord(bare) && (len(pieces) > 0 || !isSymbol(plaintext.FirstGlyph(bare))) {
				field = bare
			} else if plaintext.IsDigits(field) && len(field) <= 2 && len(pieces) > 0 && plaintext.IsLetter(pieces[len(pieces)-1][0]) {
				field = field[:1]
			}
			pieces = slices.AppendSeq(pieces, plaintext.Glyphs(field))
			others++
		}
	}
	odd := pieces
	for len(odd) > 0 && isSymbol(odd[0]) {
		odd = odd[1:]
	}
	for len(odd) > 0 && isSymbol(odd[len(odd)-1]) {
		odd = odd[:len(odd)-1]
	}
	hasOneOddCell := len(pieces)-len(odd) >= 2 && others <= 2 && plaintext.GlyphCount(strings.Join(odd, "")) <= maxOddCell
	return hasOneOddCell || cells >= 4 && 2*cells > len(pieces)
}

// checkSize compares a picture with the size line above it, to catch one cut short.
func (b block) checkSize(lines []plaintext.Line, pic grid.Picture) *fault.Fault {
	rows := pic[len(pic)-1].Y - pic[0].Y + 1
	// The size may leave out a wall one or two cells thick.
	fits := func(n int) bool { return n == rows || n == rows-2 || n == rows-4 }
	if size := sizeIn(b[0].above); len(size) == 2 && slices.Min(size) > 2 && !slices.ContainsFunc(size, fits) {
		return fault.WrongSize.At(lines[b[0].index-1].Number, size[0], size[1], rows)
	}
	return nil
}

// checkStrayMarks refuses a separator or bracket that is the only one of its
// kind, since it would turn the cell that it was typed for into no hole.
func (b block) checkStrayMarks(lines []plaintext.Line) *fault.Fault {
	texts := make([]string, len(b))
	for i, r := range b {
		texts[i] = strings.TrimSuffix(lines[r.index].Text, r.remark)
	}
	whole := strings.Join(texts, "\n")
	for _, marks := range []string{",", ";", "|", "`", "[]{}()"} {
		at := strings.IndexAny(whole, marks)
		if len(b) < 3 || at < 0 || at != strings.LastIndexAny(whole, marks) {
			continue
		}
		i := strings.Count(whole[:at], "\n")
		// Code may open on the first row or close on the last, outside the cells.
		opens := i == 0 && strings.ContainsAny(whole[:at], "=:")
		closes := at == len(whole)-1 && len(texts[i]) > min(len(texts[0]), len(texts[i-min(i, 1)]))
		if !opens && !closes {
			return fault.StrayMark.At(b[i].Number, fault.Quote(whole[at:at+1]))
		}
	}
	return nil
}
