package extract

import (
	"regexp"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/grid"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Links says which lines are drawn from one row of holes to the next.
type Links struct{ upright, rising, falling bool }

// linksIn reads the lines that hold nothing but links.
func linksIn(lines []plaintext.Line) (links Links) {
	for _, l := range lines {
		text := withoutQuoting(l.Text)
		isTableRule := strings.ContainsAny(text, "-─") && !strings.ContainsAny(text, `/╱\╲`)
		if isTableRule || strings.Trim(text, `|│┃║¦/╱\╲╳-─#`+plaintext.Blanks) != "" {
			continue
		}
		// Two bars may be the sides of a frame.
		links.upright = links.upright || strings.Count(withoutFraming(text), "|") > 2
		links.rising = links.rising || strings.ContainsAny(text, "/╱╳")
		links.falling = links.falling || strings.ContainsAny(text, `\╲╳`)
	}
	return links
}

// Fit reports whether the links, if there are any, are those of a lattice.
func (l Links) Fit(lattice model.Lattice) bool {
	switch {
	case !l.rising && !l.falling:
		return !l.upright || lattice == model.Square
	case l.upright && l.rising && l.falling:
		return lattice == model.Diagonal
	}
	return lattice == model.Triangular
}

var cellLink = regexp.MustCompile(`[^ –—-]( +[-–—=~_:+]+ +)[^ –—-]|[^ –—=~_:+-]([-–—=~_:+]+)[^–—=~_:+-]`)

// withoutLinks blanks the dashes of "o-.-o", if one mark joins all the cells
// of every row, and pegs and empty holes both have other symbols or blanks.
func withoutLinks(rows []plaintext.Line) []plaintext.Line {
	match := cellLink.FindStringSubmatch(rows[len(rows)/2].Text)
	if match == nil {
		return rows
	}
	link := match[1] + match[2]
	unlinked := slices.Clone(rows)
	kinds := map[string]bool{}
	for i, l := range rows {
		cells := strings.Split(l.Text+" ", link)
		unlinked[i].Text = strings.Join(cells, spaces(plaintext.GlyphCount(link)))
		cells[0] = strings.TrimLeft(cells[0], plaintext.Separators)
		cells[len(cells)-1] = strings.TrimRight(cells[len(cells)-1], plaintext.Separators)
		for x, cell := range cells {
			switch {
			case cell == "" && (x == 0 || x == len(cells)-1):
			case plaintext.GlyphCount(cell) != 1 || strings.Contains(strings.TrimSpace(link)+",;|", cell):
				return rows
			case !grid.LooksLikeWall(cell):
				kinds[cell] = true
			}
		}
	}
	if len(kinds) < 2 {
		return rows
	}
	return unlinked
}

// withoutDashedLinks blanks the dashes between the holes of a picture that has links between its rows too.
// A dash that stands where a hole does is that hole. Holes stand as close as any two cells do, and no further apart than pitch.
func (b block) withoutDashedLinks(pitch int) block {
	rows := make([][]rune, len(b))
	for y, r := range b {
		rows[y] = []rune(r.Text)
		cells := cellColumns(rows[y])
		for i := 1; i < len(cells); i++ {
			pitch = min(pitch, cells[i]-cells[i-1])
		}
	}
	for y, row := range rows {
		anchor := slices.Index(row, '-')
		if cells := cellColumns(row); cells != nil {
			anchor = cells[0]
		}
		for x, character := range row {
			if character == '-' && (pitch == 1 || (x-anchor)%pitch != 0) {
				row[x] = ' '
			}
		}
		b[y].Text = string(row)
	}
	return b
}

// uprightPitch returns the least distance between two upright links.
func (b block) uprightPitch() int {
	pitch := plaintext.MaxLength
	for _, r := range b {
		if strings.Trim(r.Text, "| ") != "" {
			continue
		}
		for _, gap := range strings.Split(strings.Trim(r.Text, " "), "|") {
			if gap != "" {
				pitch = min(pitch, len(gap)+1)
			}
		}
	}
	return pitch
}

// cellColumns returns where a row has something other than a dash or a separator.
func cellColumns(row []rune) (columns []int) {
	for x, character := range row {
		if !strings.ContainsRune(plaintext.Separators+"-", character) {
			columns = append(columns, x)
		}
	}
	return columns
}
