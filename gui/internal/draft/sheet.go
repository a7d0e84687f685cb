package draft

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Content is what a place on the sheet holds.
type Content struct {
	Hole, Peg, Finish bool
	// A Marked peg that is Bound must end on Home.
	Marked, Bound bool
	Home          model.Hole
}

// Sheet is a board being drawn. On a lattice its places may have any coordinates.
// A sheet is copied before it is changed, so old ones can be kept for undo.
type Sheet struct {
	Lattice model.Lattice
	Places  map[model.Hole]Content // only those with a hole
	Cuts    []model.Link
	// Stuck, unless it is zero, is the finish in place of any holes.
	Stuck   int
	Display model.Display
	// Drawing has the places and the lines of a drawn board, which may break the model's rules.
	Drawing model.Drawing

	// A drawn board keeps the unit that it came in. centre and unit lay it on the sheet.
	centre model.Point
	unit   float64
	// The places on offer lie within the frame, which
	// grows evenly, since the mirrors run through its middle.
	frame store.Frame
}

func blankSheet(l model.Lattice) Sheet {
	return Sheet{Lattice: l, Places: map[model.Hole]Content{}}.framed()
}

func sheetOf(p model.Puzzle) Sheet {
	s := Sheet{
		Lattice: p.Board.Lattice(),
		Places:  map[model.Hole]Content{},
		Cuts:    p.Board.Cuts(),
		Stuck:   p.Finish.Stuck,
		Display: p.Display,
		Drawing: p.Board.Drawing(),
	}
	for h := range p.Board.Holes().All() {
		s.Places[h] = Content{Hole: true, Peg: p.Start.Has(h), Finish: p.Finish.Holes.Has(h)}
	}
	for _, m := range p.Start.Marks() {
		s.mark(m)
	}
	return s.framed()
}

func (s *Sheet) mark(m model.Mark) {
	c := s.Places[m.At]
	c.Marked = true
	c.Bound = m.Bound
	c.Home = m.Home
	s.Places[m.At] = c
}

// IsDrawn reports whether the holes lie anywhere, and not on a lattice.
func (s *Sheet) IsDrawn() bool { return s.Lattice == model.Drawn }

// Holes returns the holes in reading order.
func (s *Sheet) Holes() []model.Hole {
	return slices.SortedFunc(maps.Keys(s.Places), model.Hole.Compare)
}

// Marks returns the marked pegs in reading order.
func (s *Sheet) Marks() (marks []model.Mark) {
	for _, h := range s.Holes() {
		if c := s.Places[h]; c.Marked {
			marks = append(marks, model.Mark{At: h, Bound: c.Bound, Home: c.Home})
		}
	}
	return marks
}

// with returns the sheet after change has been made to some places.
func (s Sheet) with(holes []model.Hole, change func(*Content)) Sheet {
	s.Places = maps.Clone(s.Places)
	for _, h := range holes {
		c := s.Places[h]
		change(&c)
		s.Places[h] = c
	}
	return s.tidied()
}

// tidied returns the sheet without the marks, homes and cuts whose peg, hole or link has gone.
func (s Sheet) tidied() Sheet {
	places := make(map[model.Hole]Content, len(s.Places))
	for h, c := range s.Places {
		c.Marked = c.Marked && c.Peg
		if !c.Marked || !c.Bound || !s.Places[c.Home].Hole {
			c.Bound = false
			c.Home = model.Hole{}
		}
		if c.Hole {
			places[h] = c
		}
	}
	s.Places = places
	s.Stuck = min(s.Stuck, len(places))
	s.Cuts = slices.DeleteFunc(slices.Clone(s.Cuts), func(l model.Link) bool { return !s.linked(l) })
	return s
}

// renamed returns the sheet with all that each hole has under another name.
func (s Sheet) renamed(rename func(model.Hole) model.Hole) Sheet {
	places := make(map[model.Hole]Content, len(s.Places))
	for h, c := range s.Places {
		if c.Bound {
			c.Home = rename(c.Home)
		}
		places[rename(h)] = c
	}
	s.Places = places
	s.Cuts = slices.Clone(s.Cuts)
	for i, cut := range s.Cuts {
		s.Cuts[i] = model.LinkOf(rename(cut.A), rename(cut.B))
	}
	return s
}

// linked reports whether two holes are neighbours, cut or not.
func (s *Sheet) linked(l model.Link) bool {
	if !s.Places[l.A].Hole || !s.Places[l.B].Hole {
		return false
	}
	return s.runThrough(l) >= 0 || slices.Contains(s.Lattice.Steps(), model.Step{Cols: l.B.Col - l.A.Col, Rows: l.B.Row - l.A.Row})
}

// Origin returns the place that is a1 of its Puzzle.
func (s *Sheet) Origin() model.Step {
	if s.IsDrawn() || len(s.Places) == 0 {
		return model.Step{}
	}
	origin := model.Step{Cols: math.MaxInt, Rows: math.MaxInt}
	for h := range s.Places {
		origin = model.Step{Cols: min(origin.Cols, h.Col), Rows: min(origin.Rows, h.Row)}
	}
	return origin
}

func (s *Sheet) cells() []model.Cell {
	cells := make([]model.Cell, 0, len(s.Places))
	for _, h := range s.Holes() {
		cells = append(cells, model.Cell{Hole: h, Peg: s.Places[h].Peg, Finish: s.Places[h].Finish})
	}
	return cells
}

// Puzzle returns the drawing as an unnamed puzzle. It fails if there are no holes or too many, or with a *model.FlawError.
func (s *Sheet) Puzzle() (model.Puzzle, error) {
	p, err := s.plainPuzzle()
	if err != nil {
		return model.Puzzle{}, err
	}
	origin := s.Origin()
	moved := s.renamed(func(h model.Hole) model.Hole { return h.Plus(model.Step{Cols: -origin.Cols, Rows: -origin.Rows}) })
	var badCut, badMark error
	if len(s.Cuts) > 0 {
		p.Board, badCut = p.Board.WithCuts(moved.Cuts...)
	}
	p.Start, badMark = p.Start.WithMarks(moved.Marks()...)
	if s.Stuck > 0 {
		p.Finish = model.Finish{Stuck: s.Stuck}
	}
	p.Display = s.Display
	return p, cmp.Or(badCut, badMark)
}

func (s *Sheet) plainPuzzle() (p model.Puzzle, err error) {
	if !s.IsDrawn() {
		return model.NewPuzzle(s.Lattice, s.cells())
	}
	p.Board, err = model.NewDrawnBoard(s.Drawing)
	for h, c := range s.Places {
		if c.Peg {
			p.Start.Set = p.Start.With(h)
		}
		if c.Finish {
			p.Finish.Holes = p.Finish.Holes.With(h)
		}
	}
	return p, err
}

// Sound returns the puzzle that is left without the lines that break a rule, for showing the sheet.
func (s Sheet) Sound() model.Puzzle {
	for {
		p, err := s.Puzzle()
		run, found := FlawedRun(err)
		if !found {
			return p
		}
		s = s.withoutRun(run)
	}
}

// FlawedRun returns the index of the line or ring that an error of Puzzle blames, if it blames one.
func FlawedRun(err error) (index int, found bool) {
	flaw, is := errors.AsType[*model.FlawError](err)
	ofRuns := []model.Flaw{model.ShortRun, model.NoSuchHole, model.RepeatedHole, model.TwoMiddles, model.TooManyRuns}
	if !is || !slices.Contains(ofRuns, flaw.Flaw) {
		return 0, false
	}
	return flaw.Index, true
}
