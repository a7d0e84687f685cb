package controls

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Spoken lets a screen reader hear what a scroller holds. Fyne looks for labels
// only in plain containers, and a scroller is a widget.
func Spoken(scroll *container.Scroll) fyne.CanvasObject {
	s := &speaker{content: scroll.Content}
	s.ExtendBaseWidget(s)
	return container.NewStack(s, scroll)
}

type speaker struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

func (s *speaker) AccessibilityLabel() string {
	return strings.Join(appendLabels(nil, s.content), "\n")
}

func (s *speaker) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (s *speaker) CreateRenderer() fyne.WidgetRenderer {
	return newRenderer(s, nil, func() fyne.Size { return fyne.Size{} }, func(fyne.Size) {})
}

func appendLabels(labels []string, o fyne.CanvasObject) []string {
	if !o.Visible() {
		return labels
	}
	if group, is := o.(*fyne.Container); is {
		for _, child := range group.Objects {
			labels = appendLabels(labels, child)
		}
	} else if a, is := o.(fyne.Accessible); is {
		labels = append(labels, a.AccessibilityLabel())
	}
	return labels
}
