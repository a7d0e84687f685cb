package controls

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Layout is a layout made of two functions.
type Layout struct {
	Arrange func([]fyne.CanvasObject, fyne.Size)
	Least   func([]fyne.CanvasObject) fyne.Size
}

// Layout implements fyne.Layout.
func (l Layout) Layout(objects []fyne.CanvasObject, size fyne.Size) { l.Arrange(objects, size) }

// MinSize implements fyne.Layout.
func (l Layout) MinSize(objects []fyne.CanvasObject) fyne.Size { return l.Least(objects) }

// Relayout lays a container out again, with those inside it. Unlike Refresh, it redraws nothing.
func Relayout(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *fyne.Container:
		if o.Hidden {
			return
		}
		for _, child := range o.Objects {
			Relayout(child)
		}
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case *container.Scroll:
		Relayout(o.Content)
		if fits := fyne.NewSize(o.Size().Width, max(o.Size().Height, o.Content.MinSize().Height)); fits != o.Content.Size() {
			o.Refresh()
		}
	}
}

// Reveal scrolls whatever lies between root and target to bring target into
// view. It returns target's distance from the top of root, if it is there.
func Reveal(root, target fyne.CanvasObject) (top float32, found bool) {
	switch o := root.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			top, found = Reveal(child, target)
			if found {
				return top + child.Position().Y, true
			}
		}
	case *container.Scroll:
		top, found = Reveal(o.Content, target)
		if found {
			ScrollTo(o, top, target.Size().Height)
			return top - o.Offset.Y, true
		}
	}
	return 0, root == target
}

// Shows reports whether target is inside root, with nothing hidden on the way.
func Shows(root, target fyne.CanvasObject) bool {
	switch o := root.(type) {
	case *fyne.Container:
		return !o.Hidden && slices.ContainsFunc(o.Objects, func(child fyne.CanvasObject) bool { return Shows(child, target) })
	case *container.Scroll:
		return o.Visible() && Shows(o.Content, target)
	}
	return root == target && root.Visible()
}

// ScrollTo scrolls as little as brings a band of the content into view.
func ScrollTo(s *container.Scroll, top, height float32) {
	if offset := max(0, min(max(s.Offset.Y, top+height-s.Size().Height), top)); offset != s.Offset.Y {
		s.ScrollToOffset(fyne.NewPos(0, offset))
	}
}

// HeightFor gives an object its width, on which wrapped text depends, and returns the height it then needs.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	o.Resize(fyne.NewSize(width, o.Size().Height))
	return o.MinSize().Height
}

// Stretch marks the object of a Row or Column that takes the spare room. With nil it is a gap.
func Stretch(o fyne.CanvasObject) fyne.CanvasObject {
	if o == nil {
		return container.New(stretch{})
	}
	return container.New(stretch{}, o)
}

type stretch struct{}

func (stretch) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		Place(o, 0, 0, size.Width, size.Height)
	}
}

func (stretch) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = size.Max(o.MinSize())
	}
	return size
}

func stretches(o fyne.CanvasObject) bool {
	c, is := o.(*fyne.Container)
	return is && c.Layout == fyne.Layout(stretch{})
}

// line lays objects out along one axis.
type line struct {
	gap      float32
	vertical bool
}

// Column stacks objects at the full width.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap, true}, objects...)
}

// Row lines objects up, centred on its height.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap, false}, objects...)
}

func (l line) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	lengths := make([]float32, len(objects))
	spare := size.Width + l.gap
	stretchers := float32(0)
	if l.vertical {
		spare = size.Height + l.gap
	}
	for i, o := range objects {
		switch {
		case !o.Visible():
			continue
		case stretches(o):
			stretchers++
		case l.vertical:
			lengths[i] = HeightFor(o, size.Width)
		default:
			lengths[i] = o.MinSize().Width
		}
		spare -= lengths[i] + l.gap
	}
	if !l.vertical {
		spare = squeezeButtons(objects, lengths, spare)
	}
	var at float32
	for i, o := range objects {
		if !o.Visible() {
			continue
		}
		if stretches(o) {
			lengths[i] = max(0, spare/stretchers)
		}
		if l.vertical {
			Place(o, 0, at, size.Width, lengths[i])
		} else {
			height := HeightFor(o, lengths[i])
			Place(o, at, (size.Height-height)/2, lengths[i], height)
		}
		at += lengths[i] + l.gap
	}
}

// squeezeButtons takes from a row's labelled buttons what the row lacks, and what its stretched objects need. It returns the spare room.
func squeezeButtons(objects []fyne.CanvasObject, widths []float32, spare float32) float32 {
	labelled := func(o fyne.CanvasObject) bool {
		b, is := o.(*Button)
		return is && b.Visible() && b.face.Label != ""
	}
	lacking := -spare
	all := float32(0)
	for i, o := range objects {
		if labelled(o) {
			all += widths[i]
		} else if stretches(o) && o.Visible() {
			lacking += o.MinSize().Width
		}
	}
	for i, o := range objects {
		if lacking > 0 && labelled(o) {
			taken := widths[i] * min(lacking/all, 1-leastShare*leastShare)
			widths[i] -= taken
			spare += taken
		}
	}
	return spare
}

func (l line) MinSize(objects []fyne.CanvasObject) fyne.Size {
	along := -l.gap
	across := float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		size := o.MinSize()
		if l.vertical {
			size.Width, size.Height = size.Height, size.Width
		}
		along += size.Width + l.gap
		across = max(across, size.Height)
	}
	if l.vertical {
		return fyne.NewSize(across, max(0, along))
	}
	return fyne.NewSize(max(0, along), across)
}

// Flow lines objects up at their own widths, and wraps them. With fill, each row is widened to fit.
func Flow(gap float32, fill bool, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap, fill: fill}, objects...)
}

type flow struct {
	gap, width float32
	fill       bool
}

// rows calls each for every row, and returns their height in all.
func (f *flow) rows(objects []fyne.CanvasObject, each func(row []fyne.CanvasObject, top, height, spare float32)) float32 {
	var row []fyne.CanvasObject
	var top, used, height float32
	end := func() {
		if len(row) > 0 {
			each(row, top, height, f.width-used+f.gap)
			top += height + f.gap
			row = nil
			used = 0
			height = 0
		}
	}
	for _, o := range objects {
		if size := o.MinSize(); o.Visible() {
			if used+size.Width > f.width && f.width > 0 {
				end()
			}
			row = append(row, o)
			used += size.Width + f.gap
			height = max(height, size.Height)
		}
	}
	end()
	return max(0, top-f.gap)
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.rows(objects, func(row []fyne.CanvasObject, top, height, spare float32) {
		var x float32
		for _, o := range row {
			width := o.MinSize().Width
			if f.fill {
				width += spare / float32(len(row))
			}
			Place(o, x, top, min(width, size.Width), height)
			x += width + f.gap
		}
	})
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, f.rows(objects, func([]fyne.CanvasObject, float32, float32, float32) {}))
}

// Inset leaves a margin round an object, over any backgrounds given.
func Inset(across, down float32, o fyne.CanvasObject, backgrounds ...fyne.CanvasObject) *fyne.Container {
	return container.New(Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			for _, background := range backgrounds {
				background.Resize(size)
			}
			Place(o, across, down, size.Width-2*across, size.Height-2*down)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return o.MinSize().AddWidthHeight(2*across, 2*down) },
	}, append(backgrounds, o)...)
}

// Sized fixes an object's least width or height, where that is not zero.
func (k *Kit) Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(Layout{
		Arrange: stretch{}.Layout,
		Least: func([]fyne.CanvasObject) fyne.Size {
			least := o.MinSize()
			return fyne.NewSize(cmp.Or(k.Scaled(width), least.Width), cmp.Or(k.Scaled(height), least.Height))
		},
	}, o)
}

// Scrolled lets an object scroll up and down, and never be wider than its room.
func Scrolled(o fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(Layout{
		Arrange: stretch{}.Layout,
		Least:   func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, o.MinSize().Height) },
	}, o))
}

// Optional shows an object only while it has the height that it needs.
func Optional(o fyne.CanvasObject) *fyne.Container {
	return container.New(Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			SetVisible(o, HeightFor(o, size.Width) <= size.Height+1)
			o.Resize(size)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, o)
}
