package files

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/rating"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
)

const pictureSide = 110

// EditPack opens a pack for changes, by its id.
func (f *Files) EditPack(id string) {
	type opened struct {
		edition library.Edition
		err     error
	}
	read := func(*job.Job) (o opened) {
		o.edition, o.err = f.links.Library.Edit(id)
		return o
	}
	job.Start(f.packing, read, func(o opened) {
		if o.err != nil {
			f.refuse(o.err)
			return
		}
		f.showPackEditor(o.edition)
	})
	f.packing.Await()
}

// packEditor is the dialog where a pack's puzzles are put in order. However it is closed, the pack is saved.
type packEditor struct {
	files   *Files
	edition library.Edition
	ratings *rating.Book
	current int
	undo    [][]pack.Part
	unsaved bool
	// sorting is set while the order by difficulty waits for the last ratings.
	sorting bool

	dialog                             *shell.Dialog
	list                               *controls.List
	picture                            *canvas.Image
	up, down, sort, edit, remove, back *controls.Button
}

func (f *Files) showPackEditor(e library.Edition) {
	f.packEditor = &packEditor{files: f, edition: e, ratings: f.ratings, unsaved: e.File == store.Pack{}}
	f.packEditor.open()
}

// Close saves a pack that is still being edited, as one is when a signal ends the program.
func (f *Files) Close() error {
	if f.packEditor == nil || !f.packEditor.dialog.Showing() {
		return nil
	}
	return f.packEditor.save()
}

func (p *packEditor) open() {
	done := shell.Offer{Label: i18n.T("Done"), Run: func() { p.closeFor(func() {}) }}
	export := shell.Offer{Label: i18n.T("Export…"), Run: func() { p.closeFor(p.export) }}
	p.dialog = p.files.host.Show(i18n.T("Edit this pack"), 620, p.newBody(), done, export)
	p.dialog.OnArrow = p.list.Step
	p.dialog.OnDismiss = p.dismissed
	p.rate()
	p.show(0)
}

func (p *packEditor) newBody() fyne.CanvasObject {
	k := p.files.host.Kit()
	name := k.Entry(i18n.T("The pack's name"), func(text string) {
		p.edition.Name = cmp.Or(store.Cut(model.PlainText(text), store.MaxNameRunes), i18n.T("My pack"))
		p.unsaved = true
	})
	name.Reflect(words.Clipped(p.edition.Name, store.MaxNameRunes))
	p.list = k.List(p.show)
	p.picture = new(canvas.Image)
	p.up = k.Button(controls.Face{Icon: controls.Up}, func() { p.move(-1) })
	p.down = k.Button(controls.Face{Icon: controls.Down}, func() { p.move(1) })
	p.edit = k.Button(controls.Face{Label: i18n.T("Edit"), Icon: controls.Pencil}, func() { p.closeFor(p.editPuzzle) })
	p.remove = k.Button(controls.Face{Label: i18n.T("Remove"), Icon: controls.Bin}, p.removePuzzle)
	p.sort = k.Push(i18n.T("Easiest first"), p.sortByDifficulty)
	p.back = k.Push(i18n.T("Undo"), p.takeBack)
	add := k.Push(i18n.T("Add boards…"), func() { p.files.chooseBoards(p.add) })
	chosen := controls.Column(controls.Gap,
		k.Sized(pictureSide, pictureSide, p.picture), controls.Flow(controls.Gap, true, p.up, p.down), p.edit, p.remove)
	list := k.Sized(0, 232, controls.Inset(2, 2, p.list, k.Surface(controls.Stage, controls.Radius)))
	return controls.Column(controls.Gap,
		name,
		controls.Row(controls.Margin, controls.Stretch(list), chosen),
		controls.Flow(controls.Gap, false, add, p.sort, p.back))
}

func (p *packEditor) show(current int) {
	parts := p.edition.Parts
	p.current = max(0, min(current, len(parts)-1))
	chosen := parts[p.current]
	p.showList()
	p.up.SetEnabled(p.current > 0)
	p.down.SetEnabled(p.current+1 < len(parts))
	p.edit.SetEnabled(chosen.Err == nil)
	p.remove.SetEnabled(len(parts) > 1)
	p.back.SetEnabled(len(p.undo) > 0)
	p.sort.SetEnabled(!p.sorting)
	if chosen.Err == nil {
		boardview.Thumbnail(p.files.host.Kit(), p.picture, chosen.Document.Puzzle, pictureSide)
	} else {
		p.picture.Image = nil
	}
	p.picture.Refresh()
}

func (p *packEditor) showList() {
	parts := p.edition.Parts
	p.list.Set(len(parts), p.current, func(row int) controls.Item { return p.itemOf(parts[row], row) })
}

func (p *packEditor) itemOf(part pack.Part, row int) controls.Item {
	puzzle := part.Document.Puzzle
	item := controls.Item{Lead: strconv.Itoa(row + 1), Text: cmp.Or(puzzle.Name, words.Pegs(puzzle.Start.Len()))}
	r, known := p.ratings.Of(puzzle)
	switch {
	case part.Err != nil:
		item.Text = i18n.T("Broken file")
		item.Flagged = true
	case known:
		item.Trail = cmp.Or(words.Rating(r), i18n.T("Not known"))
	default:
		item.Trail = i18n.T("Thinking")
	}
	return item
}

// change takes other parts, as a step that Undo takes back.
func (p *packEditor) change(parts []pack.Part, current int) {
	const mostSteps = 50 // each holds the whole list
	p.undo = append(p.undo[max(0, len(p.undo)+1-mostSteps):], p.edition.Parts)
	p.edition.Parts, p.unsaved, p.sorting = parts, true, false
	p.show(current)
}

func (p *packEditor) takeBack() {
	last := len(p.undo) - 1
	p.edition.Parts = p.undo[last]
	p.undo = p.undo[:last]
	p.sorting = false
	p.show(p.current)
	p.rate()
}

func (p *packEditor) move(by int) {
	parts := slices.Clone(p.edition.Parts)
	to := p.current + by
	parts[p.current], parts[to] = parts[to], parts[p.current]
	p.change(parts, to)
}

func (p *packEditor) removePuzzle() {
	p.change(slices.Delete(slices.Clone(p.edition.Parts), p.current, p.current+1), p.current)
}

func (p *packEditor) add(parts []pack.Part) {
	p.change(slices.Concat(p.edition.Parts, parts), len(p.edition.Parts))
	p.rate()
}

func (p *packEditor) sortByDifficulty() {
	p.sorting = true
	p.sort.Disable()
	p.rate()
}

func (p *packEditor) rate() {
	var puzzles []model.Puzzle
	for _, part := range p.edition.Parts {
		if part.Err == nil {
			puzzles = append(puzzles, part.Document.Puzzle)
		}
	}
	p.ratings.Seek(puzzles, func(left int) {
		if left == 0 && p.sorting {
			p.change(p.ratings.EasiestFirst(p.edition.Parts), 0)
		}
		p.showList()
	})
}

// closeFor saves the pack, and goes on to something else. If it cannot be saved, the dialog stays.
func (p *packEditor) closeFor(next func()) {
	if err := p.save(); err != nil {
		shell.Tell(p.files.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	p.dialog.Dismiss()
	next()
}

func (p *packEditor) save() error {
	if !p.unsaved {
		return nil
	}
	err := p.files.links.Library.Save(&p.edition)
	p.unsaved = err != nil
	return err
}

func (p *packEditor) dismissed() {
	p.ratings.Stop()
	err := p.save()
	if err == nil {
		p.files.links.ShowPack(p.edition.File.ID())
		return
	}
	again := shell.Offer{Label: i18n.T("Edit this pack"), Run: p.open}
	shell.Confirm(p.files.host, i18n.T("That could not be saved"), p.files.host.Kit().Prose(words.Failure(err)), again)
}

func (p *packEditor) editPuzzle() {
	err := p.files.links.EditInPack(p.edition.Parts[p.current].Document.Puzzle, p.edition.SourceOf(p.current))
	if err != nil {
		shell.Tell(p.files.host, i18n.T("My boards could not be changed"), words.BoardFailure(err))
	}
}

func (p *packEditor) export() {
	f := p.files
	name := store.FileStem(p.edition.Name) + pack.Extension
	data, err := p.edition.Text(name)
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
		return
	}
	f.pick(i18n.T("Export a pack"), name, func(path string) { f.reportSave(path, f.store.Overwrite(path, bytes.NewReader(data))) })
}
