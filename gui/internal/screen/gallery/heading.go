package gallery

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const maxTools = 2

// heading shows one shelf's title and buttons at a time and, if the shelf is empty, its hint.
type heading struct {
	kit                *controls.Kit
	all                *fyne.Container
	title, about, hint *controls.Text
	tools              [maxTools]*controls.Button
}

func newHeading(k *controls.Kit) *heading {
	h := &heading{
		kit:   k,
		title: k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1}),
		about: k.Text("", controls.Font{Size: 13, Tone: controls.Muted}),
		hint:  k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 2}),
	}
	objects := []fyne.CanvasObject{h.title, h.about, h.hint}
	for i := range h.tools {
		h.tools[i] = k.Button(controls.Face{Style: controls.Inlaid}, nil)
		objects = append(objects, h.tools[i])
	}
	h.all = container.New(controls.Layout{Arrange: h.arrange, Least: noLeastSize}, objects...)
	return h
}

func (h *heading) show(gr *group, width float32) {
	s := gr.shelf
	h.title.SetText(s.title)
	h.about.SetText(s.about)
	h.hint.SetText(s.hint)
	controls.SetVisible(h.hint, gr.cards == 0)
	tools := s.tools
	if gr.found != nil {
		tools = nil // they act on the whole shelf, of which a search shows only part
	}
	for i, button := range h.tools {
		controls.SetVisible(button, i < len(tools))
		if i < len(tools) {
			button.SetLabel(tools[i].Label)
			button.OnPress = tools[i].Run
		}
	}
	height := gr.cardsTop - gr.top
	if gr.cards == 0 {
		height = gr.bottom - gr.top
	}
	controls.Place(h.all, margin, gr.top, width, height)
	h.arrange(nil, h.all.Size())
}

// arrange shows what the shelf is about only where there is room for all of it.
func (h *heading) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const top, indent = 6, 2
	height := h.kit.Scaled(headingHeight) - top - 3
	right := size.Width
	for i := range h.tools {
		if button := h.tools[len(h.tools)-1-i]; button.Visible() {
			right -= button.NaturalWidth()
			controls.Place(button, right, top, button.NaturalWidth(), height)
			right -= gap
		}
	}
	controls.Place(h.title, indent, top, right-indent, height)
	titleWidth := fyne.MeasureText(h.title.Content(), h.kit.Scaled(controls.TitleSize), fyne.TextStyle{Bold: true}).Width
	left := indent + titleWidth + 2*margin
	controls.SetVisible(h.about, left+h.about.MinSize().Width <= right)
	controls.Place(h.about, left, top+1, max(0, right-left), height)
	controls.Place(h.hint, indent, top+height, size.Width-indent, h.kit.Scaled(hintHeight)-gap)
}
