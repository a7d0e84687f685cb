package draft

import (
	"math"
	"slices"

	"pegsolitaire/model"
)

// Lengths on the sheet, where neighbours lie about one apart.
const (
	holeRadius = 0.4
	// Holes that come closer than crowded have the sheet enlarged, so that their pegs do not overlap.
	crowded = 0.75
	// magnet is how near to a dot a hole must be put to land on it.
	magnet = 0.2
	// mostDots bounds the dots along a side of the sheet.
	mostDots = 30
)

// Place returns where a hole lies on the sheet, before the display turns it.
func (s *Sheet) Place(h model.Hole) model.Point {
	if !s.IsDrawn() {
		return s.Lattice.Place(h)
	}
	p := s.Drawing.Places[h.Col]
	return model.Point{X: (p.X - s.centre.X) / s.unit, Y: (p.Y - s.centre.Y) / s.unit}
}

// inDrawing is the inverse of Place, rounded to what is easy to read in a file.
func (s *Sheet) inDrawing(at model.Point) model.Point {
	parts := math.Pow(10, 3-math.Round(math.Log10(s.unit)))
	round := func(v float64) float64 { return math.Round(v*parts) / parts }
	return model.Point{X: round(s.centre.X + at.X*s.unit), Y: round(s.centre.Y + at.Y*s.unit)}
}

// closest returns how far apart the closest two holes lie in the drawing, or 0.
func (s *Sheet) closest() (least float64) {
	for i, p := range s.Drawing.Places {
		for _, q := range s.Drawing.Places[:i] {
			if apart := p.Distance(q); least == 0 || apart < least {
				least = apart
			}
		}
	}
	return least
}

// fitDrawing puts the closest holes one apart, and the hole nearest the middle on a dot.
func (s *Sheet) fitDrawing() {
	s.centre = model.Point{}
	s.unit = 1
	places := s.Drawing.Places
	if len(places) == 0 {
		return
	}
	middle := meanOf(places)
	s.centre = slices.MinFunc(places, func(a, b model.Point) int {
		return int(math.Copysign(1, a.Distance(middle)-b.Distance(middle)))
	})
	least := s.closest()
	for _, p := range places {
		least = max(least, p.Distance(s.centre)/model.MaxSpread) // only a flawed drawing spreads so far
	}
	if least > 0 && math.Abs(least-1) > 0.02 {
		s.unit = least
	}
}

func meanOf(points []model.Point) (mean model.Point) {
	for _, p := range points {
		mean.X += p.X / float64(len(points))
		mean.Y += p.Y / float64(len(points))
	}
	return mean
}

// refitted returns a drawn sheet framed anew if its pegs would overlap, or if it has grown past any use.
func (s Sheet) refitted() Sheet {
	least := s.closest()
	overlapping := least > 0 && least < crowded*s.unit
	overgrown := max((s.frame.Right-s.frame.Left)/2, s.frame.Bottom-s.frame.Top) > 3*model.MaxSpread
	if overlapping || overgrown {
		return s.framed()
	}
	return s
}

func (s *Sheet) holesAndDots(yield func(model.Hole, model.Point) bool) {
	number := 0
	next := func(at model.Point) bool {
		number++
		return yield(model.DrawnHole(number), at)
	}
	for i := range s.Drawing.Places {
		if !next(s.Place(model.DrawnHole(i + 1))) {
			return
		}
	}
	f := s.frame
	step := 1 + max((f.Right-f.Left)/2, f.Bottom-f.Top)/mostDots
	for y := f.Top; y <= f.Bottom; y += step {
		for x := f.Left / 2; x <= f.Right/2; x += step {
			dot := model.Point{X: float64(x), Y: float64(y)}
			_, covered := s.holeNear(dot, crowded)
			if !covered && !next(dot) {
				return
			}
		}
	}
}

// holeNear returns the nearest hole within some reach of a point.
func (s *Sheet) holeNear(at model.Point, reach float64) (nearest model.Hole, found bool) {
	for h := range s.Places {
		if apart := s.Place(h).Distance(at); apart < reach {
			nearest, found, reach = h, true, apart
		}
	}
	return nearest, found
}

// settled returns where a hole that is put at a point comes to lie: within the frame, and on a dot if one is near.
func (s *Sheet) settled(at model.Point) model.Point {
	at.X = max(float64(s.frame.Left/2), min(at.X, float64(s.frame.Right/2)))
	at.Y = max(float64(s.frame.Top), min(at.Y, float64(s.frame.Bottom)))
	if dot := (model.Point{X: math.Round(at.X), Y: math.Round(at.Y)}); dot.Distance(at) < magnet {
		return dot
	}
	return at
}

func (s Sheet) withHoleAt(at model.Point) Sheet {
	s.Drawing.Places = append(slices.Clip(s.Drawing.Places), s.inDrawing(s.settled(at)))
	return s.with([]model.Hole{model.DrawnHole(len(s.Drawing.Places))}, func(c *Content) { c.Hole = true })
}

// withHoleMoved leaves the hole where it is if it would touch another.
func (s Sheet) withHoleMoved(h model.Hole, to model.Point) Sheet {
	to = s.settled(to)
	for other := range s.Places {
		if other != h && s.Place(other).Distance(to) < holeRadius {
			return s
		}
	}
	s.Drawing.Places = slices.Clone(s.Drawing.Places)
	s.Drawing.Places[h.Col] = s.inDrawing(to)
	return s
}

// withoutHole breaks the lines that ran through a hole, and closes the gap in the numbers.
func (s Sheet) withoutHole(gone model.Hole) Sheet {
	number := gone.Col + 1
	renumber := func(n int) int {
		if n > number {
			return n - 1
		}
		return n
	}
	var runs []model.Run
	for _, run := range s.Drawing.Runs {
		runs = append(runs, brokenAt(run, number)...)
	}
	s.Drawing.Runs = runs
	s = s.with([]model.Hole{gone}, func(c *Content) { c.Hole = false })
	for i, run := range runs {
		runs[i].Holes = make([]int, len(run.Holes))
		for k, n := range run.Holes {
			runs[i].Holes[k] = renumber(n)
		}
	}
	s.Drawing.Places = slices.Delete(slices.Clone(s.Drawing.Places), gone.Col, number)
	return s.renamed(func(h model.Hole) model.Hole { return model.DrawnHole(renumber(h.Col + 1)) })
}

// brokenAt returns the pieces of a run that still have a jump without one hole.
func brokenAt(run model.Run, number int) []model.Run {
	at := slices.Index(run.Holes, number)
	if at < 0 {
		return []model.Run{run}
	}
	before, after := run.Holes[:at], run.Holes[at+1:]
	pieces := []model.Run{{Holes: before}, {Holes: after}}
	if run.Ring {
		pieces = []model.Run{{Holes: slices.Concat(after, before)}}
	}
	return slices.DeleteFunc(pieces, isShort)
}

// asDrawn returns a lattice's sheet as a drawn one with the same jumps.
func (s Sheet) asDrawn() Sheet {
	holes := s.Holes()
	number := func(h model.Hole) int { return slices.Index(holes, h) + 1 }
	drawn := s.renamed(func(h model.Hole) model.Hole { return model.DrawnHole(number(h)) })
	drawn.Lattice = model.Drawn
	drawn.unit = 1
	for _, h := range holes {
		drawn.Drawing.Places = append(drawn.Drawing.Places, drawn.inDrawing(s.Place(h)))
		for way := range slices.Chunk(s.Lattice.Steps(), 2) {
			onward, back := way[0], way[1]
			var line model.Run
			for on := h; s.Places[on].Hole; on = on.Plus(onward) {
				line.Holes = append(line.Holes, number(on))
			}
			if !s.Places[h.Plus(back)].Hole && !isShort(line) {
				drawn.Drawing.Runs = append(drawn.Drawing.Runs, line)
			}
		}
	}
	return drawn.tidied().framed()
}
