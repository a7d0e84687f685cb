package handout

import (
	_ "embed" // the templates
	"io"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/internal/diagram"
)

// These lengths are in millimetres. A diagram's room is what both A4 and Letter leave under the headings.
const (
	roomAcross, roomDown = 186, 205
	// coinPitch parts the holes for most coins, and leastPitch for the smallest.
	coinPitch, leastPitch = 26, 17
)

// Size is how large a worksheet's diagrams are.
type Size uint8

// The sizes.
const (
	ForPencil Size = iota
	ForCoins
)

var (
	//go:embed paper.html
	paperSource string
	//go:embed worksheet.html
	worksheetSource string

	worksheetLayout = diagram.Page(paperSource + worksheetSource)
)

type exercise struct {
	card
	// Width is set, in millimetres, for coins.
	Width    float64
	TooLarge string
}

// WriteWorksheet writes a set's puzzles at their starts. It has no answers, and no descriptions, which may give one away.
func WriteWorksheet(w io.Writer, set Set, size Size, words teach.Words) error {
	page := struct {
		head
		About, Rule, Pupil string
		Coins, Alone       bool
		Exercises          []exercise
	}{
		head:  headOf(set.Title, words),
		About: model.PlainText(set.About),
		Rule:  words.T("A grey disc is a peg. Jump a peg over its neighbour into an empty hole, and take the neighbour away."),
		Pupil: words.T("Name"),
		Coins: size == ForCoins,
		Alone: len(set.Tasks) == 1,
	}
	for _, task := range set.Tasks {
		e := exercise{card: cardOf(task, words)}
		if size == ForCoins {
			across, down := e.Board.Size()
			pitch := min(coinPitch, roomAcross/across, roomDown/down)
			e.Width = math.Floor(pitch * across)
			if pitch < leastPitch {
				e.TooLarge = words.T("This board is too large for coins on one page.")
			}
		}
		page.Exercises = append(page.Exercises, e)
	}
	return worksheetLayout().Execute(w, page)
}
