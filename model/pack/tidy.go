package pack

import (
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// maxTidy has room for the largest board.
const maxTidy = 4 << 10

// tidy is a short cut through a part that is laid out just as pegfile.Format
// writes an unplayed puzzle, which is several times faster than reading it with
// pegfile. It gives up at the first difference, and so never reports a fault.
func (p part) tidy() (doc pegfile.Document, ok bool) {
	text, ok := p.text, len(p.text) <= maxTidy
	take := func(opening string) string {
		rest, found := strings.CutPrefix(text, opening)
		if !found {
			return ""
		}
		var value string
		value, text, _ = strings.Cut(rest, "\n")
		ok = ok && isPlain(value)
		return value
	}
	// The catalogue's comment has words, so pegfile too would pass over it in silence.
	comment := take("// ")
	version := take("format: ")
	if version != "1" || comment != "" && (!strings.Contains(comment, ": par ") || strings.Contains(comment, "/")) {
		return doc, false
	}
	name := take("name: ")
	about := take("about: ")
	latticeName := take("lattice: ")
	finish := take("finish: ")
	doc.Group = take("group: ")
	doc.Difficulty = take("difficulty: ")
	lattice, err := model.ParseLattice(latticeName)
	picture, parted := strings.CutPrefix(text, "\n")
	if !ok || !parted || err != nil {
		return doc, false
	}
	doc.Puzzle, err = model.NewPuzzle(lattice, tidyCells(picture, lattice))
	if err == nil {
		doc.Puzzle.Finish, err = doc.Puzzle.Board.ParseFinish(finish)
	}
	doc.Puzzle.Name, doc.Puzzle.About = name, about
	return doc, err == nil && doc.Puzzle.Finish.String() == finish
}

// isPlain holds for a value that model.PlainText leaves as it is.
func isPlain(value string) bool {
	for i := range len(value) {
		if b := value[i]; b < ' ' || b > '~' || b == ' ' && (i == 0 || i == len(value)-1 || value[i-1] == ' ') {
			return value == model.PlainText(value)
		}
	}
	return value != ""
}

// tidyCells returns nil unless every row has holes, each in its place, and one touches the margin.
func tidyCells(picture string, lattice model.Lattice) []model.Cell {
	cells := make([]model.Cell, 0, len(picture)/2)
	row := 0
	touches := false
	// Only on a triangular lattice can the first row stand between two columns.
	shift := 0
	if lattice == model.Triangular {
		shift = strings.IndexAny(picture, "o.") & 1
	}
	for line := range strings.Lines(picture) {
		line = strings.TrimSuffix(line, "\n")
		if line == "" || line[len(line)-1] == ' ' {
			return nil
		}
		origin := lattice.DrawnColumn(model.Hole{Row: row}) + shift
		for x := range len(line) {
			switch symbol := line[x]; {
			case symbol == ' ':
			case symbol != 'o' && symbol != '.', (x-origin)&1 != 0:
				return nil
			default:
				cells = append(cells, model.Cell{Hole: model.Hole{Col: (x - origin) / 2, Row: row}, Peg: symbol == 'o'})
			}
		}
		row++
		touches = touches || line[0] != ' '
	}
	if !touches {
		return nil
	}
	return cells
}
