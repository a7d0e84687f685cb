package files

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

const faultsNamed = 5

// addPack makes a pack a shelf, and names its bad puzzles.
func (f *Files) addPack(in input) {
	p, err := pack.Parse(in.data, in.name())
	if err != nil {
		f.refuse(err)
		return
	}
	var faults []string
	for _, puzzle := range p.Puzzles {
		if puzzle.Err != nil {
			faults = append(faults, words.Failure(puzzle.Err))
		}
	}
	named := strings.Join(faults[:min(len(faults), faultsNamed)], "\n")
	if len(faults) == len(p.Puzzles) {
		shell.Tell(f.host, i18n.T("That could not be opened"), i18n.T("No puzzle of this pack can be read.")+"\n"+named)
		return
	}
	name := p.Name
	if in.path != "" {
		name = cmp.Or(name, store.NameOfFile(in.path))
	}
	path, err := f.store.AddPack(cmp.Or(name, library.Untitled), in.data)
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	if f.links.ShowPack(path); faults != nil {
		shell.Tell(f.host, i18n.N(len(faults), "%d puzzle could not be read", "%d puzzles could not be read"), named+"\n\n"+i18n.T("The others are on the shelf."))
	} else if len(p.Ignored) > 0 {
		shell.Tell(f.host, i18n.T("The pack is on its shelf"), words.PassedOver(p.Ignored))
	}
}

// exportPack asks which of My boards to put in a pack, and saves it.
func (f *Files) exportPack() {
	k := f.host.Kit()
	boards := slices.DeleteFunc(f.store.Boards(), func(b store.Board) bool { return b.Err != nil })
	if len(boards) == 0 {
		shell.Tell(f.host, i18n.T("There are no boards to pack"), i18n.T("Boards that you save in the editor appear under My boards."))
		return
	}
	name, chosen := k.Entry(i18n.T("The pack's name"), nil), map[int]bool{}
	var d *shell.Dialog
	var list *controls.List
	show := func(current int) {
		list.Set(len(boards), current, func(row int) controls.Item {
			p := boards[row].Document.Puzzle
			return controls.Item{Icon: map[bool]controls.Icon{false: controls.Box, true: controls.Ticked}[chosen[row]], Text: p.Name, Trail: words.Pegs(p.Start.Len())}
		})
		d.Accept.SetEnabled(len(chosen) > 0)
	}
	list = k.List(show)
	list.OnOpen = func(row int) {
		if chosen[row] = !chosen[row]; !chosen[row] {
			delete(chosen, row)
		}
		show(row)
	}
	all := k.Push(i18n.T("All"), func() {
		for row := range min(len(boards), pack.MaxPuzzles) {
			chosen[row] = true
		}
		show(-1)
	})
	body := controls.Column(controls.Gap,
		controls.Row(controls.Gap, controls.Stretch(name), all, k.Push(i18n.T("None"), func() { clear(chosen); show(-1) })),
		k.Sized(0, 216, controls.Inset(2, 2, list, k.Surface(controls.Stage, controls.Radius))))
	d = f.host.Show(i18n.T("Choose the boards of the pack"), 560, body, shell.Offer{Label: i18n.T("Export…"), Run: func() {
		p := pack.Pack{Name: cmp.Or(model.PlainText(name.Text), words.MyPack)}
		for _, row := range slices.Sorted(maps.Keys(chosen)) {
			p.Puzzles = append(p.Puzzles, pack.Puzzle{Document: pegfile.Document{Puzzle: boards[row].Document.Puzzle}})
		}
		d.Dismiss()
		f.savePack(p)
	}}, shell.Offer{Label: i18n.T("Cancel")})
	show(-1)
}

func (f *Files) savePack(p pack.Pack) {
	data, name := pack.Format(p), store.FileStem(p.Name)+pack.Extension
	if _, err := pack.Parse(data, name); err != nil { // it may be past the limits
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	f.pick(i18n.T("Export a pack"), name, func(path string) { f.reportSave(path, f.store.Overwrite(path, bytes.NewReader(data))) })
}
