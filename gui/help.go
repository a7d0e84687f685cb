package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
)

func (w *window) illustration(lattice model.Lattice, grid string, width, height float32) fyne.CanvasObject {
	p, _ := model.ParseGrid(lattice, grid, "any") // the grids are the ones below
	return controls.Sized(width, height, w.paint(new(canvas.Image), p, max(width, height)))
}

func (w *window) showHelp() {
	centred := func(objects ...fyne.CanvasObject) fyne.CanvasObject {
		return controls.Row(margin, controls.Stretch(nil), controls.Row(margin, objects...), controls.Stretch(nil))
	}
	then := func() fyne.CanvasObject { return w.Symbol(controls.Arrow, controls.Muted, 24) }
	body := controls.Column(gap,
		w.prose(i18n.T("Jump a peg over its neighbour into the empty hole beyond. The neighbour leaves the board. Click the peg and then the hole, or drag it there.")),
		centred(w.illustration(model.Square, "oo.", 160, 92), then(), w.illustration(model.Square, "..o", 160, 92)),
		w.prose(i18n.T("You win by leaving one peg, in the ringed hole if there is one. If several holes are ringed, leave a peg in each and no others. Pegs jump along rows and columns; on triangles and hexagons, and boards with diagonal jumps, they jump on the slant too.")),
		centred(w.illustration(model.Triangular, "o##/oo#/o..", 130, 120), then(), w.illustration(model.Triangular, ".##/o.#/o.o", 130, 120)),
		w.section(i18n.T("Notation")),
		w.prose(i18n.T("A hole is named by its column letter and row number, so d2–d4 is a jump from d2 over d3 to d4. On a triangle a column runs down and to the left. A move is a run of jumps by one peg, such as e1–e3–c3.")),
		w.section(i18n.T("Keys")),
		w.keyTable())
	w.showDialog(i18n.T("How to play"), 620, body, offer{label: i18n.T("Close")})
}

func (w *window) keyTable() fyne.CanvasObject {
	table := controls.Column(2)
	add := func(keys, what string) {
		table.Add(controls.Row(gap, controls.Sized(170, 0, w.Text(keys, controls.Font{Size: 13, Bold: true, Lines: 2})), controls.Stretch(w.Text(what, controls.Font{Size: 13, Lines: 3}))))
	}
	add(i18n.T("Arrows"), i18n.T("Move the cursor; in a replay, step back and forward"))
	add(i18n.T("Enter, Space"), i18n.T("Pick up and put down a peg, or play the hint; in a replay, play and pause"))
	add(i18n.T("Home, End"), i18n.T("Undo all, redo all; in a replay, the first and last position"))
	add(i18n.T("Esc"), i18n.T("Put the peg back, stop the solver, or leave the replay"))
	add(i18n.T("Tab"), i18n.T("Go to the next control; Esc returns to the board"))
	for _, group := range w.actions.groups() {
		for _, a := range group.actions {
			if a != nil && len(a.keyNames()) > 0 {
				add(strings.Join(a.keyNames(), ", "), strings.TrimSuffix(a.label, "…"))
			}
		}
	}
	return table
}
