// Package sheet lays out numbered diagrams of a board as a page to print.
package sheet

import (
	_ "embed" // the template
	"io"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/diagram"
)

// Page is all that is printed. Its strings are text, never markup.
type Page struct {
	Title, Lead string
	Language    string
	Key         []string
	Puzzle      model.Puzzle
	Start, End  Panel
	Steps       []Panel
}

// Panel is one position with its marks and words. Its jumps are legal, and a purge if it has a block.
type Panel struct {
	Number          int // 0 for none
	Heading, Advice string
	Pegs            model.Position
	Helpers         model.Set
	Blocks          []Block
	Jumps           []model.Jump
	Chant, Remarks  []string // one of each for each jump, which may be empty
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

var layout = diagram.Page(source)

// figure is a panel as drawn: the board and, beside it, a frame for each jump of a purge or a list of a move's.
type figure struct {
	Panel
	Names  []string // of the jumps
	Board  *diagram.Diagram
	Frames []*diagram.Diagram
}

// Write writes the page as HTML.
func Write(w io.Writer, page Page) error {
	p := page.Puzzle
	large := diagram.IsLarge(p)
	figureOf := func(panel Panel, shown model.Set) figure {
		return figure{Panel: panel, Board: panel.mark(panel.part(p, shown).NameHoles())}
	}
	var steps []figure
	for _, panel := range page.Steps {
		shown := p.Board.Holes()
		if large {
			shown = diagram.CloseUp(p, touched(p.Board, panel.Jumps))
		}
		f := figureOf(panel, shown)
		f.addJumps(p)
		steps = append(steps, f)
	}
	return layout().Execute(w, struct {
		Page
		Large         bool
		Ends, Figures []figure
	}{page, large, []figure{figureOf(page.Start, p.Board.Holes()), figureOf(page.End, p.Board.Holes())}, steps})
}

func (panel Panel) part(p model.Puzzle, shown model.Set) *diagram.Diagram {
	return diagram.Part(p.From(panel.Pegs), shown, panel.Heading)
}

// mark draws the panel's helpers and blocks on a diagram.
func (panel Panel) mark(d *diagram.Diagram) *diagram.Diagram {
	d.RingHelpers(panel.Helpers)
	for _, block := range panel.Blocks {
		d.Outline(block.Holes)
		for h := range block.Holes.All() {
			switch {
			case block.Corner.Has(h):
				d.Corner(h)
			case block.Number > 0 && panel.Pegs.Has(h): // a tag looks like a peg, so a hole that is filled only later has none
				d.Tag(h, block.Number)
			}
		}
	}
	return d
}

// addJumps draws a move on the board. A purge's jumps cross and repeat, so the
// board shows only the first, and each has a frame of its own.
func (f *figure) addJumps(p model.Puzzle) {
	shown := touched(p.Board, f.Jumps)
	now := f.Panel
	for i, j := range f.Jumps {
		now.Heading = p.Labels().Jump(j)
		f.Names = append(f.Names, now.Heading)
		if i == 0 || f.Blocks == nil {
			f.Board.Arrow(j)
			f.Board.Tag(p.Board.Over(j), i+1)
		}
		if f.Blocks != nil {
			frame := now.mark(now.part(p, shown))
			frame.Arrow(j)
			f.Frames = append(f.Frames, frame)
			now.Pegs, _ = p.Play(now.Pegs, j)
		}
	}
}

func touched(b model.Board, jumps []model.Jump) (holes model.Set) {
	for _, j := range jumps {
		holes = holes.With(j.From).With(b.Over(j)).With(j.To)
	}
	return holes
}
