package pegfile

import (
	"slices"
	"strings"
)

// ruler is one way in which the writer's screen may have measured a row.
type ruler struct {
	tab       int
	wide      bool // wide glyphs take two columns
	wideSigns bool // so does all that is not ASCII, as in East Asian fonts
	byEnd     bool // cells of unequal length line up at their ends
}

func rulersFor(rows []line, tokens [][]token) []ruler {
	has := func(found func(text string) bool) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return found(l.text) })
	}
	rulers := []ruler{{tab: 8, wide: true, byEnd: true}}
	if has(func(text string) bool { return strings.Contains(text, "\t") }) {
		rulers = append(rulers, ruler{tab: 4, wide: true}, ruler{tab: 2, wide: true}, ruler{tab: 1, wide: true})
	}
	if has(func(text string) bool { return glyphCount(text) != len(text) }) {
		rulers = append(rulers, ruler{tab: 8}, ruler{tab: 8, wide: true, wideSigns: true})
	}
	if has(func(text string) bool { return strings.ContainsRune(text, wideSpace) }) {
		rulers = slices.Insert(rulers, 0, ruler{tab: 8, wide: true, wideSigns: true})
	}
	if slices.ContainsFunc(slices.Concat(tokens...), func(t token) bool { return glyphCount(t.text) > 1 }) {
		rulers = append(rulers, ruler{tab: 8, wide: true})
	}
	return rulers
}

func (r ruler) place(rows []line, tokens [][]token) picture {
	var pic picture
	for y, l := range rows {
		x, measured := 0, 0
		for _, t := range tokens[y] {
			upTo := t.at
			if r.byEnd && glyphCount(t.text) > 1 {
				upTo += len(t.text) - 1
			}
			x, measured = r.advance(x, l.text[measured:upTo]), upTo
			if pic = append(pic, cell{x: x, y: y, line: l.number, symbol: symbolText(t.text)}); len(pic) > maxCells {
				return pic
			}
		}
	}
	return pic
}

func (r ruler) advance(x int, text string) int {
	for _, glyph := range glyphs(text) {
		switch {
		case glyph == "\t":
			x += r.tab - x%r.tab
		case r.wideSigns && len(glyph) > 1:
			x += 2
		case r.wide:
			x += glyphWidth(glyph)
		default:
			x++
		}
	}
	return x
}
