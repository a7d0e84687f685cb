package editor

import (
	"slices"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
)

// sceneOf shows the sheet, even if its drawing breaks a rule.
func sceneOf(d *draft.Editor) scene.Scene {
	sheet := &d.Sheet
	p := sheet.Sound()
	origin := sheet.Origin()
	sc := scene.Scene{Lattice: sheet.Lattice, Display: sheet.Display, Origin: origin, Cuts: sheet.Cuts, Strokes: strokesOf(d, p)}
	// Pegs and warnings would hide the links that these tools work on.
	onLinks := d.Tool >= draft.CutTool
	emblems, homes := art.Emblems(p.Start)
	for h, at := range sheet.All() {
		if !d.Shows(h) {
			continue
		}
		c := sheet.Places[h]
		inPuzzle := h.Plus(model.Step{Cols: -origin.Cols, Rows: -origin.Rows})
		cell := scene.Cell{Hole: h, Spare: !c.Hole, Peg: c.Peg, Finish: c.Finish, Active: true, Faint: onLinks}
		cell.Emblem, cell.Home = emblems[inPuzzle], homes[inPuzzle]
		sc.Cells = append(sc.Cells, cell)
		if sheet.IsDrawn() {
			sc.Places = append(sc.Places, at)
		}
	}
	if sheet.IsDrawn() || sheet.Display.Numbers {
		sc.Number()
	} else {
		sc.Coordinates = len(sheet.Places) > 0
	}
	waiting := waitingHoles(d)
	if waiting == nil && !onLinks && !isFull(p) {
		sc.Case(&d.Case)
	}
	if d.Cursor.Visible {
		waiting = append(waiting, d.Cursor.At)
	}
	for _, h := range waiting {
		sc.Cursor(h)
	}
	return sc
}

// strokesOf gives the lines that the board has in play and, while links are being cut, all of them.
func strokesOf(d *draft.Editor, p model.Puzzle) []model.Stroke {
	strokes := slices.DeleteFunc(d.Sheet.Strokes(), func(s model.Stroke) bool { return slices.Contains(d.Sheet.Cuts, s.Link) })
	if d.Tool == draft.CutTool || d.Sheet.IsDrawn() {
		return strokes
	}
	origin := d.Sheet.Origin()
	inPlay := map[model.Link]bool{}
	for _, s := range art.StrokesOf(p) {
		inPlay[model.LinkOf(s.A.Plus(origin), s.B.Plus(origin))] = true
	}
	return slices.DeleteFunc(strokes, func(s model.Stroke) bool { return !inPlay[s.Link] })
}

// waitingHoles returns the holes to point out: one that the next click goes on from, or those of a line that breaks a rule.
func waitingHoles(d *draft.Editor) (holes []model.Hole) {
	if h, picked := d.Picked(); picked {
		return []model.Hole{h}
	}
	if line, open := d.OpenLine(); open {
		return []model.Hole{model.DrawnHole(line.Holes[len(line.Holes)-1])}
	}
	_, err := d.Sheet.Puzzle()
	if run, flawed := draft.FlawedRun(err); flawed {
		for _, number := range d.Sheet.Drawing.Runs[run].Holes {
			holes = append(holes, model.DrawnHole(number))
		}
	}
	return holes
}
