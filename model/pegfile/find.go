package pegfile

import (
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
)

const (
	// maxNotes is how many lines on each side of a picture may hold its legend.
	maxNotes = 12
	// maxTitle is the longest line that is taken for a name.
	maxTitle = 60
	// maxCandidates bounds the lines in a text that look like rows.
	maxCandidates = 4 * maxRows
	// maxCandidateBytes bounds their text.
	maxCandidateBytes = 32 << 10
)

// row is a line that may belong to a picture.
type row struct {
	line
	index  int  // in the text's lines
	apart  bool // a blank line or a comment comes before it
	remark string
}

// block is a run of rows with no prose between them.
type block []row

func noPicture() *Error { return refuse(0, "there is no picture of a board") }

func secondPicture(lineNumber, firstLine int) *Error {
	return refuse(lineNumber, "this looks like a second picture, apart from the one at line %d: keep one board, with nothing between its rows", firstLine)
}

// findInText finds the one picture among titles, comments and other prose.
func findInText(lines []line) (finding, *Error) {
	blocks, err := findBlocks(lines)
	if err != nil {
		return finding{}, err
	}
	if len(blocks) == 0 {
		return finding{}, noPicture()
	}
	largest := 0
	for i := range blocks {
		blocks[i] = blocks[i].bare(lines)
	}
	weights := make([]int, len(blocks))
	for i, b := range blocks {
		if weights[i] = b.alphabet().total(); weights[i] > weights[largest] {
			largest = i
		}
	}
	main := blocks[largest]
	if weights[largest] < 3 {
		return finding{}, noPicture()
	}
	pic, err := main.picture()
	if err != nil {
		return finding{}, err
	}
	if err := main.checkForLostRows(lines, pic); err != nil {
		return finding{}, err
	}
	for i, other := range blocks {
		if i != largest && main.isRivalledBy(other) {
			return finding{}, secondPicture(max(other[0].number, main[0].number), min(other[0].number, main[0].number))
		}
	}
	if err := main.checkSize(lines, pic); err != nil {
		return finding{}, err
	}
	first, last := main[0].index, main[len(main)-1].index
	found := finding{picture: pic, title: titleIn(lines[:first]), moves: movesIn(lines[last+1:])}
	found.notes = slices.Concat(lines[max(0, first-maxNotes):first], lines[last+1:min(len(lines), last+1+maxNotes)])
	for _, r := range main {
		found.notes = append(found.notes, line{r.number, r.remark})
	}
	return found, nil
}

func findBlocks(lines []line) ([]block, *Error) {
	var blocks []block
	open, apart, candidates, size := false, false, 0, 0
	for i, l := range lines {
		text, remark, isRow := asRow(l.text)
		apart = apart || i > 0 && l.number > lines[i-1].number+1
		if !isRow {
			open, apart = open && startsComment(l.text), true
			continue
		}
		if candidates++; candidates > maxCandidates {
			return nil, tooTall(l.number)
		}
		if text == "#" && (i > 0 && isComment(lines[i-1].text) || i+1 < len(lines) && isComment(lines[i+1].text)) {
			continue
		}
		if strings.Trim(text, separators) == "" && !strings.Contains(text, "| ") {
			open = open && !isFence(l.text)
			continue
		}
		if len(text) > maxRowLength {
			return nil, tooWide(l.number)
		}
		if size += len(text); size > maxCandidateBytes {
			return nil, tooMuch(l.number)
		}
		if !open {
			blocks = append(blocks, nil)
		}
		last := &blocks[len(blocks)-1]
		*last = append(*last, row{line{l.number, text}, i, apart && open, remark})
		if len(*last) > maxRows {
			return nil, tooTall(l.number)
		}
		open, apart = true, false
	}
	return blocks, nil
}

func startsComment(text string) bool {
	text = strings.TrimLeft(text, blanks)
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

func (b block) lines() []line {
	lines := make([]line, len(b))
	for i, r := range b {
		lines[i] = r.line
	}
	return lines
}

func (b block) picture() (picture, *Error) {
	lines := b.lines()
	if len(b) == 1 {
		lines = unfoldRows(lines[0])
	}
	pic, err := splitCells(lines)
	if err != nil {
		return nil, err
	}
	if len(lines) == 1 && !isOneRowBoard(pic) {
		return nil, noPicture()
	}
	// A stray blank line is closed up, unless the pieces could be boards themselves.
	low, high := pic.bounds()
	tall := high.y-low.y > (high.x-low.x)/2+1
	pieces := slices.IndexFunc(b[1:], func(r row) bool { return r.apart }) + 1
	doubleSpaced := len(b) > 2 && !slices.ContainsFunc(b[1:], func(r row) bool { return !r.apart })
	if pieces > 0 && tall && !doubleSpaced {
		return nil, secondPicture(b[pieces].number, b[0].number)
	}
	for i := 2; doubleSpaced && tall && i < len(b); i++ {
		if b[i].number-b[i-1].number > b[1].number-b[0].number {
			return nil, secondPicture(b[i].number, b[0].number)
		}
	}
	return pic, nil
}

// unfoldRows splits a picture that is written on one line, as "oo./ooo/.oo".
func unfoldRows(l line) []line {
	for _, rowEnd := range []string{`\n`, "/", ";", "|", ",", " "} {
		texts := strings.Split(strings.Trim(strings.TrimSpace(l.text), rowEnd), rowEnd)
		if len(texts) < 2 || len(texts) > maxRows || !slices.ContainsFunc(texts, func(t string) bool { return glyphCount(t) >= 3 && !isCellText(symbolText(t)) }) {
			continue
		}
		if rowEnd == " " && slices.ContainsFunc(texts, func(t string) bool { return glyphCount(t) != glyphCount(texts[0]) }) {
			continue
		}
		rows := make([]line, len(texts))
		for i, text := range texts {
			rows[i] = line{l.number, text}
		}
		return rows
	}
	return []line{l}
}

// isOneRowBoard asks more of a single line, since any short text could pass for one.
func isOneRowBoard(pic picture) bool {
	texts := newSymbolTable(pic).texts
	return len(pic) >= 3 && (len(texts) == 2 && (isClearPair(texts[0], texts[1]) || len(pic) >= 5 && pic[0].x+2 == pic[1].x) ||
		len(texts) == 1 && (texts[0] == "o" || texts[0] == "●"))
}

// titleIn returns the first line above a picture if it reads as a name.
func titleIn(lines []line) string {
	for _, l := range lines[:min(len(lines), maxNotes)] {
		if len(l.text) > maxRowLength || isFence(l.text) || strings.HasPrefix(l.text, "sep=") {
			continue
		}
		text := strings.Trim(l.text, separators+`#/*"=-_>`)
		if key, value, found := cutKey(text); found && strings.EqualFold(key, "title") {
			text = value
		}
		text = model.PlainText(text)
		if !strings.ContainsFunc(text, unicode.IsLetter) || isAxis(text, 3) || sizeIn(text) != nil {
			continue
		}
		if glyphCount(text) > maxTitle || strings.ContainsAny(text, "=:;?{[|") || strings.HasSuffix(text, ".") {
			return ""
		}
		return text
	}
	return ""
}

// movesIn returns the lines below a picture, from the first that begins with a jump.
func movesIn(lines []line) []line {
	for i, l := range lines[:min(len(lines), maxNotes)] {
		text := l.text[:min(len(l.text), maxRowLength)]
		if _, value, found := cutKey(text); found {
			text = value
		}
		text = strings.TrimLeft(text, blanks+"0123456789.):")
		if stops, err := namedStops([]line{{l.number, text}}); err == nil && len(stops) >= 2 && holeNameLength(text) > 0 {
			return lines[i:]
		}
	}
	return nil
}
