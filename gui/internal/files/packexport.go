package files

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// exportPack asks which of My boards to put in a pack, and saves it.
func (f *Files) exportPack() {
	read := func(*job.Job) []store.Board {
		return slices.DeleteFunc(f.store.Boards(), func(b store.Board) bool { return b.Err != nil })
	}
	job.Start(f.packing, read, func(boards []store.Board) {
		if len(boards) == 0 {
			shell.Tell(f.host, i18n.T("There are no boards to pack"), i18n.T("Boards that you save in the editor appear under My boards."))
			return
		}
		f.chooseBoards(boards)
	})
	f.packing.Await()
}

// boardChoice is a list of boards with a tick box for each.
type boardChoice struct {
	boards []store.Board
	ticked map[int]bool
	list   *controls.List
	dialog *shell.Dialog
}

func (f *Files) chooseBoards(boards []store.Board) {
	k := f.host.Kit()
	c := &boardChoice{boards: boards, ticked: map[int]bool{}}
	c.list = k.List(c.show)
	c.list.OnOpen = c.toggle
	name := k.Entry(i18n.T("The pack's name"), nil)
	all := k.Push(i18n.T("All"), func() { c.tickFirst(min(len(boards), pack.MaxPuzzles)) })
	none := k.Push(i18n.T("None"), func() { c.tickFirst(0) })
	body := controls.Column(controls.Gap,
		controls.Row(controls.Gap, controls.Stretch(name), all, none),
		k.Sized(0, 216, controls.Inset(2, 2, c.list, k.Surface(controls.Stage, controls.Radius))))
	export := shell.Offer{Label: i18n.T("Export…"), Run: func() {
		c.dialog.Dismiss()
		f.savePack(c.pack(cmp.Or(model.PlainText(name.Text), words.MyPack)))
	}}
	c.dialog = f.host.Show(i18n.T("Choose the boards of the pack"), 560, body, export, shell.Offer{Label: i18n.T("Cancel")})
	c.show(-1)
}

func (c *boardChoice) show(current int) {
	c.list.Set(len(c.boards), current, func(row int) controls.Item {
		p := c.boards[row].Document.Puzzle
		item := controls.Item{Icon: controls.Box, Text: p.Name, Trail: words.Pegs(p.Start.Len())}
		if c.ticked[row] {
			item.Icon = controls.Ticked
		}
		return item
	})
	c.dialog.Accept.SetEnabled(len(c.ticked) > 0)
}

func (c *boardChoice) toggle(row int) {
	if c.ticked[row] {
		delete(c.ticked, row)
	} else {
		c.ticked[row] = true
	}
	c.show(row)
}

func (c *boardChoice) tickFirst(count int) {
	clear(c.ticked)
	for row := range count {
		c.ticked[row] = true
	}
	c.show(-1)
}

func (c *boardChoice) pack(name string) pack.Pack {
	p := pack.Pack{Name: name}
	for _, row := range slices.Sorted(maps.Keys(c.ticked)) {
		p.Puzzles = append(p.Puzzles, pack.Puzzle{Document: pegfile.Document{Puzzle: c.boards[row].Document.Puzzle}})
	}
	return p
}

func (f *Files) savePack(p pack.Pack) {
	data := pack.Format(p)
	name := store.FileStem(p.Name) + pack.Extension
	if _, err := pack.Parse(data, name); err != nil { // it may be past the limits
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	f.pick(i18n.T("Export a pack"), name, func(path string) { f.reportSave(path, f.store.Overwrite(path, bytes.NewReader(data))) })
}
