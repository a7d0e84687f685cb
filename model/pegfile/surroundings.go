package pegfile

import (
	"slices"
	"strings"
)

const (
	// nearLines is how far from a picture a stray piece of it is looked for.
	nearLines = 4
	// maxOddCell is the longest text, in glyphs, that is taken for one spoilt cell.
	maxOddCell = 12
)

// isRivalledBy reports whether another block is a picture too, or a stray piece of this one.
func (b block) isRivalledBy(other block) bool {
	if len(other) == 0 {
		return false
	}
	own, theirs := b.alphabet(), other.alphabet()
	distance := max(other[0].index-b[len(b)-1].index, b[0].index-other[len(other)-1].index)
	if 4*own.shared(theirs) >= 3*theirs.total() {
		return theirs.total() >= 3 && (len(other) > 1 || len(theirs) > 1) || distance <= 2 || distance <= nearLines && theirs.total() > 1
	}
	// The piece may hold the only empty holes.
	if distance <= nearLines && len(own) == 1 && len(theirs) <= 2 && theirs.total() > 1 && (own.shared(theirs) > 0 || theirs['.']+theirs['0'] > 0) {
		return true
	}
	return len(other) >= 3 && len(theirs) <= 4 && 2*theirs.total() >= own.total()
}

// checkForLostRows makes sure that no row was passed over as prose for the sake
// of one odd cell.
func (b block) checkForLostRows(lines []line, pic picture) *Error {
	symbols := newSymbolTable(pic).texts
	if len(symbols) > maxSymbols {
		return nil
	}
	unspaced := slices.ContainsFunc(b, func(r row) bool {
		return slices.ContainsFunc(strings.FieldsFunc(r.text, isSeparatorOrBracket), func(field string) bool {
			return !slices.Contains(symbols, symbolText(field))
		})
	})
	for i := max(0, b[0].index-2); i < min(len(lines), b[len(b)-1].index+3); i++ {
		l := lines[i]
		if len(l.text) > maxRowLength || slices.ContainsFunc(b, func(r row) bool { return r.index == i }) {
			continue
		}
		if _, _, isKey := cutKey(l.text); isKey || strings.Contains(l.text, "=") || sizeIn(l.text) != nil || isAxis(l.text, 2) || mayBeRule(l.text) {
			continue
		}
		if isSpoiltRow(withoutFraming(l.text), symbols, unspaced) {
			return refuse(l.number, "%s is neither a row of the picture nor plain text", quote(l.text))
		}
	}
	return nil
}

// isSpoiltRow reports whether text is cells of the picture but for one short stretch.
func isSpoiltRow(text string, symbols []string, unspaced bool) bool {
	isSymbol := func(text string) bool {
		return slices.ContainsFunc(symbols, func(s string) bool { return s == symbolText(text) || len(s) > 2 && look(s) == text })
	}
	if at := strings.LastIndex(text, " //"); at > 0 {
		text = text[:at]
	}
	var pieces []string
	cells, others := 0, 0
	fields := strings.FieldsFunc(text, isSeparatorOrBracket)
	for i, field := range fields {
		if !isSymbol(field) {
			others++
		}
		switch {
		case (len(pieces) == 0 || i == len(fields)-1) && !isSymbol(field) && isLabelOrMark(field):
			others--
		case isSymbol(field):
			pieces = append(pieces, field)
			cells++
		case !unspaced:
			pieces = append(pieces, field)
		default:
			// The dots that end a sentence are no cells.
			if bare := strings.TrimRight(field, "."); hasWord(bare) && (len(pieces) > 0 || !isSymbol(bare[:glyphLength(bare)])) {
				field = bare
			}
			if isDigits(field) && len(field) <= 2 && len(pieces) > 0 && isLetter(pieces[len(pieces)-1][0]) {
				// Nor is the number in "Level 10".
				field = field[:1]
			}
			for _, glyph := range glyphs(field) {
				pieces = append(pieces, glyph)
			}
		}
	}
	isForeign := func(piece string) bool { return !isSymbol(piece) }
	first := slices.IndexFunc(pieces, isForeign)
	if first < 0 {
		return false
	}
	last := len(pieces)
	for isSymbol(pieces[last-1]) {
		last--
	}
	outside := len(pieces) - (last - first)
	return outside >= 2 && others <= 2 && glyphCount(strings.Join(pieces[first:last], "")) <= maxOddCell || cells >= 4 && 2*cells > len(pieces)
}

func isLabelOrMark(field string) bool {
	bare := strings.Trim(field, "#/*>:")
	return bare == "" || len(bare) == 1 && isDigit(bare[0])
}

// checkSize compares a picture with the size line above it, to catch one cut short.
func (b block) checkSize(lines []line, pic picture) *Error {
	if b[0].index == 0 {
		return nil
	}
	above := lines[b[0].index-1]
	low, high := pic.bounds()
	rows := high.y - low.y + 1
	// The size may leave out a wall one or two cells thick.
	fits := func(n int) bool { return n == rows || n == rows-2 || n == rows-4 }
	if size := sizeIn(above.text); len(size) == 2 && min(size[0], size[1]) > 2 && !slices.ContainsFunc(size, fits) {
		return refuse(above.number, "the size is given as %d×%d, but the picture has %d rows", size[0], size[1], rows)
	}
	return nil
}
