// Package sheet lays out numbered diagrams of a board as a page to print.
package sheet

import (
	_ "embed" // the template
	"html/template"
	"io"
	"sync"

	"pegsolitaire/model"
)

// Page is all that is printed. Its strings are text, never markup.
type Page struct {
	Title, Lead string
	Language    string
	Key         []string
	Board       model.Board
	Start, End  Panel
	Steps       []Panel
}

// Panel is one position with its marks and words. Its jumps are legal, and a purge if it has a block.
type Panel struct {
	Number          int // 0 for none
	Heading, Advice string
	Pegs, Helpers   model.Set
	Blocks          []Block
	Jumps           []model.Jump
	Chant           []string // a word for each jump, which may be empty
}

// Block is a group of holes to outline. One with a number shows it.
type Block struct {
	Holes  model.Set
	Number int
	// Corner holds its starting corner, if it has one.
	Corner model.Set
}

//go:embed sheet.html
var source string

var layout = sync.OnceValue(parse)

func parse() *template.Template {
	return template.Must(template.New("sheet").Funcs(template.FuncMap{"next": func(i int) int { return i + 1 }}).Parse(source))
}

// figure is a panel as drawn: the board and, beside it, a frame for each jump of a purge or a list of a move's.
type figure struct {
	Panel
	Board  *diagram
	Frames []*diagram
}

// Write writes the page as HTML.
func Write(w io.Writer, page Page) error {
	b := page.Board
	whole := frameOf(b.Lattice(), b.Holes())
	large := whole.right-whole.left > largestWhole || whole.bottom-whole.top > largestWhole
	figureOf := func(panel Panel, shown model.Set) figure {
		return figure{Panel: panel, Board: draw(b.Lattice(), shown, panel).addAxes(b.Lattice(), shown)}
	}
	var steps []figure
	for _, panel := range page.Steps {
		shown := b.Holes()
		if large {
			shown = closeUp(b, whole, touched(panel.Jumps))
		}
		f := figureOf(panel, shown)
		f.addJumps(b)
		steps = append(steps, f)
	}
	return layout().Execute(w, struct {
		Page
		Large         bool
		Ends, Figures []figure
	}{page, large, []figure{figureOf(page.Start, b.Holes()), figureOf(page.End, b.Holes())}, steps})
}

// addJumps draws a move on the board. A purge's jumps cross and repeat, so the
// board shows only the first, and each has a frame of its own.
func (f *figure) addJumps(b model.Board) {
	lattice := b.Lattice()
	shown := touched(f.Jumps)
	now := f.Panel
	for i, j := range f.Jumps {
		if i == 0 || f.Blocks == nil {
			f.Board.arrow(lattice, j)
			f.Board.tag(centre(lattice, j.Midway()), i+1)
		}
		if f.Blocks != nil {
			now.Heading = j.String()
			frame := draw(lattice, shown, now)
			frame.arrow(lattice, j)
			f.Frames = append(f.Frames, frame)
			now.Pegs = now.Pegs.Without(j.From).Without(b.Over(j)).With(j.To)
		}
	}
}

func touched(jumps []model.Jump) (holes model.Set) {
	for _, j := range jumps {
		holes = holes.With(j.From).With(j.Midway()).With(j.To)
	}
	return holes
}
