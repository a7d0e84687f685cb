package draft

import (
	"math"
	"slices"

	"pegsolitaire/model"
)

func isShort(run model.Run) bool { return len(run.Holes) < 3 }

func linksOf(run model.Run) (links []model.Link) {
	for i, number := range run.Holes {
		if i+1 < len(run.Holes) || run.Ring {
			next := run.Holes[(i+1)%len(run.Holes)]
			links = append(links, model.LinkOf(model.DrawnHole(number), model.DrawnHole(next)))
		}
	}
	return links
}

// runThrough returns the index of the latest line or ring that has a link, or -1.
func (s *Sheet) runThrough(l model.Link) int {
	for i, run := range slices.Backward(s.Drawing.Runs) {
		if slices.Contains(run.Holes, l.A.Col+1) && slices.Contains(linksOf(run), l) {
			return i
		}
	}
	return -1
}

func (s Sheet) withoutRun(index int) Sheet {
	s.Drawing.Runs = slices.Delete(slices.Clone(s.Drawing.Runs), index, index+1)
	return s.tidied()
}

// withRun puts a run at an index, which may be just past the last.
func (s Sheet) withRun(index int, run model.Run) Sheet {
	s.Drawing.Runs = append(slices.Clone(s.Drawing.Runs[:index]), run)
	return s
}

func (s Sheet) withCut(l model.Link, cut bool) Sheet {
	s.Cuts = slices.DeleteFunc(slices.Clone(s.Cuts), func(other model.Link) bool { return other == l })
	if cut {
		s.Cuts = append(s.Cuts, l)
	}
	return s
}

// Strokes returns a line on the sheet for every link, cut or not.
func (s *Sheet) Strokes() (strokes []model.Stroke) {
	arcs := s.arcs()
	seen := map[model.Link]bool{}
	add := func(l model.Link) {
		points := arcs[l]
		if points == nil {
			points = []model.Point{s.Place(l.A), s.Place(l.B)}
		}
		if !seen[l] {
			strokes = append(strokes, model.Stroke{Link: l, Points: points})
		}
		seen[l] = true
	}
	for _, run := range s.Drawing.Runs {
		for _, l := range linksOf(run) {
			add(l)
		}
	}
	for _, h := range s.Holes() {
		for _, step := range s.Lattice.Steps() {
			if s.Places[h.Plus(step)].Hole {
				add(model.LinkOf(h, h.Plus(step)))
			}
		}
	}
	return strokes
}

// arcs returns the links of round rings as the model draws them, moved onto the sheet.
func (s Sheet) arcs() map[model.Link][]model.Point {
	if !s.IsDrawn() || len(s.Places) == 0 {
		return nil
	}
	s.Cuts = nil
	first := s.Place(model.DrawnHole(1))
	scale := s.closest() / s.unit
	arcs := map[model.Link][]model.Point{}
	for _, stroke := range s.Sound().Board.Strokes() {
		for _, p := range stroke.Points {
			arcs[stroke.Link] = append(arcs[stroke.Link], model.Point{X: first.X + p.X*scale, Y: first.Y + p.Y*scale})
		}
	}
	return arcs
}

// linkNear returns the link that a click is meant for.
func (s *Sheet) linkNear(at model.Point) (nearest model.Link, found bool) {
	reach := holeRadius
	for _, stroke := range s.Strokes() {
		for i, to := range stroke.Points[1:] {
			if apart := distanceToSegment(at, stroke.Points[i], to); apart < reach {
				nearest = stroke.Link
				found = true
				reach = apart
			}
		}
	}
	return nearest, found
}

func distanceToSegment(p, from, to model.Point) float64 {
	dx, dy := to.X-from.X, to.Y-from.Y
	share := max(0, min(1, ((p.X-from.X)*dx+(p.Y-from.Y)*dy)/(dx*dx+dy*dy)))
	return math.Hypot(from.X+share*dx-p.X, from.Y+share*dy-p.Y)
}
