package pegfile

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/native"
)

const jumpsPerLine = 10

// Format writes a document as .peg text, which Parse reads back unchanged. What
// it could not read is mended: a text is cut at 240 KiB, a finish keeps to the
// board, and the jumps from an illegal one on become a comment.
func Format(doc Document) []byte {
	p := doc.Puzzle
	p.Finish.Holes = p.Finish.Holes.Minus(p.Finish.Holes.Minus(p.Board.Holes()))
	text := fmt.Appendf(nil, "format: %d\n", native.Version)
	for _, key := range [][2]string{
		{native.Name, p.Name}, {native.About, p.About},
		{native.Lattice, p.Board.Lattice().String()}, {native.Finish, p.Finish.String()},
		{native.Group, doc.Group}, {native.Difficulty, doc.Difficulty},
	} {
		if value := model.PlainText(key[1]); value != "" {
			text = fmt.Appendf(text, "%s: %s\n", key[0], strings.ToValidUTF8(value[:min(len(value), native.MaxValue-1)], ""))
		}
	}
	text = appendPicture(append(text, '\n'), p)
	pegs := p.Start.Minus(p.Start.Minus(p.Board.Holes()))
	for i, j := range doc.Jumps {
		var err error
		switch pegs, err = p.Play(pegs, j); {
		case err != nil:
			return fmt.Appendf(text, "\n// Not legal: %v\n", doc.Jumps[i:min(len(doc.Jumps), model.MaxSide*model.MaxSide)])
		case i == 0:
			text = append(text, "\nmoves:"...)
		case i%jumpsPerLine == 0:
			text = append(text, "\n      "...)
		}
		if text = fmt.Appendf(text, " %v", j); i+1 == len(doc.Jumps) {
			text = append(text, '\n')
		}
	}
	return text
}

func appendPicture(text []byte, p model.Puzzle) []byte {
	lattice, margin := p.Board.Lattice(), math.MaxInt
	for h := range p.Board.Holes().All() {
		margin = min(margin, lattice.DrawnColumn(h))
	}
	for row, cells := range strings.Split(p.Board.Grid(p.Start), "/") {
		var drawn []byte
		for col, symbol := range []byte(cells) {
			if gap := lattice.DrawnColumn(model.Hole{Col: col, Row: row}) - margin - len(drawn); symbol != '#' {
				drawn = append(append(drawn, bytes.Repeat([]byte{' '}, gap)...), symbol)
			}
		}
		// Mail and chat programs drop or double blank lines, so a row with no holes is marked.
		if drawn == nil {
			drawn = []byte{'#'}
		}
		text = append(append(text, drawn...), '\n')
	}
	return text
}
