package files

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	previewSide = 220
	maxSymbols  = 12
	maxIgnored  = 40
)

var meanings = []pegfile.Meaning{pegfile.Peg, pegfile.Empty, pegfile.NoHole, pegfile.EmptyFinish, pegfile.PegFinish}

// preview shows how a file that is not .peg was understood, and lets the player correct that.
type preview struct {
	*shell.Dialog
	kit     *controls.Kit
	in      input
	choices pegfile.Options
	doc     pegfile.Document

	picture *canvas.Image
	verdict *controls.Text
	// ignored lists the lines that were passed over.
	ignored *fyne.Container
	symbols *fyne.Container
	rows    map[string]*controls.Options
	lattice *controls.Options
}

func (f *Files) showPreview(in input) {
	k := f.host.Kit()
	p := &preview{
		kit:     k,
		in:      in,
		choices: pegfile.Options{Meanings: map[string]pegfile.Meaning{}},
		rows:    map[string]*controls.Options{},
		picture: &canvas.Image{FillMode: canvas.ImageFillContain},
		verdict: k.Prose(""),
		symbols: controls.Column(controls.Gap),
		ignored: controls.Column(0),
	}
	p.lattice = k.Options(words.Lattices(), -1, func(i int) {
		p.choices.Lattice = new(model.Lattice(i))
		p.reread()
	})
	findings := controls.Stretch(controls.Column(controls.Gap, p.verdict, p.ignored))
	body := controls.Column(controls.Gap,
		controls.Row(controls.Margin, k.Sized(previewSide, previewSide, p.picture), findings),
		p.symbols,
		k.Labelled(i18n.T("Lattice"), p.lattice.Container))
	p.Dialog = f.host.Show(i18n.T("Is this your board?"), 620, body,
		shell.Offer{Label: i18n.T("Open"), Run: func() {
			p.Dismiss()
			f.openDocument(p.doc, in)
		}},
		shell.Offer{Label: i18n.T("Cancel")})
	p.reread()
}

func (p *preview) reread() {
	var err error
	p.doc, err = pegfile.Parse(p.in.data, p.in.name(), p.choices)
	reading, ignored, undecided := p.doc.Reading, p.doc.Ignored, ""
	if failure, failed := errors.AsType[*pegfile.Error](err); failed {
		reading, undecided = failure.Reading, failure.Setting
		if reading != nil {
			ignored = reading.Ignored
		}
		p.verdict.SetText(i18n.T("This cannot be read yet: %s.\n\nSay what is meant, below.", model.PlainText(failure.Words(i18n.T))))
		p.verdict.SetTone(controls.Bad)
	} else {
		p.showBoard()
	}
	controls.SetVisible(p.picture, err == nil)
	p.Accept.SetEnabled(err == nil)
	if reading != nil {
		if undecided != "lattice" {
			p.lattice.Choose(int(reading.Lattice))
		}
		for _, symbol := range reading.Symbols[:min(len(reading.Symbols), maxSymbols)] {
			p.row(symbol).Choose(slices.Index(meanings, symbol.Meaning))
		}
	}
	p.listIgnored(ignored)
	p.Relayout()
}

func (p *preview) showBoard() {
	puzzle := p.doc.Puzzle
	facts := words.Joined(words.Holes(puzzle.Board.Holes().Len()), words.Pegs(puzzle.Start.Len()), words.Finish(puzzle))
	if len(p.doc.Jumps) > 0 {
		facts = words.Joined(facts, words.Jumps(len(p.doc.Jumps)))
	}
	advice := i18n.T("Pegs jump along the lines in the picture. If the lines or the pegs are wrong, change them below.")
	p.verdict.SetText(facts + "\n\n" + advice)
	p.verdict.SetTone(controls.Plain)
	p.picture.Image = art.PictureWithJumpLines(puzzle, p.kit.Look, int(p.kit.Scaled(previewSide)*p.kit.PixelsPerUnit()))
	p.picture.Refresh()
}

func (p *preview) listIgnored(lines []pegfile.IgnoredLine) {
	add := func(text string, bold bool) {
		p.ignored.Add(p.kit.Text(text, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Bold: bold, Lines: 1}))
	}
	p.ignored.Objects = nil
	if len(lines) > 0 {
		add(i18n.T("Passed over"), true)
	}
	for _, l := range lines[:min(len(lines), maxIgnored)] {
		add(i18n.T("Line %d: %s", l.Line, model.PlainText(l.Text)), false)
	}
	if more := len(lines) - maxIgnored; more > 0 {
		add(i18n.N(more, "and %d more line of text", "and %d more lines of text"), false)
	}
}

func (p *preview) row(symbol pegfile.Symbol) *controls.Options {
	if p.rows[symbol.Text] == nil {
		labels := []string{i18n.T("Peg"), i18n.T("Empty"), i18n.T("No hole"), i18n.T("Finish"), i18n.T("Peg on finish")}
		row := p.kit.Options(labels, -1, func(i int) {
			p.choices.Meanings[symbol.Text] = meanings[i]
			p.reread()
		})
		p.rows[symbol.Text] = row
		name := cmp.Or(model.PlainText(symbol.Text), i18n.T("blank"))
		p.symbols.Add(p.kit.Labelled(i18n.T("%s   × %d", name, symbol.Count), row.Container))
	}
	return p.rows[symbol.Text]
}
