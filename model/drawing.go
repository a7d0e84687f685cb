package model

import (
	"math"
	"slices"
)

// MaxSpread is how many times further apart than its closest two holes any two holes of a drawn board may lie.
const MaxSpread = 200

// MaxRunHoles is the most holes that the lines and rings of a drawing may name, all together.
const MaxRunHoles = 2000

// farthestPlace keeps the arithmetic on a drawing's places finite.
const farthestPlace = 1e12

// Drawing describes a board whose holes lie anywhere.
type Drawing struct {
	// Places holds where each hole lies, in any unit. Hole 1 comes first.
	Places []Point
	Runs   []Run
}

// Run is a line or a ring of a drawing. Any three of its holes in a row make a jump, either way.
type Run struct {
	Holes []int // by number
	Ring  bool  // the last hole is followed by the first
}

// NewDrawnBoard builds a board from a drawing, or returns a *FlawError.
func NewDrawnBoard(d Drawing) (Board, error) {
	d = d.clone()
	places, err := d.scaled()
	if err != nil {
		return Board{}, err
	}
	w := &wiring{drawing: d, places: places, middles: map[Jump]Hole{}}
	named := 0
	for i, run := range d.Runs {
		named += len(run.Holes)
		if named > MaxRunHoles {
			return Board{}, &FlawError{Flaw: TooManyRuns, Index: i}
		}
		if flaw := w.addRun(run); flaw != nil {
			flaw.Index = i
			return Board{}, flaw
		}
	}
	b := Board{lattice: Drawn, cols: len(places), rows: 1}
	for i := range places {
		b.holes = b.holes.With(DrawnHole(i + 1))
	}
	return b.wired(w, d.paths()), nil
}

// Drawing returns what a drawn board was built from. It is empty for a board on a lattice.
func (b Board) Drawing() Drawing {
	if b.lattice != Drawn {
		return Drawing{}
	}
	return b.wiring.drawing.clone()
}

func (d Drawing) clone() Drawing {
	runs := slices.Clone(d.Runs)
	for i := range runs {
		runs[i].Holes = slices.Clone(runs[i].Holes)
	}
	return Drawing{slices.Clone(d.Places), runs}
}

// scaled checks the places, and returns them with the first at the origin and the closest two one apart.
func (d Drawing) scaled() ([]Point, error) {
	if len(d.Places) == 0 || len(d.Places) > MaxDrawn {
		return nil, &FlawError{Flaw: HoleCount, Index: min(len(d.Places), MaxDrawn)}
	}
	closest := &FlawError{Flaw: SamePlace}
	least := math.Inf(1)
	most := 0.0
	for i, p := range d.Places {
		ordinary := math.Abs(p.X) <= farthestPlace && math.Abs(p.Y) <= farthestPlace
		if !ordinary {
			return nil, &FlawError{Flaw: Nowhere, Index: i, A: DrawnHole(i + 1)}
		}
		for k, earlier := range d.Places[:i] {
			apart := p.Distance(earlier)
			most = max(most, apart)
			if apart < least {
				least = apart
				*closest = FlawError{Flaw: SamePlace, Index: i, A: DrawnHole(k + 1), B: DrawnHole(i + 1)}
			}
		}
	}
	if least == 0 || most > MaxSpread*least {
		return nil, closest
	}
	places := make([]Point, len(d.Places))
	for i, p := range d.Places {
		places[i] = Point{(p.X - d.Places[0].X) / least, (p.Y - d.Places[0].Y) / least}
	}
	return places, nil
}

// addRun checks a run, and notes the middles of its jumps.
func (w *wiring) addRun(run Run) *FlawError {
	for i, number := range run.Holes {
		if number < 1 || number > len(w.places) {
			return &FlawError{Flaw: NoSuchHole, A: DrawnHole(number)}
		}
		if slices.Contains(run.Holes[:i], number) {
			return &FlawError{Flaw: RepeatedHole, A: DrawnHole(number)}
		}
	}
	if len(run.Holes) < 3 {
		return &FlawError{Flaw: ShortRun}
	}
	for _, path := range run.paths() {
		over, known := w.middles[path.Jump()]
		if known && over != path.Over {
			ends := LinkOf(path.From, path.To)
			return &FlawError{Flaw: TwoMiddles, A: ends.A, B: ends.B}
		}
		w.middles[path.Jump()] = path.Over
	}
	return nil
}

// paths returns each way to jump once, though runs may overlap.
func (d Drawing) paths() (paths []Path) {
	seen := map[Path]bool{}
	for _, run := range d.Runs {
		for _, path := range run.paths() {
			if !seen[path] {
				seen[path] = true
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func (r Run) paths() (paths []Path) {
	starts := len(r.Holes)
	if !r.Ring {
		starts -= 2
	}
	for i := range starts {
		a, b, c := r.hole(i), r.hole(i+1), r.hole(i+2)
		paths = append(paths, Path{a, b, c}, Path{c, b, a})
	}
	return paths
}

// hole counts on round a ring.
func (r Run) hole(i int) Hole { return DrawnHole(r.Holes[i%len(r.Holes)]) }
