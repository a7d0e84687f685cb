package handout

import (
	"cmp"
	_ "embed" // the template and its script
	"html/template"
	"io"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/teach"
	"pegsolitaire/solver/teach/internal/diagram"
)

var (
	//go:embed replay.html
	replaySource string
	//go:embed replay.js
	replayScript template.JS

	replayLayout = diagram.Page(replaySource)
)

// frame is one position for the page's script, which knows no rules. It holds no word of a player's.
type frame struct {
	// Holes has the first letter of what each hole holds, in the diagram's order.
	Holes string `json:"holes"`
	// The rest is the jump to come, with its holes by their places in that order.
	From   int    `json:"from"`
	To     int    `json:"to"`
	Shafts string `json:"shafts"`
	Heads  string `json:"heads"`
}

// stop is a position as it is listed and announced.
type stop struct {
	jump
	Count, Instruction string
}

// row is the holes that are seen side by side.
type row struct {
	Name  string
	Holes []spot
}

type spot struct {
	Place      int
	Name, Word string
}

type replayPage struct {
	head
	Goal     string
	Board    *diagram.Diagram
	Frames   []frame
	Stops    []stop
	Rows     []row
	Contents map[diagram.Content]string
	Script   template.JS

	Back, Next, Play, Pause, Slider, Position, List string
}

// WriteReplay writes a page that replays a line from a puzzle's start. It writes nothing if a jump is illegal.
func WriteReplay(w io.Writer, p model.Puzzle, line pegfile.Line, words teach.Words) error {
	if _, err := p.After(line.Jumps); err != nil {
		return err
	}
	page := replayPage{
		head: headOf(p.Name, words), Goal: goal(p, words), Script: replayScript,
		Back: words.T("Back"), Next: words.T("Next"), Play: words.T("Play the replay"), Pause: words.T("Pause"),
		Slider: words.T("Jump"), Position: words.T("The board, row by row"), List: words.T("Jumps"),
		Contents: map[diagram.Content]string{
			diagram.Empty: words.T("Empty"), diagram.Peg: words.T("Peg"), diagram.Marked: words.T("Marked peg"),
		},
	}
	page.Board = diagram.Of(p, page.Title).NameHoles().RingFinish()
	positions := p.Positions(line.Jumps)
	page.Frames = framesOf(p.Board, page.Board, positions, line.Jumps)
	page.Stops = stopsOf(p, positions, line, words)
	for i, holes := range rowsOf(p) {
		r := row{Name: words.T("Row %d", i+1)}
		for _, h := range holes {
			r.Holes = append(r.Holes, spot{p.Board.Number(h) - 1, p.Labels().Hole(h), page.Contents[diagram.ContentOf(p.Start, h)]})
		}
		page.Rows = append(page.Rows, r)
	}
	return replayLayout().Execute(w, page)
}

func framesOf(b model.Board, picture *diagram.Diagram, positions []model.Position, jumps []model.Jump) []frame {
	frames := make([]frame, len(positions))
	for i, pegs := range positions {
		var holes []byte
		for h := range b.Holes().All() {
			holes = append(holes, diagram.ContentOf(pegs, h)[0])
		}
		frames[i].Holes = string(holes)
	}
	for i, j := range jumps {
		arrow := picture.ArrowOf(j)
		frames[i] = frame{frames[i].Holes, b.Number(j.From) - 1, b.Number(j.To) - 1, arrow.Shafts, arrow.Heads}
	}
	return frames
}

func stopsOf(p model.Puzzle, positions []model.Position, line pegfile.Line, words teach.Words) (stops []stop) {
	name := p.Labels().Hole
	for i, listed := range listOf(p, line) {
		j := line.Jumps[i]
		instruction := words.T("Jump from %v over %v to %v.", name(j.From), name(p.Board.Over(j)), name(j.To))
		stops = append(stops, stop{listed, words.T("%d of %d", i+1, len(line.Jumps)), instruction})
	}
	end := positions[len(line.Jumps)]
	last := stop{jump{Name: words.T("The end")}, words.N(end.Len(), "%d peg left", "%d pegs left"), words.T("That was the last jump.")}
	if p.WonAt(end) {
		last.Instruction = words.N(len(line.Jumps), "Solved in %d jump", "Solved in %d jumps")
	}
	return append(stops, last)
}

// rowsOf returns the holes as they are seen, from the top and from the left. Those that are nearly level share a row.
func rowsOf(p model.Puzzle) (rows [][]model.Hole) {
	const level = 0.3
	holes := slices.SortedFunc(p.Board.Holes().All(), func(a, b model.Hole) int { return cmp.Compare(p.Place(a).Y, p.Place(b).Y) })
	for len(holes) > 0 {
		n := 1
		for n < len(holes) && p.Place(holes[n]).Y-p.Place(holes[0]).Y < level {
			n++
		}
		slices.SortFunc(holes[:n], func(a, b model.Hole) int { return cmp.Compare(p.Place(a).X, p.Place(b).X) })
		rows = append(rows, holes[:n])
		holes = holes[n:]
	}
	return rows
}
