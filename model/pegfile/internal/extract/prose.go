package extract

import (
	"cmp"
	"slices"
	"strings"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// row is a line that may belong to a picture.
type row struct {
	plaintext.Line
	index     int    // in the text's lines
	above     string // the line before
	apart     bool   // a blank line or a comment comes before it
	commented bool   // it lies in a /* comment
	remark    string
}

// block is a run of rows with no prose between them.
type block []row

// findInProse finds the one picture among titles, comments and other prose.
func findInProse(lines []plaintext.Line) (found Finding, err *fault.Fault) {
	blocks, err := findBlocks(lines)
	if err != nil {
		return found, err
	}
	var main block
	weight := 2
	for i := range blocks {
		blocks[i] = blocks[i].bare()
		if cells := blocks[i].alphabet().total(); cells > weight {
			main = blocks[i]
			weight = cells
		}
	}
	if main == nil {
		return found, fault.NoPicture.At(0)
	}
	start, goal := main.sideBySide()
	found.Picture, err = start.picture()
	if err == nil && goal != nil {
		found.Goal, err = goal.picture()
	}
	if err != nil {
		return found, err
	}
	rest := slices.Clone(lines)
	head := lines[:main[0].index]
	for _, r := range main {
		rest[r.index].Text = r.remark
	}
	if goal != nil {
		rest[len(head)-1].Text = ""
		head = head[:len(head)-1]
	}
	first := main[0].index
	last := main[len(main)-1].index
	found.Links = linksIn(lines[first : last+1])
	for _, l := range slices.Concat(lines[max(0, first-1):first], lines[last+1:min(len(lines), last+2)]) {
		if text := strings.TrimSpace(l.Text); isRun(text) {
			found.Rules = append(found.Rules, text[:1])
		}
	}
	found.Title, found.Name = titleIn(head)
	found.leave(slices.DeleteFunc(rest, func(l plaintext.Line) bool { return l.Text == "" }), proseReach)
	return found, main.check(lines, blocks, found)
}

func findBlocks(lines []plaintext.Line) ([]block, *fault.Fault) {
	var blocks []block
	var above plaintext.Line
	open := false
	apart := false
	commented := false
	candidates := 0
	size := 0
	for i, l := range lines {
		if i > 0 {
			above = lines[i-1]
			commented = !strings.Contains(above.Text, "*/") && (commented || strings.Contains(above.Text, "/*"))
		}
		below := lines[min(i+1, len(lines)-1)]
		text, remark, isRow := asRow(l.Text)
		if !isRow && (isLike(l.Text, above.Text) || isLike(l.Text, below.Text)) {
			text = l.Text
			isRow = true
		}
		apart = apart || i > 0 && l.Number > above.Number+1
		if !isRow {
			body := strings.TrimLeft(l.Text, plaintext.Blanks)
			open = open && (strings.HasPrefix(body, "#") || strings.HasPrefix(body, "//"))
			apart = true
			continue
		}
		candidates++
		switch {
		case candidates > 4*grid.MaxRows, open && len(blocks[len(blocks)-1]) == grid.MaxRows:
			return nil, fault.TooTall.At(l.Number)
		case text == "#" && (plaintext.IsComment(above.Text) || plaintext.IsComment(below.Text)):
			continue
		case strings.Trim(text, plaintext.Separators) == "" && !strings.Contains(text, "| "):
			open = open && !plaintext.IsFence(l.Text)
			continue
		case len(text) > plaintext.MaxLength:
			return nil, fault.TooWide.At(l.Number)
		}
		size += len(text)
		if size > grid.MaxBytes {
			return nil, fault.TooMuch.At(l.Number)
		}
		if !open {
			blocks = append(blocks, nil)
		}
		last := &blocks[len(blocks)-1]
		*last = append(*last, row{l.With(text), i, above.Text, apart && open, commented, remark})
		open, apart = true, false
	}
	return blocks, nil
}

// isLike reports whether a row that spells a short word, such as "wpew", is
// as long as its neighbour and drawn with the same three letters, or is one of its words.
func isLike(text, neighbour string) bool {
	word := strings.TrimSpace(text)
	if len(neighbour) > len(word) && strings.Contains(neighbour, word) && grid.WordMeaning(word) != grid.Undecided {
		return isRowOfWords(neighbour)
	}
	return len(text) == len(neighbour) && len(text) < maxTitle && text != neighbour && len(alphabetOf(text+neighbour)) == 3
}

func (b block) lines() []plaintext.Line {
	lines := make([]plaintext.Line, len(b))
	for i, r := range b {
		lines[i] = r.Line
	}
	return lines
}

func (b block) picture() (grid.Picture, *fault.Fault) {
	lines := b.lines()
	if len(b) == 1 {
		lines = unfoldRows(lines[0])
	}
	pic, err := grid.Split(withoutLinks(lines))
	if err != nil {
		return nil, err
	}
	if len(lines) == 1 && !isOneRowBoard(pic) {
		return nil, fault.NoPicture.At(0)
	}
	// A stray blank line is closed up, unless the pieces could be boards themselves.
	tall := isTall(pic)
	doubleSpaced := len(b) > 2 && !slices.ContainsFunc(b[1:], func(r row) bool { return !r.apart })
	for i := 1; tall && i < len(b); i++ {
		if b[i].apart && (!doubleSpaced || b[i].Number-b[i-1].Number > b[1].Number-b[0].Number) {
			return nil, fault.SecondPicture.At(b[i].Number, b[0].Number)
		}
	}
	return pic, nil
}

func isTall(pic grid.Picture) bool {
	low, high := pic.Bounds()
	return high.Y-low.Y > (high.X-low.X)/2+1
}

// unfoldRows splits a picture that is written on one line, as "oo./ooo/.oo".
func unfoldRows(l plaintext.Line) []plaintext.Line {
	for _, rowEnd := range []string{`\n`, "/", ";", "|", ",", " "} {
		var rows []plaintext.Line
		hasRow, even := false, true
		for text := range strings.SplitSeq(strings.Trim(strings.TrimSpace(l.Text), rowEnd), rowEnd) {
			rows = append(rows, l.With(text))
			hasRow = hasRow || !grid.IsCell(plaintext.Symbol(text))
			even = even && plaintext.GlyphCount(text) == plaintext.GlyphCount(rows[0].Text)
		}
		if len(rows) > 1 && len(rows) <= grid.MaxRows && hasRow && (even || rowEnd != " ") {
			// The line's indentation is the first row's own, unless the others all share one.
			lead := func(l plaintext.Line) string {
				return l.Text[:len(l.Text)-len(strings.TrimLeft(l.Text, plaintext.Blanks))]
			}
			if !slices.ContainsFunc(rows[2:], func(r plaintext.Line) bool { return lead(r) != lead(rows[1]) }) {
				l = rows[1]
			}
			rows[0].Text = cmp.Or(lead(rows[0]), lead(l)) + strings.TrimLeft(rows[0].Text, plaintext.Blanks)
			return rows
		}
	}
	return []plaintext.Line{l}
}

// isOneRowBoard asks more of a single line, since any short text could pass for one.
func isOneRowBoard(pic grid.Picture) bool {
	texts := pic.Symbols()
	return len(pic) >= 3 && (len(texts) == 2 && (grid.IsClearPair(texts[0], texts[1]) || len(pic) >= 5 && pic[0].X+2 == pic[1].X) ||
		len(texts) == 1 && (texts[0] == "o" || texts[0] == "●"))
}

var (
	startWords = strings.Fields("start initial begin before from problem puzzle")
	goalWords  = strings.Fields("goal target finish end final after result")
	arrows     = strings.NewReplacer(" --> ", "     ", " ==> ", "     ", " -> ", "    ", " => ", "    ", "→", " ")
)

// sideBySide cuts a block at its widest gutter if the line above labels a start and a goal.
func (b block) sideBySide() (start, goal block) {
	labels := slices.Collect(plaintext.Words(b[0].above))
	startAt := slices.IndexFunc(labels, func(word string) bool { return plaintext.Mentions(word, startWords) })
	goalAt := slices.IndexFunc(labels, func(word string) bool { return plaintext.Mentions(word, goalWords) })
	if startAt < 0 || goalAt < 0 {
		return b, nil
	}
	rows := make([][]rune, len(b))
	ink := []byte(spaces(2 * plaintext.MaxLength))
	for y, r := range b {
		rows[y] = []rune(arrows.Replace(r.Text))
		for x, character := range rows[y] {
			if !strings.ContainsRune(plaintext.Separators, character) {
				ink[x] = 'x'
			}
		}
	}
	columns := strings.TrimSpace(string(ink))
	gutter := slices.Max(strings.Split(columns, "x"))
	if gutter == "" || strings.Count(columns, gutter) > 1 {
		return b, nil
	}
	cut := slices.Index(ink, 'x') + strings.Index(columns, gutter)
	start, goal = slices.Clone(b), slices.Clone(b)
	for y, text := range rows {
		start[y].Text = string(text[:min(cut, len(text))])
		goal[y].Text = string(text[min(cut+len(gutter), len(text)):])
	}
	if goalAt < startAt {
		return goal, start
	}
	return start, goal
}
