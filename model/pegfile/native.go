package pegfile

import (
	"slices"
	"strings"

	"pegsolitaire/model"
)

// minDoubleSpaced is the fewest rows, all a blank line apart, that are taken
// for a double-spaced picture and not for a board with gaps.
const minDoubleSpaced = 5

func parseNative(keys keySet, lines []line, opts Options) (Document, *Error) {
	rows, err := nativeRows(lines)
	if err != nil {
		return Document{}, err
	}
	return nativeDocument(keys, rows, opts)
}

// nativeRow is a row of a .peg picture. Blank lines count in y; comments do not.
type nativeRow struct {
	line
	y int
}

func nativeRows(lines []line) ([]nativeRow, *Error) {
	var rows []nativeRow
	comments, size := 0, 0
	for _, l := range lines {
		if isComment(l.text) {
			comments++
			continue
		}
		text := strings.Map(narrow, withoutNativeComment(l.text))
		if odd := strings.TrimLeft(text, "oO.# \t"); odd != "" {
			return nil, refuse(l.number, "%s is not part of a picture: write \"o\" for a peg, \".\" for an empty hole and a blank for no hole",
				quote(odd[:glyphLength(odd)]))
		}
		if len(rows) == maxRows {
			return nil, tooTall(l.number)
		}
		if text = strings.TrimRight(text, blanks); len(text) > maxRowLength {
			return nil, tooWide(l.number)
		}
		if size += len(text); size > maxCandidateBytes {
			return nil, tooMuch(l.number)
		}
		rows = append(rows, nativeRow{line{l.number, text}, l.number - comments})
	}
	if !slices.ContainsFunc(rows, func(r nativeRow) bool { return strings.ContainsAny(r.text, "oO.") }) {
		return nil, refuse(0, "there is no picture of a board")
	}
	doubleSpaced := len(rows) >= minDoubleSpaced
	for i := 1; i < len(rows); i++ {
		doubleSpaced = doubleSpaced && rows[i].y == rows[i-1].y+2
	}
	for i := 0; doubleSpaced && i < len(rows); i++ {
		rows[i].y = i
	}
	return rows, nil
}

// isComment tells a comment line from a row that begins with the # of no hole,
// even when that row holds a typo.
func isComment(text string) bool {
	text = strings.TrimLeft(text, blanks)
	if strings.HasPrefix(text, "//") {
		return !strings.HasSuffix(text, "//") || len(text) == 2
	}
	if !strings.HasPrefix(text, "#") {
		return false
	}
	cells, others := 0, 0
	for _, r := range text[1:] {
		switch r {
		case 'o', 'O', '.', '#':
			cells++
		case ' ', '\t':
		default:
			if others++; others > 2 {
				return true
			}
		}
	}
	return others > 0 && (cells <= others || strings.HasPrefix(text, "# ") && others > 1)
}

func withoutNativeComment(text string) string {
	text, _, _ = strings.Cut(text, "//")
	if at := strings.LastIndex(text, " # "); at >= 0 && hasWord(text[at:]) {
		return text[:at]
	}
	return text
}

// unfenced returns what lies in a text's only Markdown fence, or else all of it.
func unfenced(lines []line) []line {
	var fences []int
	for i, l := range lines {
		if isFence(l.text) {
			if fences = append(fences, i); len(fences) > 2 {
				break
			}
		}
	}
	if len(fences) != 2 {
		return lines
	}
	return lines[fences[0]+1 : fences[1]]
}

func isFence(text string) bool {
	text = strings.TrimLeft(text, blanks)
	return strings.HasPrefix(text, "```") && !strings.ContainsAny(strings.TrimLeft(text, "`"), " .") || text == "~~~"
}

func nativeDocument(keys keySet, rows []nativeRow, opts Options) (Document, *Error) {
	lattice, err := keys.lattice(opts)
	if err != nil {
		return Document{}, err
	}
	pic, err := nativePicture(rows, lattice, opts.Lattice != nil)
	if err != nil {
		return Document{}, err
	}
	holes := pic.holes(map[string]Meaning{"o": Peg, "O": Peg, ".": Empty})
	if lattice == nil {
		inferred, doubt := holes.inferLattice()
		if doubt != "" {
			inferred = model.Square
		}
		lattice = &inferred
	}
	puzzle, err := holes.puzzle(*lattice)
	if err != nil {
		return Document{}, err
	}
	return keys.document(puzzle)
}

// nativePicture takes a cell at every second character, or at every character
// when cells touch. Unlike a foreign picture's, its pitch is never measured.
func nativePicture(rows []nativeRow, lattice *model.Lattice, chosenByPlayer bool) (picture, *Error) {
	lines := make([]line, len(rows))
	for i, r := range rows {
		lines[i] = r.line
	}
	if slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, "\t") }) {
		// A tab has no fixed width, so here the columns have to be found.
		pic, err := splitCells(lines)
		for i, c := range pic {
			if len(c.symbol) > 1 {
				return nil, misaligned(c.line)
			}
			pic[i].y = rows[pic[i].y].y
		}
		return pic, err
	}
	var pic picture
	for _, r := range rows {
		if strings.TrimSpace(r.text) == "#" {
			continue
		}
		for x := range len(r.text) {
			if r.text[x] != ' ' {
				pic = append(pic, cell{x: x, y: r.y, line: r.number, symbol: r.text[x : x+1]})
			}
		}
	}
	pitch := 2
	if touching, line := pic.neighboursAt(1); touching > 0 {
		if spaced, _ := pic.neighboursAt(2); touching*4 < spaced {
			return nil, misaligned(line)
		}
		pitch = 1
	}
	aligned, err := pic.aligned(pitch)
	if err == nil && aligned.staggered() && lattice != nil && *lattice != model.Triangular && !chosenByPlayer {
		return nil, refuse(pic[0].line, "alternate rows are shifted as on a triangular lattice, but the lattice is %v", *lattice)
	}
	return aligned, err
}
