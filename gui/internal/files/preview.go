package files

import (
	"cmp"
	"errors"
	"image"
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
	// found is the picture with the verdict. Where the peg is in doubt, candidates takes its place.
	found, candidates *fyne.Container
	// corrections holds the symbols and the lattice, and is opened by correct.
	corrections *fyne.Container
	correct     *controls.Button
	correcting  bool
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
	p.found = controls.Row(controls.Margin, k.Sized(previewSide, previewSide, p.picture), findings)
	p.candidates = controls.Row(controls.Margin)
	p.corrections = controls.Column(controls.Gap, p.symbols, k.Labelled(i18n.T("Kind of board"), p.lattice.Container))
	p.correct = k.Push(i18n.T("It is not right…"), func() {
		p.correcting = true
		p.reread()
	})
	body := controls.Column(controls.Gap, p.found, p.candidates, controls.Flow(0, false, p.correct), p.corrections)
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
	reading := p.doc.Reading
	ignored := p.doc.Ignored
	undecided := ""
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
	p.candidates.Objects = nil
	if undecided == "symbols" && !p.correcting {
		p.offerCandidates(reading)
	}
	choosing := len(p.candidates.Objects) > 0
	p.correcting = p.correcting || err != nil && !choosing
	controls.SetVisible(p.found, !choosing)
	controls.SetVisible(p.candidates, choosing)
	controls.SetVisible(p.correct, !p.correcting)
	controls.SetVisible(p.corrections, p.correcting)
	p.Relayout()
}

// offerCandidates shows a picture for each symbol that could be the peg, if choosing one is all that is needed.
func (p *preview) offerCandidates(reading *pegfile.Reading) {
	undecided := slices.DeleteFunc(slices.Clone(reading.Symbols), func(s pegfile.Symbol) bool { return s.Meaning != pegfile.Undecided })
	if len(undecided) != 2 {
		return
	}
	var cards []fyne.CanvasObject
	for _, symbol := range undecided {
		choices := pegfile.Options{Meanings: map[string]pegfile.Meaning{symbol.Text: pegfile.Peg}}
		doc, err := pegfile.Parse(p.in.data, p.in.name(), choices)
		if err != nil {
			return
		}
		choose := func() {
			p.choices = choices
			p.kit.Uncover()
			p.reread()
		}
		picture := &canvas.Image{Image: p.painted(doc.Puzzle), FillMode: canvas.ImageFillContain}
		label := i18n.T("This one: %s is a peg", nameOf(symbol))
		cards = append(cards, controls.Stretch(controls.Column(controls.Gap, p.kit.Sized(0, previewSide, picture),
			p.kit.Push(label, choose))))
	}
	p.candidates.Objects = cards
}

func nameOf(symbol pegfile.Symbol) string {
	return cmp.Or(model.PlainText(symbol.Text), i18n.T("blank"))
}

func (p *preview) painted(puzzle model.Puzzle) image.Image {
	return art.PictureWithJumpLines(puzzle, p.kit.Look, int(p.kit.Scaled(previewSide)*p.kit.PixelsPerUnit()))
}

func (p *preview) showBoard() {
	puzzle := p.doc.Puzzle
	facts := words.Joined(words.Holes(puzzle.Board.Holes().Len()), words.Pegs(puzzle.Start.Len()), words.Finish(puzzle))
	if len(p.doc.Jumps) > 0 {
		facts = words.Joined(facts, words.Jumps(len(p.doc.Jumps)))
	}
	advice := i18n.T("Pegs jump along the lines in the picture.")
	p.verdict.SetText(facts + "\n\n" + advice)
	p.verdict.SetTone(controls.Plain)
	p.picture.Image = p.painted(puzzle)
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
		p.symbols.Add(p.kit.Labelled(i18n.T("%s means", nameOf(symbol)), row.Container))
	}
	return p.rows[symbol.Text]
}
