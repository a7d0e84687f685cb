package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
)

// brushTools holds the tools of each brush, in the order of the keys 1 to 6. Only a drawn board has the last.
var brushTools = [][]draft.Tool{
	{draft.PegTool},
	{draft.HoleTool},
	{draft.FinishTool},
	{draft.MarkTool, draft.HomeTool},
	{draft.CutTool},
	{draft.LineTool, draft.EraseTool},
}

const brushesInARow = 3

// brushPanel offers the brushes, and below them only what goes with the one in hand.
type brushPanel struct {
	draft *draft.Editor
	all   fyne.CanvasObject

	brushes, marks, lines *controls.Options
	filling, mirrors      fyne.CanvasObject
	across, down, stuck   *controls.Button
	left                  *controls.Stepper
	endLine               *controls.Button
	advice                *controls.Text
}

func newBrushPanel(k *controls.Kit, d *draft.Editor) *brushPanel {
	b := &brushPanel{draft: d, advice: k.Paragraph("")}
	names := []string{i18n.T("Pegs"), i18n.T("Holes"), i18n.T("Finish"), i18n.T("Marks"), i18n.T("Cuts"), i18n.T("Lines")}
	b.brushes = k.Options(names, 0, b.pickBrush)
	b.marks = b.tabs(k, i18n.T("Mark a peg"), i18n.T("Where it ends"))
	b.lines = b.tabs(k, i18n.T("Draw"), i18n.T("Remove"))
	b.endLine = k.Push(i18n.T("End the line"), d.EndLine)
	b.filling = spread(
		k.Push(i18n.T("Fill with pegs"), func() { d.Fill(true) }),
		k.Push(i18n.T("Clear the pegs"), func() { d.Fill(false) }))
	b.across = check(k, i18n.T("Left–right"), func() { d.SetTool(d.Tool, !d.MirrorAcross, d.MirrorDown) })
	b.down = check(k, i18n.T("Top–bottom"), func() { d.SetTool(d.Tool, d.MirrorAcross, !d.MirrorDown) })
	b.mirrors = controls.Column(2, caption(k, i18n.T("Mirror while painting")), spread(b.across, b.down))
	b.stuck = check(k, i18n.T("Win by getting stuck"), b.toggleStuck)
	b.left = k.Stepper(i18n.T("Pegs to leave"), d.SetStuck)
	buttons := b.brushes.Objects
	b.all = controls.Column(controls.Gap,
		spread(buttons[:brushesInARow]...), spread(buttons[brushesInARow:]...),
		b.filling, b.stuck, b.left.Container, b.mirrors, b.marks.Container, b.lines.Container, b.endLine, b.advice)
	return b
}

func (b *brushPanel) brushInHand() int {
	return slices.IndexFunc(brushTools, func(tools []draft.Tool) bool { return slices.Contains(tools, b.draft.Tool) })
}

func (b *brushPanel) pickBrush(brush int) {
	if tool := brushTools[brush][0]; tool != draft.LineTool || b.draft.Sheet.IsDrawn() {
		b.pick(tool)
	}
}

// tabs offers the tools of one brush, in a look that is not taken for more brushes.
func (b *brushPanel) tabs(k *controls.Kit, labels ...string) *controls.Options {
	tabs := k.Options(labels, 0, func(i int) { b.pick(brushTools[b.brushInHand()][i]) })
	for _, button := range tabs.Objects {
		button.(*controls.Button).Change(func(f *controls.Face) { f.Style = controls.Tab })
	}
	return tabs
}

func (b *brushPanel) pick(t draft.Tool) { b.draft.SetTool(t, b.draft.MirrorAcross, b.draft.MirrorDown) }

func (b *brushPanel) toggleStuck() {
	const usual = 4
	if b.draft.Sheet.Stuck > 0 {
		b.draft.SetStuck(0)
	} else {
		b.draft.SetStuck(usual)
	}
}

func (b *brushPanel) render() {
	d := b.draft
	brush := b.brushInHand()
	first := brushTools[brush][0]
	within := slices.Index(brushTools[brush], d.Tool)
	leaving := d.Tool == draft.FinishTool && d.Sheet.Stuck > 0
	_, lineOpen := d.OpenLine()
	b.brushes.Choose(brush)
	b.marks.Choose(within)
	b.lines.Choose(within)
	b.across.SetOn(d.MirrorAcross)
	b.down.SetOn(d.MirrorDown)
	b.stuck.SetOn(leaving)
	b.left.Set(d.Sheet.Stuck, 1, len(d.Sheet.Places))
	b.advice.SetText(b.adviceText())
	controls.SetVisible(b.brushes.Objects[len(brushTools)-1], d.Sheet.IsDrawn())
	controls.SetVisible(b.filling, d.Tool == draft.PegTool)
	controls.SetVisible(b.stuck, d.Tool == draft.FinishTool)
	controls.SetVisible(b.left.Container, leaving)
	controls.SetVisible(b.mirrors, d.Tool <= draft.FinishTool && !leaving && !d.Sheet.IsDrawn())
	controls.SetVisible(b.marks.Container, first == draft.MarkTool)
	controls.SetVisible(b.lines.Container, first == draft.LineTool)
	controls.SetVisible(b.endLine, lineOpen)
	controls.SetVisible(b.advice, b.advice.Content() != "")
}

// adviceText explains the tools that take more than the status line's few words.
func (b *brushPanel) adviceText() string {
	d := b.draft
	_, picked := d.Picked()
	switch {
	case d.Tool == draft.HoleTool && d.Sheet.IsDrawn():
		return i18n.T("Click anywhere to make a hole. Drag a hole to move it, or click it to remove it.")
	case d.Tool == draft.MarkTool, d.Tool == draft.HomeTool && d.Sheet.Marks() == nil:
		return i18n.T("A marked peg cannot be jumped over.")
	case d.Tool == draft.HomeTool && picked:
		return i18n.T("Click the hole where the marked peg must end.")
	case d.Tool == draft.HomeTool:
		return i18n.T("Click a marked peg.")
	case d.Tool == draft.CutTool:
		return i18n.T("Click between two holes to cut their link, or to mend it. No peg can cross a cut.")
	case d.Tool == draft.LineTool:
		return i18n.T("Click the holes of a line in order. Click the first one again to make a ring.")
	case d.Tool == draft.EraseTool:
		return i18n.T("Click a line to remove it.")
	}
	return ""
}
