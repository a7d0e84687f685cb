package gui

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	previewSide = 170
	maxSymbols  = 12
)

var meanings = []pegfile.Meaning{pegfile.Peg, pegfile.Empty, pegfile.NoHole, pegfile.EmptyFinish}

// preview shows how a file that is not .peg was understood, and lets the player correct that.
type preview struct {
	*dialog
	in      input
	choices pegfile.Options
	doc     pegfile.Document

	picture *canvas.Image
	verdict *controls.Text
	symbols *fyne.Container
	rows    map[string]*options
	lattice options
}

// paint draws a position, sharp on this screen, into an image.
func (w *window) paint(img *canvas.Image, p model.Puzzle, side float32) *canvas.Image {
	img.Image, img.FillMode, img.ScaleMode = art.Picture(p, w.Look, int(side*w.PixelsPerUnit())), canvas.ImageFillContain, canvas.ImageScaleFastest
	img.Refresh()
	return img
}

func (w *window) showPreview(in input) {
	p := &preview{
		in: in, choices: pegfile.Options{Meanings: map[string]pegfile.Meaning{}}, rows: map[string]*options{},
		picture: new(canvas.Image), verdict: w.prose(""), symbols: controls.Column(gap),
	}
	p.lattice = w.options(latticeWords(), -1, func(i int) {
		p.choices.Lattice = new(model.Lattice(i))
		p.reread()
	})
	body := controls.Column(gap,
		controls.Row(margin, controls.Sized(previewSide, previewSide, p.picture), controls.Stretch(p.verdict)),
		p.symbols, w.labelled(i18n.T("Lattice"), p.lattice.Container))
	p.dialog = w.showDialog(i18n.T("Is this your board?"), 600, body,
		offer{i18n.T("Open"), func() {
			p.dismiss()
			w.openDocument(p.doc, in)
		}},
		offer{label: i18n.T("Cancel")})
	p.reread()
}

func (w *window) labelled(label string, o fyne.CanvasObject) fyne.CanvasObject {
	return controls.Row(gap, controls.Sized(104, 0, w.Text(label, controls.Font{Lines: 2})), controls.Stretch(o))
}

func (p *preview) reread() {
	var err error
	p.doc, err = pegfile.Parse(p.in.data, p.in.name(), p.choices)
	reading, undecided := p.doc.Reading, ""
	if failure, failed := errors.AsType[*pegfile.Error](err); failed {
		reading, undecided = failure.Reading, failure.Setting
		p.verdict.SetText(i18n.T("This cannot be read yet: %s.\n\nSay what is meant, below.", model.PlainText(failure.Cause)))
		p.verdict.SetTone(controls.Bad)
	} else {
		puzzle := p.doc.Puzzle
		facts := joined(i18n.N(puzzle.Board.Holes().Len(), "%d hole", "%d holes"), pegCount(puzzle.Start.Len()), finishWords(puzzle.Finish))
		if len(p.doc.Jumps) > 0 {
			facts = joined(facts, jumpCount(len(p.doc.Jumps)))
		}
		p.verdict.SetText(facts + "\n\n" + i18n.T("If a symbol was taken for the wrong thing, change it below."))
		p.verdict.SetTone(controls.Plain)
		p.paint(p.picture, puzzle, previewSide)
	}
	controls.SetVisible(p.picture, err == nil)
	p.accept.SetEnabled(err == nil)
	if reading != nil {
		if undecided != "lattice" {
			p.lattice.choose(int(reading.Lattice))
		}
		for _, symbol := range reading.Symbols[:min(len(reading.Symbols), maxSymbols)] {
			p.row(symbol).choose(slices.Index(meanings, symbol.Meaning))
		}
	}
	p.relayout()
}

func (p *preview) row(symbol pegfile.Symbol) *options {
	if p.rows[symbol.Text] == nil {
		row := p.options([]string{i18n.T("Peg"), i18n.T("Empty"), i18n.T("No hole"), i18n.T("Finish")}, -1, func(i int) {
			p.choices.Meanings[symbol.Text] = meanings[i]
			p.reread()
		})
		p.rows[symbol.Text] = &row
		p.symbols.Add(p.labelled(i18n.T("%s   × %d", cmp.Or(model.PlainText(symbol.Text), i18n.T("blank")), symbol.Count), row.Container))
	}
	return p.rows[symbol.Text]
}
