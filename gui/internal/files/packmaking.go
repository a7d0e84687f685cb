package files

import (
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/pack"
)

// makePack asks which of My boards to make a pack of, and opens that for ordering and exporting.
func (f *Files) makePack() {
	f.chooseBoards(func(parts []pack.Part) {
		f.showPackEditor(library.Edition{Edition: pack.Edition{Name: i18n.T("My pack"), Parts: parts}})
	})
}

// chooseBoards asks for some of My boards, and gives them in the order in which they were ticked.
func (f *Files) chooseBoards(take func([]pack.Part)) {
	read := func(*job.Job) []store.Board {
		return slices.DeleteFunc(f.store.Boards(), func(b store.Board) bool { return b.Err != nil })
	}
	job.Start(f.packing, read, func(boards []store.Board) {
		if len(boards) == 0 {
			shell.Tell(f.host, i18n.T("There are no boards to pack"), i18n.T("Boards that you save in the editor appear under My boards."))
			return
		}
		f.showChoice(boards, take)
	})
	f.packing.Await()
}

// boardChoice is a list of boards with a tick box for each.
type boardChoice struct {
	boards []store.Board
	ticked []int
	list   *controls.List
	dialog *shell.Dialog
}

func (f *Files) showChoice(boards []store.Board, take func([]pack.Part)) {
	k := f.host.Kit()
	c := &boardChoice{boards: boards}
	c.list = k.List(c.show)
	c.list.OnOpen = c.toggle
	all := k.Push(i18n.T("All"), func() { c.tickFirst(min(len(boards), pack.MaxPuzzles)) })
	none := k.Push(i18n.T("None"), func() { c.tickFirst(0) })
	body := controls.Column(controls.Gap,
		k.Prose(i18n.T("The pack gets copies, and your boards stay as they are.")),
		controls.Row(controls.Gap, all, none),
		k.Sized(0, 216, controls.Inset(2, 2, c.list, k.Surface(controls.Stage, controls.Radius))))
	next := shell.Offer{Label: i18n.T("Next"), Run: func() {
		c.dialog.Dismiss()
		take(c.parts())
	}}
	c.dialog = f.host.Show(i18n.T("Choose the boards of the pack"), 560, body, next, shell.Offer{Label: i18n.T("Cancel")})
	c.show(-1)
}

func (c *boardChoice) show(current int) {
	c.list.Set(len(c.boards), current, func(row int) controls.Item {
		p := c.boards[row].Document.Puzzle
		item := controls.Item{Icon: controls.Box, Text: p.Name, Trail: words.Pegs(p.Start.Len())}
		if slices.Contains(c.ticked, row) {
			item.Icon = controls.Ticked
		}
		return item
	})
	c.dialog.Accept.SetEnabled(len(c.ticked) > 0)
}

func (c *boardChoice) toggle(row int) {
	if at := slices.Index(c.ticked, row); at >= 0 {
		c.ticked = slices.Delete(c.ticked, at, at+1)
	} else {
		c.ticked = append(c.ticked, row)
	}
	c.show(row)
}

func (c *boardChoice) tickFirst(count int) {
	c.ticked = nil
	for row := range count {
		c.ticked = append(c.ticked, row)
	}
	c.show(-1)
}

func (c *boardChoice) parts() (parts []pack.Part) {
	for _, row := range c.ticked {
		b := c.boards[row]
		parts = append(parts, pack.NewPart(b.Text(), b.Document))
	}
	return parts
}
