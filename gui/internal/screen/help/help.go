// Package help is the dialogs that explain the game and the program.
package help

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/model"
)

// Rules returns the action that shows the rules, and the keys of a table of actions.
func Rules(host shell.Host, table func() *command.Table) *command.Action {
	return &command.Action{Label: i18n.T("How to play"), Key: fyne.KeyF1, Run: func() { show(host, table().Actions()) }}
}

// About returns the action that names the program. macOS moves an item with this English label to the application's menu.
func About(host shell.Host, version string) *command.Action {
	return &command.Action{Label: i18n.T("About"), Run: func() {
		shell.Tell(host, i18n.T("Peg Solitaire %s", version),
			i18n.T("Play on any board, ask whether you can still win, "+
				"and replay a solution.\nThe same solver runs on the command line, as pegsolve."))
	}}
}

func illustration(k *controls.Kit, lattice model.Lattice, grid string, width, height float32) fyne.CanvasObject {
	p, _ := model.ParseGrid(lattice, grid, "any") // the grids are the ones below
	return k.Sized(width, height, boardview.Thumbnail(k, new(canvas.Image), p, max(width, height)))
}

func show(host shell.Host, actions []*command.Action) {
	k := host.Kit()
	centred := func(objects ...fyne.CanvasObject) fyne.CanvasObject {
		return controls.Row(controls.Margin, controls.Stretch(nil), controls.Row(controls.Margin, objects...), controls.Stretch(nil))
	}
	then := func() fyne.CanvasObject { return k.Symbol(controls.Arrow, controls.Muted, 24) }
	body := controls.Column(controls.Gap,
		k.Prose(i18n.T("Jump a peg over its neighbour into the empty hole beyond. The neighbour leaves the board. "+
			"Click the peg and then the hole, or drag it there.")),
		centred(illustration(k, model.Square, "oo.", 160, 92), then(), illustration(k, model.Square, "..o", 160, 92)),
		k.Prose(i18n.T("You win by leaving one peg, in the ringed hole if there is one. If several holes are ringed, "+
			"leave a peg in each and no others. Pegs jump along rows and columns; on triangles and hexagons, "+
			"and boards with diagonal jumps, they jump on the slant too.")),
		centred(illustration(k, model.Triangular, "o##/oo#/o..", 130, 120), then(),
			illustration(k, model.Triangular, ".##/o.#/o.o", 130, 120)),
		k.Section(i18n.T("Notation")),
		k.Prose(i18n.T("A hole is named by its column letter and row number, so d2–d4 is a jump from d2 over d3 to d4. "+
			"On a triangle a column runs down and to the left. A move is a run of jumps by one peg, such as e1–e3–c3.")),
		k.Section(i18n.T("Keys")),
		keyTable(k, actions))
	host.Show(i18n.T("How to play"), 620, body, shell.Offer{Label: i18n.T("Close")})
}

func keyTable(k *controls.Kit, actions []*command.Action) fyne.CanvasObject {
	table := controls.Column(2)
	add := func(keys, what string) {
		table.Add(controls.Row(controls.Gap, k.Sized(170, 0, k.Text(keys, controls.Font{Size: 13, Bold: true, Lines: 2})),
			controls.Stretch(k.Text(what, controls.Font{Size: 13, Lines: 3}))))
	}
	add(i18n.T("Arrow keys"), i18n.T("Move the cursor; in a replay, step back and forward"))
	add(i18n.T("Enter, Space"), i18n.T("Pick up and put down a peg, or play the hint; in a replay, play and pause"))
	add(i18n.T("Home, End"), i18n.T("Undo all, redo all"))
	add(i18n.T("Esc"), i18n.T("Put the peg back, stop the solver, or leave the replay"))
	add(i18n.T("Tab"), i18n.T("Go to the next control; Esc returns to the board"))
	add("F10", i18n.T("Open the menus"))
	for _, a := range actions {
		if keys := a.KeyNames(); keys != nil {
			add(strings.Join(keys, ", "), strings.TrimSuffix(a.Label, "…"))
		}
	}
	return table
}
