package gallery

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
)

const (
	gap, margin  = controls.Gap, controls.Margin
	searchWidth  = 200
	footerHeight = 42
)

// frame is all that lies round the cards.
type frame struct {
	kit *controls.Kit
	all fyne.CanvasObject

	back, progress, restore *controls.Button
	search                  *controls.Entry
	tabs                    *fyne.Container
	tabButtons              [tabCount]*controls.Button
	prompt, about           *controls.Text
	stage, footer           fyne.CanvasObject
}

func (g *Screen) newFrame() *frame {
	k := g.kit
	f := &frame{
		kit:      k,
		back:     k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, g.goBack),
		progress: shell.NewButtons(g.host).For(g.links.Progress, controls.Face{Label: g.links.Progress.Label, Icon: controls.Star}),
		restore:  k.Push(i18n.T("Undo the deletion"), g.Undo),
		search:   k.Entry(i18n.T("Search"), func(string) { g.lay(nil) }),
		tabs:     controls.Row(0),
		prompt:   k.Text("", controls.Font{Size: controls.HeadingSize, Bold: true, Lines: 1}),
		about:    k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 2}),
		stage:    controls.Inset(0, 0, g.grid.scroll, k.Surface(controls.Stage, 0)),
	}
	f.search.Search = true
	for t := range tabCount {
		f.tabButtons[t] = k.Button(controls.Face{Label: t.name(), Style: controls.Tab}, func() { g.showTab(t, nil) })
		f.tabs.Add(f.tabButtons[t])
	}
	f.footer = controls.Row(gap, controls.Stretch(f.about), f.restore)
	layout := controls.Layout{Arrange: f.arrange, Least: noLeastSize}
	f.all = container.New(layout, f.back, f.search, f.progress, f.tabs, f.prompt, f.stage, f.footer)
	return f
}

func noLeastSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// arrange puts the tabs beside the search box if there is room, and else below it.
func (f *frame) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	height := f.kit.Scaled(controls.Height)
	top := float32(margin - 2)
	controls.Place(f.back, margin, top, f.back.NaturalWidth(), height)
	left := margin + f.back.NaturalWidth() + gap
	right := size.Width - margin
	if f.progress.Visible() {
		right -= f.progress.NaturalWidth()
		controls.Place(f.progress, right, top, f.progress.NaturalWidth(), height)
		right -= gap
	}
	tabsWidth := f.tabs.MinSize().Width
	leastSearch := f.kit.Scaled(searchWidth)
	oneRow := left+tabsWidth+leastSearch+2*margin <= right
	if oneRow {
		controls.Place(f.tabs, left+margin, top, tabsWidth, height)
		left = max(left+tabsWidth+2*margin, right-1.5*leastSearch)
	}
	controls.Place(f.search, left, top, right-left, height)
	top += height
	if f.tabs.Visible() && !oneRow {
		controls.Place(f.tabs, margin, top+2, size.Width-2*margin, height)
		top += height + 2
	} else {
		top += gap + 2
	}
	if f.prompt.Visible() {
		controls.Place(f.prompt, margin+2, top, size.Width-2*margin, height+gap)
		top += height + gap
	}
	footer := f.kit.Scaled(footerHeight)
	controls.Place(f.stage, 0, top, size.Width, size.Height-top-footer)
	controls.Place(f.footer, margin+2, size.Height-footer, size.Width-2*margin-4, footer)
}
