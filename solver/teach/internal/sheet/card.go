package sheet

import (
	_ "embed" // the template
	"html/template"
	"io"
	"strconv"
	"sync"

	"pegsolitaire/model"
)

// Card is a plan on a quarter of a page. Its strings are text, never markup.
type Card struct {
	Title, Key, Language string
	Board                model.Board
	// Numbers writes its number on each hole of the map.
	Numbers  bool
	Openings []Panel
	Map      Panel
	Steps    []Line
}

// Line is one step on a card, with a word of its chant for each jump.
type Line struct {
	Heading      string
	Jumps, Chant []string
}

//go:embed card.html
var cardSource string

// cardLayout draws its diagrams as the sheet does.
var cardLayout = sync.OnceValue(func() *template.Template { return template.Must(parse().New("card").Parse(cardSource)) })

// WriteCard writes the card as HTML.
func WriteCard(w io.Writer, card Card) error {
	lattice, holes := card.Board.Lattice(), card.Board.Holes()
	var starts []*diagram
	for _, opening := range card.Openings {
		starts = append(starts, draw(lattice, holes, opening))
	}
	picture := draw(lattice, holes, card.Map)
	if card.Numbers {
		picture.addNumbers(card.Board, card.Map.Pegs)
	} else {
		picture.addAxes(lattice, holes)
	}
	return cardLayout().Execute(w, struct {
		Card
		Starts  []*diagram
		Picture *diagram
	}{card, starts, picture})
}

// addNumbers writes a peg's number on it, and an empty hole's in its place.
func (d *diagram) addNumbers(b model.Board, pegs model.Set) {
	d.Empty = ""
	for h := range b.Holes().All() {
		at := centre(b.Lattice(), h)
		if pegs.Has(h) {
			d.tag(at, b.Number(h))
		} else {
			d.Axes = append(d.Axes, label{at, strconv.Itoa(b.Number(h))})
		}
	}
}
