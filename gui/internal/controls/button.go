package controls

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/themes"
)

// Style is a button's look.
type Style uint8

// The styles. Every one but Normal and Primary can be on.
const (
	Normal Style = iota
	Primary
	Tab    // underlined when on
	Check  // a tick box
	Option // one of several, ticked when on
	Quiet  // has a background only under the pointer
	Inlaid // on a raised or tinted surface
)

// Mood tints a button or a card for good or bad news.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Glad
	Sorry
)

// Tones returns a mood's background and text.
func (m Mood) Tones() (back, front Tone) {
	switch m {
	case Glad:
		return GoodBack, Good
	case Sorry:
		return BadBack, Bad
	default:
		return Raised, Plain
	}
}

// Face is what a button shows.
type Face struct {
	Label string
	// Short, if set, lets the button shrink, and is shown when there is little room.
	Short    string
	Icon     Icon
	Style    Style
	Mood     Mood
	On       bool
	Disabled bool
	// Tight has little room to spare round its label.
	Tight bool
	// Large is for the one button of a screen that is pressed again and again.
	Large bool
}

// Button is a push button, tab, tick box or option.
type Button struct {
	control
	face    Face
	OnPress func()
}

// Button returns a button.
func (k *Kit) Button(face Face, onPress func()) *Button {
	b := &Button{control: control{kit: k}, face: face, OnPress: onPress}
	b.ExtendBaseWidget(b)
	return b
}

// Push returns a normal button with a label.
func (k *Kit) Push(label string, onPress func()) *Button {
	return k.Button(Face{Label: label}, onPress)
}

// Face returns what the button shows.
func (b *Button) Face() Face { return b.face }

// Change alters what the button shows.
func (b *Button) Change(change func(*Face)) {
	before := b.face
	change(&b.face)
	if b.face != before {
		b.Refresh()
	}
}

// SetOn ticks or underlines the button.
func (b *Button) SetOn(on bool) { b.Change(func(f *Face) { f.On = on }) }

// SetLabel changes the label.
func (b *Button) SetLabel(label string) { b.Change(func(f *Face) { f.Label = label }) }

// SetEnabled says whether the button can be pressed.
func (b *Button) SetEnabled(enabled bool) { b.Change(func(f *Face) { f.Disabled = !enabled }) }

// Enable implements fyne.Disableable, which makes Tab skip a disabled button.
func (b *Button) Enable() { b.SetEnabled(true) }

// Disable implements fyne.Disableable.
func (b *Button) Disable() { b.SetEnabled(false) }

// Disabled implements fyne.Disableable.
func (b *Button) Disabled() bool { return b.face.Disabled }

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(e *fyne.PointEvent) {
	b.kit.clicked(e, func() {
		b.kit.Canvas.Unfocus()
		b.Press()
	})
}

// Press does what the button is for, unless it is disabled.
func (b *Button) Press() {
	if !b.face.Disabled && b.OnPress != nil {
		b.OnPress()
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	switch across, down := Heading(e.Name); {
	case IsPress(e.Name):
		b.Press()
	case across+down > 0:
		b.kit.Canvas.FocusNext()
	case across+down < 0:
		b.kit.Canvas.FocusPrevious()
	default:
		b.kit.OnKey(e)
	}
}

const (
	iconSide  = 18
	iconGap   = 5
	sidePad   = 11
	labelSize = 13.5
)

func (b *Button) icon() Icon {
	switch f := b.face; {
	case f.Style == Check && f.On:
		return Ticked
	case f.Style == Check:
		return Box
	case f.Style == Option && f.On:
		return Tick
	default:
		return f.Icon
	}
}

func (b *Button) font() Font {
	size := float32(labelSize)
	if b.face.Large {
		size = HeadingSize
	}
	return Font{Size: b.kit.Scaled(size), Bold: b.face.Style != Check && b.face.Style != Option, Tone: Plain}
}

// NaturalWidth returns the width at which nothing is cut short.
func (b *Button) NaturalWidth() float32 {
	width := b.font().measure(b.font().clip(b.face.Label, 1000)).Width + b.kit.Scaled(2*sidePad)
	switch {
	case b.face.Tight && b.face.Label != "":
		return width - b.kit.Scaled(sidePad-3)
	case b.face.Tight:
		return b.kit.Scaled(Height - 10)
	case b.face.Label == "":
		return b.kit.Scaled(Height)
	case b.face.Style == Check:
		return width + b.kit.Scaled(iconSide-sidePad)
	case b.face.Style == Option:
		return width + b.kit.Scaled(iconSide-14) // the tick borrows from the padding
	case b.icon() != "":
		return width + b.kit.Scaled(iconSide)
	}
	return width
}

// MinSize is not cached, since it changes with the label.
func (b *Button) MinSize() fyne.Size {
	switch {
	case b.face.Short != "":
		return fyne.NewSize(b.kit.Scaled(2*Height), b.kit.Scaled(Height))
	case b.face.Large:
		return fyne.NewSize(b.NaturalWidth(), b.kit.Scaled(Height+14))
	case b.face.Style == Check:
		return fyne.NewSize(b.NaturalWidth(), b.kit.Scaled(Height-6))
	}
	return fyne.NewSize(b.NaturalWidth(), b.kit.Scaled(Height))
}

func (b *Button) colors() (back, front color.NRGBA) {
	p, f := &b.kit.Look.Palette, b.face
	backTone, frontTone := f.Mood.Tones()
	back = backTone(p)
	front = frontTone(p)
	switch {
	case f.Style == Primary && !f.Disabled:
		back, front = p.Accent, p.OnAccent
	case f.Style == Option && f.On:
		back = p.Selection
	case f.Style == Inlaid:
		back = p.Panel
	case f.Style == Tab && f.On:
		back = color.NRGBA{}
		front = p.Accent
	case f.Style == Tab:
		back = color.NRGBA{}
		front = p.Muted
	case f.Style == Check, f.Style == Quiet:
		back = color.NRGBA{}
	}
	switch {
	case f.Disabled:
		front = Blend(p.Muted, p.Button, 0.45)
	case b.hovered && back.A == 0:
		back = p.Button
	case b.hovered:
		back = Blend(back, front, 0.1)
	}
	return back, front
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	fill := new(canvas.Rectangle)
	underline := new(canvas.Rectangle)
	ring := new(canvas.Rectangle)
	label, icon := new(canvas.Text), new(iconImage)
	return newRenderer(b, []fyne.CanvasObject{fill, underline, &icon.Image, label, ring}, b.MinSize, func(size fyne.Size) {
		back, front := b.colors()
		fill.FillColor, fill.CornerRadius = back, Radius
		fill.StrokeColor = front
		fill.StrokeWidth = 0
		if b.kit.Look.Outlined && back.A > 0 {
			fill.StrokeWidth = 1
		}
		var inset float32
		if b.focused {
			inset = 3.5 // a gap keeps the ring clear of a fill of any colour
			fill.CornerRadius -= 3
		}
		Place(fill, inset, inset, size.Width-2*inset, size.Height-2*inset)
		underline.Hidden = b.face.Style != Tab || !b.face.On
		underline.FillColor = front
		Place(underline, 0, size.Height-3, size.Width, 3)
		b.ring(ring, size)

		font := b.font()
		lead := float32(0)
		font.Tone = func(*themes.Palette) color.NRGBA { return front }
		if b.icon() != "" {
			lead = b.kit.Scaled(iconSide)
			if b.face.Label != "" && b.face.Style != Option && !b.face.Tight {
				lead += iconGap
			}
		}
		text := b.face.Label
		if size.Width < b.NaturalWidth()-1 && !b.face.Tight {
			if size.Width < 5*Height {
				text = cmp.Or(b.face.Short, text)
			}
			var lines []string
			font.Size, lines, _ = font.squeeze(text, size.Width-lead-sidePad+3)
			text = lines[0]
		}
		width := font.measure(text).Width
		x := (size.Width - width - lead) / 2
		if b.face.Style == Check {
			x = 3
		}
		icon.set(b.kit, b.icon(), front, x, (size.Height-b.kit.Scaled(iconSide))/2, b.kit.Scaled(iconSide))
		b.kit.set(label, font, text, x+lead, 0, width, size.Height)
	})
}
