package teach

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/sheet"
)

// Card is a plan to carry in a pocket.
type Card struct {
	Title string
	// Openings lead to the plan's start, each from a start of its own. There may be none.
	Openings []Opening
	Puzzle   model.Puzzle
	Steps    []Step
}

// Opening is some jumps from a puzzle's start.
type Opening struct {
	Puzzle model.Puzzle
	Jumps  []model.Jump
}

// WriteCard writes a card as one HTML page, to print and cut out: the map of
// the blocks, each starting corner, and the chants. It writes nothing if a jump is illegal.
func WriteCard(w io.Writer, c Card, words Words) error {
	p := c.Puzzle
	card := sheet.Card{Title: model.PlainText(c.Title), Language: words.Language(), Puzzle: p}
	card.Map = sheet.Panel{Heading: card.Title, Pegs: p.Start}
	hasBlocks := slices.ContainsFunc(c.Steps, func(s Step) bool { return s.Shape != Move })
	if hasBlocks {
		card.Key = words.T("A number is the step that clears a block, and a square marks its starting corner.")
	}
	for i, o := range c.Openings {
		end, err := o.Puzzle.After(o.Jumps)
		if err != nil || end != p.Start {
			return fmt.Errorf("opening %d does not lead to the plan", i+1)
		}
		card.Openings = append(card.Openings, sheet.Panel{Heading: strings.Join(jumpNames(p, o.Jumps), " "), Pegs: o.Puzzle.Start})
		card.Key = words.T("Turn the board to match one of these starts, or its mirror image. " +
			"Its jumps lead to the large picture, and the plan goes on from there.")
	}
	var err error
	for i, s := range c.Steps {
		p.Start, err = p.After(s.Jumps)
		if err != nil {
			return fmt.Errorf("step %d, %w", i+1, err)
		}
		if !hasBlocks {
			card.Moves = append(card.Moves, chainOf(p, s.Jumps))
			continue
		}
		card.Steps = append(card.Steps, sheet.Line{Heading: words.Step(p, s), Jumps: jumpNames(p, s.Jumps), Chant: words.chant(s)})
		if s.Shape != Move {
			card.Map.Blocks = append(card.Map.Blocks, blockOf(s, i+1))
		}
	}
	return sheet.WriteCard(w, card)
}

func jumpNames(p model.Puzzle, jumps []model.Jump) (names []string) {
	for _, j := range jumps {
		names = append(names, p.Labels().Jump(j))
	}
	return names
}

// chainOf writes one peg's jumps, as "2-7-9".
func chainOf(p model.Puzzle, jumps []model.Jump) string {
	chain := p.Labels().Hole(jumps[0].From)
	for _, j := range jumps {
		chain += "-" + p.Labels().Hole(j.To)
	}
	return chain
}

func blockOf(s Step, number int) sheet.Block {
	b := sheet.Block{Holes: s.Clears, Number: number}
	if corner, found := s.Corner(); found {
		b.Corner = model.SetOf(corner)
	}
	return b
}
