package art

import "image"

// groove cuts one of the board's lines into the sheet. It runs from centre to centre, and the holes are bored afterwards.
func (s *Sheet) groove(line []Point) {
	const margin = 0.1
	b := brush{pen{s.pitch}, s.look}
	half := b.width(0.05) / 2
	dark := inkOf(b.Hole).faded(0.8)
	var lip ink
	if b.Grain > 0 {
		lip = ink{1, 0.93, 0.8, 1}.faded(0.3)
	} else {
		dark = inkOf(b.Light).with(inkOf(b.Muted), 0.75)
	}
	low, high := bounds(line)
	box := image.Rectangle{s.pixel(low.Minus(Point{margin, margin})), s.pixel(high.Plus(Point{margin, margin}))}
	box = box.Inset(-1).Intersect(s.Image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := s.outline.Min.Plus(Point{(float64(x) + 0.5) / s.scale.X, (float64(y) + 0.5) / s.scale.Y})
			d := p.toLine(line)
			if d > half+margin {
				continue
			}
			lit := b.cover(p.Minus(Point{0.012, 0.018}).toLine(line) - half)
			pixel := s.Image.Pix[s.Image.PixOffset(x, y):]
			inkAt(pixel).with(lip, lit).with(dark, b.cover(d-half)).store(pixel)
		}
	}
}

// bar stands a barrier across a link that is cut. A long link gets one at each end, since another may cross its middle.
func (s *Sheet) bar(a, b Point) {
	const long = 1.3
	heading := b.Minus(a).Unit()
	figure := Sprite{Kind: barrier, Heading: heading}
	s.Put(figure, a.Plus(heading.Times(0.5)))
	if b.Minus(a).Length() > long {
		s.Put(figure, b.Minus(heading.Times(0.5)))
	}
}

func (s *Sheet) pixel(p Point) image.Point {
	p = p.Minus(s.outline.Min)
	return image.Pt(int(p.X*s.scale.X), int(p.Y*s.scale.Y))
}
