package native

import (
	"math"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Style is one way to lay out the picture of a .peg text.
type Style struct {
	indent       string
	between      string // what parts two cells
	peg          string
	noHole       string
	emptyRow     string // a row with no holes
	doubleSpaced bool
}

// Standard is the style of a new file. It marks a row with no holes, since mail and chat programs drop or double blank lines.
var Standard = Style{between: " ", peg: "o", noHole: " ", emptyRow: "#"}

// Draw returns the lines of a puzzle's picture.
func (s Style) Draw(p model.Puzzle) (lines []string) {
	lattice := p.Board.Lattice()
	margin := math.MaxInt
	for h := range p.Board.Holes().All() {
		margin = min(margin, lattice.DrawnColumn(h))
	}
	symbols := map[rune]string{'o': s.peg, '.': ".", '#': s.noHole}
	for row, cells := range strings.Split(p.Board.Grid(p.Start), "/") {
		var drawn []string
		shift := ""
		for col, cell := range cells {
			x := lattice.DrawnColumn(model.Hole{Col: col, Row: row}) - margin
			if x < 0 {
				continue
			}
			if drawn == nil {
				shift = strings.Repeat(" ", x)
			}
			drawn = append(drawn, symbols[cell])
		}
		text := strings.TrimRight(s.indent+shift+strings.Join(drawn, s.between), plaintext.Blanks)
		if text == "" {
			text = s.emptyRow
		}
		if s.doubleSpaced && row > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, text)
	}
	return lines
}

// StyleOf returns the style in which some rows draw a puzzle, or Standard if they keep to none.
func StyleOf(rows []string, p model.Puzzle) Style {
	s := Standard
	s.indent = sharedIndent(rows)
	if strings.Contains(strings.Join(rows, ""), "O") {
		s.peg = "O"
	}
	_, height := p.Board.Size()
	s.doubleSpaced = height >= minDoubleSpaced && len(rows) == 2*height-1
	if slices.Contains(rows, "") && !s.doubleSpaced {
		s.emptyRow = ""
	}
	for _, between := range []string{" ", "", "\t"} {
		for _, noHole := range []string{" ", "#", ""} {
			s.between, s.noHole = between, noHole
			if slices.Equal(s.Draw(p), rows) {
				return s
			}
		}
	}
	return Standard
}

func sharedIndent(rows []string) string {
	width := math.MaxInt
	for _, row := range rows {
		if body := strings.TrimLeft(row, " "); body != "" && body != "#" {
			width = min(width, len(row)-len(body))
		}
	}
	return strings.Repeat(" ", width)
}
