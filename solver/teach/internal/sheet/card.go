package sheet

import (
	_ "embed" // the template
	"io"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/diagram"
)

// Card is a plan on a quarter of a page. Its strings are text, never markup.
type Card struct {
	Title, Key, Language string
	Puzzle               model.Puzzle
	Openings             []Panel
	Map                  Panel
	Steps                []Line
	// Moves stands in place of Steps for a plan that has no blocks.
	Moves []string
}

// Line is one step on a card, with a word of its chant for each jump.
type Line struct {
	Heading      string
	Jumps, Chant []string
}

//go:embed card.html
var cardSource string

var cardLayout = diagram.Page(cardSource)

// WriteCard writes the card as HTML.
func WriteCard(w io.Writer, card Card) error {
	p := card.Puzzle
	holes := card.Puzzle.Board.Holes()
	var starts []*diagram.Diagram
	for _, opening := range card.Openings {
		starts = append(starts, opening.part(p, holes))
	}
	return cardLayout().Execute(w, struct {
		Card
		Starts  []*diagram.Diagram
		Picture *diagram.Diagram
	}{card, starts, card.Map.mark(card.Map.part(p, holes).NameHoles())})
}
