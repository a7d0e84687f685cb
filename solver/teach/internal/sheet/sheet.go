// Package sheet lays out numbered diagrams of a board as a page to print.
package sheet

import (
	_ "embed" // the template
	"html/template"
	"io"
	"slices"
	"sync"

	"pegsolitaire/model"
)

// Page is all that is printed. Its strings are text, never markup.
type Page struct {
	Title, Lead string
	Key         []string
	Board       model.Board
	Start, End  Panel
	Steps       []Panel
}

// Panel is one position with its marks and words.
type Panel struct {
	Number          int // 0 for none
	Heading, Advice string
	Pegs, Helpers   model.Set
	Blocks          []Block
	Jumps           []model.Jump
}

// Block is a group of holes to outline. One with a number shows it.
type Block struct {
	Holes  model.Set
	Number int
}

//go:embed sheet.html
var source string

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("sheet").Funcs(template.FuncMap{"next": func(i int) int { return i + 1 }}).Parse(source))
})

type figure struct {
	Panel
	Diagram diagram
	Wide    bool
}

// Write writes the page as HTML.
func Write(w io.Writer, page Page) error {
	var figures []figure
	whole := frameOf(page.Board.Lattice(), page.Board.Holes())
	large := whole.right-whole.left > largestWhole || whole.bottom-whole.top > largestWhole
	for i, panel := range slices.Concat([]Panel{page.Start}, page.Steps, []Panel{page.End}) {
		shown := page.Board.Holes()
		if large && i > 0 {
			shown = closeUp(page.Board, whole, panel)
		}
		wide := large && shown == page.Board.Holes()
		figures = append(figures, figure{panel, draw(page.Board, shown, panel), wide})
	}
	return layout().Execute(w, struct {
		Page
		Figures []figure
	}{page, figures})
}
