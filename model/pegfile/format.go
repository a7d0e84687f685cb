package pegfile

import (
	"bytes"
	"fmt"
	"math"

	"pegsolitaire/model"
)

const jumpsPerLine = 10

// Format writes a document as .peg text, which Parse reads back unchanged.
func Format(doc Document) []byte {
	p := doc.Puzzle
	text := fmt.Appendf(nil, "format: %d\n", formatVersion)
	for _, key := range []struct{ name, value string }{
		{keyName, p.Name},
		{keyAbout, p.About},
		{keyLattice, p.Board.Lattice().String()},
		{keyFinish, p.Finish.String()},
		{keyGroup, doc.Group},
		{keyDifficulty, doc.Difficulty},
	} {
		if value := model.PlainText(key.value); value != "" {
			text = fmt.Appendf(text, "%s: %s\n", key.name, value)
		}
	}
	text = appendPicture(append(text, '\n'), p)
	if len(doc.Jumps) == 0 {
		return text
	}
	text = append(text, "\nmoves:"...)
	for i, j := range doc.Jumps {
		if i > 0 && i%jumpsPerLine == 0 {
			text = append(text, "\n      "...)
		}
		text = fmt.Appendf(text, " %v", j)
	}
	return append(text, '\n')
}

func appendPicture(text []byte, p model.Puzzle) []byte {
	lattice := p.Board.Lattice()
	margin := math.MaxInt
	for h := range p.Board.Holes().All() {
		margin = min(margin, lattice.DrawnColumn(h))
	}
	cols, rows := p.Board.Size()
	for row := range rows {
		var drawn []byte
		for col := range cols {
			h := model.Hole{Col: col, Row: row}
			if !p.Board.Holes().Has(h) {
				continue
			}
			drawn = append(drawn, bytes.Repeat([]byte{' '}, lattice.DrawnColumn(h)-margin-len(drawn))...)
			if p.Start.Has(h) {
				drawn = append(drawn, 'o')
			} else {
				drawn = append(drawn, '.')
			}
		}
		if drawn == nil {
			// Mail and chat programs drop or double blank lines, so a row
			// with no holes is marked.
			drawn = []byte{'#'}
		}
		text = append(append(text, drawn...), '\n')
	}
	return text
}
