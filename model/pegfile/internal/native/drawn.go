package native

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// IsDrawn reports whether the keys give a drawn board, by its lattice or else by having holes.
func (k Keys) IsDrawn(lattice *model.Lattice) bool {
	if lattice != nil {
		return *lattice == model.Drawn
	}
	return len(k.Lines[Hole]) > 0
}

// CheckPictured refuses the keys that only a drawn board has.
func (k Keys) CheckPictured() *fault.Fault {
	for _, e := range k.Entries {
		if e.Key != Cut && e.Key != Marked {
			return fault.OnlyDrawn.At(e.Number, fault.Quote(e.Key))
		}
	}
	return nil
}

// DrawnPuzzle builds the board that the keys draw, with a peg in each hole that they do not call empty.
func (k Keys) DrawnPuzzle() (model.Puzzle, *fault.Fault) {
	places, holeLines, err := k.places()
	if err != nil {
		return model.Puzzle{}, err
	}
	runs, runLines, err := k.runs(len(places))
	if err != nil {
		return model.Puzzle{}, err
	}
	board, flaw := model.NewDrawnBoard(model.Drawing{Places: places, Runs: runs})
	if e, flawed := errors.AsType[*model.FlawError](flaw); flawed {
		if e.Flaw == model.SamePlace || e.Flaw == model.Nowhere {
			return model.Puzzle{}, flawIn(holeLines, flaw)
		}
		return model.Puzzle{}, flawIn(runLines, flaw)
	}
	p := model.Puzzle{Board: board, Start: model.Position{Set: board.Holes()}}
	for _, word := range k.words(Empty, "-") {
		h, err := board.ParseHole(word.Text)
		if err != nil {
			return p, fault.NotDrawn.At(word.Number, fault.Quote(word.Text))
		}
		p.Start.Set = p.Start.Without(h)
	}
	return p, nil
}

// places returns where each hole lies, and the line that says so. The lines may come in any order.
func (k Keys) places() (places []model.Point, lines []plaintext.Line, err *fault.Fault) {
	places = make([]model.Point, model.MaxDrawn)
	lines = make([]plaintext.Line, model.MaxDrawn)
	count := 0
	for _, e := range k.Entries {
		if e.Key != Hole {
			continue
		}
		number, place, ok := ReadHole(e.Text)
		switch {
		case !ok:
			return nil, nil, fault.NotAPlace.At(e.Number, fault.Quote(e.Text))
		case number > model.MaxDrawn:
			return nil, nil, fault.TooManyHoles.At(e.Number, model.MaxDrawn)
		case lines[number-1].Number > 0:
			return nil, nil, fault.HoleTwice.At(e.Number, number, lines[number-1].Number)
		}
		places[number-1] = place
		lines[number-1] = e.Line
		count = max(count, number)
	}
	if count == 0 {
		return nil, nil, fault.NoDrawnHoles.At(k.Values[Lattice].Number)
	}
	isGiven := func(l plaintext.Line) bool { return l.Number > 0 }
	for i, l := range lines[:count] {
		if !isGiven(l) {
			next := i + slices.IndexFunc(lines[i:], isGiven)
			return nil, nil, fault.MissingHole.At(lines[next].Number, i+1)
		}
	}
	return places[:count], lines[:count], nil
}

var plainNumbers = strings.NewReplacer("−", "-", "–", "-", "(", " ", ")", " ", ", ", " ", ";", " ")

// ReadHole reads "N X Y". A comma is a decimal point if blanks alone part the three numbers.
func ReadHole(text string) (number int, place model.Point, ok bool) {
	text = plainNumbers.Replace(text)
	fields := strings.Fields(strings.ReplaceAll(text, ",", "."))
	if len(fields) != 3 {
		fields = listed(text)
	}
	if len(fields) != 3 {
		return 0, place, false
	}
	number, badNumber := strconv.Atoi(fields[0])
	x, badX := strconv.ParseFloat(fields[1], 64)
	y, badY := strconv.ParseFloat(fields[2], 64)
	return number, model.Point{X: x, Y: y}, cmp.Or(badNumber, badX, badY) == nil && number >= 1
}

// runs returns the lines and rings, and the line of text that gives each.
func (k Keys) runs(holes int) (runs []model.Run, lines []plaintext.Line, err *fault.Fault) {
	for _, e := range k.Entries {
		if e.Key != Line && e.Key != Ring {
			continue
		}
		run := model.Run{Ring: e.Key == Ring}
		for _, word := range listed(e.Text) {
			number, err := strconv.Atoi(word)
			if err != nil || number < 1 || number > holes {
				return nil, nil, fault.NotDrawn.At(e.Number, fault.Quote(word))
			}
			run.Holes = append(run.Holes, number)
		}
		// A ring may be written out until it closes.
		if last := len(run.Holes) - 1; run.Ring && last > 0 && run.Holes[last] == run.Holes[0] {
			run.Holes = run.Holes[:last]
		}
		runs = append(runs, run)
		lines = append(lines, e.Line)
	}
	return runs, lines, nil
}

// DrawnLines returns the lines of text that give a drawing's holes, and those that give its lines and rings.
func DrawnLines(d model.Drawing) (holes, runs []string) {
	for i, place := range d.Places {
		holes = append(holes, Hole+": "+strconv.Itoa(i+1)+" "+place.String())
	}
	for _, run := range d.Runs {
		runs = append(runs, run.Kind()+": "+model.Spaced(run.Holes))
	}
	return holes, runs
}
