package grid

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plain"
)

// ruler is one way in which the writer's screen may have measured a row.
type ruler struct {
	tab       int
	wide      bool // wide glyphs take two columns
	wideSigns bool // so does all that is not ASCII, as in East Asian fonts
	byEnd     bool // cells of unequal length line up at their ends
}

func rulersFor(rows []plain.Line, tokens []token) []ruler {
	has := func(found func(r rune) bool) bool {
		return slices.ContainsFunc(rows, func(l plain.Line) bool { return strings.ContainsFunc(l.Text, found) })
	}
	rulers := []ruler{{tab: 8, wide: true, byEnd: true}}
	if has(func(r rune) bool { return r == '\t' }) {
		rulers = append(rulers, ruler{tab: 4, wide: true}, ruler{tab: 2, wide: true}, ruler{tab: 1, wide: true})
	}
	if has(func(r rune) bool { return r > '~' }) {
		rulers = append(rulers, ruler{tab: 8}, ruler{tab: 8, wide: true, wideSigns: true})
	}
	if has(func(r rune) bool { return r == plain.WideSpace }) {
		rulers = slices.Insert(rulers, 0, ruler{tab: 8, wide: true, wideSigns: true})
	}
	if slices.ContainsFunc(tokens, func(t token) bool { return plain.GlyphCount(t.text) > 1 }) {
		rulers = append(rulers, ruler{tab: 8, wide: true})
	}
	return rulers
}

func (r ruler) place(rows []plain.Line, tokens [][]token) Picture {
	var pic Picture
	for y, l := range rows {
		x, measured := 0, 0
		for _, t := range tokens[y] {
			upTo := t.at
			if r.byEnd && plain.GlyphCount(t.text) > 1 {
				upTo += len(t.text) - 1
			}
			x, measured = r.advance(x, l.Text[measured:upTo]), upTo
			pic = append(pic, Cell{Point{x, y}, l.Number, plain.Symbol(t.text)})
		}
	}
	return pic
}

func (r ruler) advance(x int, text string) int {
	for _, glyph := range plain.Glyphs(text) {
		switch {
		case glyph == "\t":
			x += r.tab - x%r.tab
		case len(glyph) > 1 && (r.wideSigns || r.wide && IsWide(glyph)):
			x += 2
		default:
			x++
		}
	}
	return x
}

// IsWide reports whether a glyph takes two columns in a fixed-width font.
func IsWide(glyph string) bool {
	properties, _ := width.LookupString(glyph)
	return properties.Kind() == width.EastAsianWide || properties.Kind() == width.EastAsianFullwidth || strings.ContainsRune(glyph, plain.EmojiStyle)
}

// Neighbours returns the cells that lie gap after the one before.
func (p Picture) Neighbours(gap int) (found Picture) {
	for i := 1; i < len(p); i++ {
		if p[i].Y == p[i-1].Y && p[i].X-p[i-1].X == gap {
			found = append(found, p[i])
		}
	}
	return found
}

// pitch returns the usual distance between the cells of a row.
func (p Picture) pitch() int {
	counts, most := map[int]int{}, 0
	for i := 1; i < len(p); i++ {
		if gap := p[i].X - p[i-1].X; p[i].Y == p[i-1].Y && gap > 0 {
			counts[gap]++
			most = max(most, counts[gap])
		}
	}
	pitch := 2
	for gap, n := range counts {
		if n*4 >= most && (gap < pitch || counts[pitch]*4 < most) {
			pitch = gap
		}
	}
	return pitch
}

// Aligned turns character positions into half columns. Either all rows share
// their columns, or alternate rows are shifted by half the pitch.
func (p Picture) Aligned(pitch int) (Picture, *fault.Fault) {
	// The offset that most cells have, in even rows and in odd ones.
	votes, offsets := [2]map[int]int{{}, {}}, [2]int{-1, -1}
	for _, c := range p {
		side, offset := c.Y&1, c.X%pitch
		if votes[side][offset]++; votes[side][offset] > votes[side][offsets[side]] {
			offsets[side] = offset
		}
	}
	shift := max(offsets[0], offsets[1]) - min(offsets[0], offsets[1])
	if min(offsets[0], offsets[1]) < 0 {
		shift = 0
	}
	aligned := slices.Clone(p)
	for i, c := range p {
		own, other := offsets[c.Y&1], offsets[1-c.Y&1]
		if c.X%pitch != own || shift != 0 && shift != pitch/2 && shift != (pitch+1)/2 && c.Y != p[0].Y {
			return nil, fault.Misaligned.At(c.Line)
		}
		aligned[i].X = c.X / pitch * 2
		if shift != 0 && own > other {
			aligned[i].X++
		}
	}
	return aligned, nil
}

// lopsidedness sums how far the rows lie from the picture's middle.
func (p Picture) lopsidedness() int {
	low, high := p.Bounds()
	sum := 0
	for _, row := range p.Rows() {
		offset := row[0].X + row[len(row)-1].X - low.X - high.X
		sum += max(offset, -offset)
	}
	return sum
}

func (p Picture) checkExtent(pitch int) *fault.Fault {
	low, high := p.Bounds()
	switch cols, rows := (high.X-low.X)/pitch, high.Y-low.Y; {
	case len(p) == 0:
		return fault.NoPicture.At(0)
	case len(p) <= MaxCells && cols*rows <= MaxCells:
		return nil
	case rows > cols:
		return fault.TooTall.At(p[0].Line)
	}
	return fault.TooWide.At(p[0].Line)
}
