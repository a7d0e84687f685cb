package grid

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// ruler is one way in which the writer's screen may have measured a row.
type ruler struct {
	tab       int
	wide      bool // wide glyphs take two columns
	wideSigns bool // so does all that is not ASCII, as in East Asian fonts
	byEnd     bool // cells of unequal length line up at their ends
}

// rulers lists the likeliest first.
var rulers = []ruler{
	{tab: 8, wide: true, byEnd: true}, {tab: 4, wide: true}, {tab: 2, wide: true}, {tab: 1, wide: true},
	{tab: 8}, {tab: 8, wide: true, wideSigns: true}, {tab: 8, wide: true},
}

// place turns the byte offsets of cells into columns on the screen.
func (r ruler) place(rows []plaintext.Line, cells Picture) Picture {
	pic := slices.Clone(cells)
	for _, row := range pic.Rows() {
		x, measured := 0, 0
		for i, c := range row {
			if r.byEnd && plaintext.GlyphCount(c.Symbol) > 1 {
				c.X += len(c.Symbol) - 1
			}
			x = r.advance(x, rows[c.Y].Text[measured:c.X])
			measured = c.X
			row[i].X = x
			row[i].Symbol = plaintext.Symbol(c.Symbol)
		}
	}
	return pic
}

func (r ruler) advance(x int, text string) int {
	for glyph := range plaintext.Glyphs(text) {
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
	kind := properties.Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth || strings.ContainsRune(glyph, plaintext.EmojiStyle)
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

// pitch returns the least of the usual distances between the cells of a row.
func (p Picture) pitch() int {
	counts := map[int]int{}
	most := 0
	for i := 1; i < len(p); i++ {
		if gap := p[i].X - p[i-1].X; p[i].Y == p[i-1].Y && gap > 0 {
			counts[gap]++
			most = max(most, counts[gap])
		}
	}
	if most == 0 {
		return 2
	}
	maps.DeleteFunc(counts, func(_, n int) bool { return 4*n < most })
	return slices.Min(slices.Collect(maps.Keys(counts)))
}

// Aligned turns character positions into half columns. Either all rows share
// their columns, or alternate rows are shifted by half the pitch.
func (p Picture) Aligned(pitch int) (Picture, *fault.Fault) {
	// The offset that most cells have, in even rows and in odd ones.
	votes, offsets := [2]map[int]int{{}, {}}, [2]int{-1, -1}
	for _, c := range p {
		side, offset := c.Y&1, c.X%pitch
		votes[side][offset]++
		if votes[side][offset] > votes[side][offsets[side]] {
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

// CheckExtent refuses a picture with no cells, or with too many places at a pitch.
func (p Picture) CheckExtent(pitch int) *fault.Fault {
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
