// Package naive is the tests' oracle: random small puzzles, and answers to them
// that use nothing but the model.
package naive

import (
	"math/rand/v2"

	"pegsolitaire/model"
)

// Puzzle returns a small puzzle on a random lattice, with a random kind of
// finish. Some are symmetric, and some lie on boards of several words.
func Puzzle(random *rand.Rand) model.Puzzle {
	lattice := model.Lattice(random.IntN(3))
	cols := 3 + random.IntN(3)
	rows := 3 + random.IntN(2)
	gaps := random.IntN(3)
	density := 0.35 + 0.4*random.Float64()
	mirrored := random.IntN(3) == 0
	var cells []model.Cell
	pegs := map[model.Hole]bool{}
	for i := range cols * rows {
		h := model.Hole{Col: i % cols, Row: i / cols}
		pegs[h] = random.Float64() < density
		if mirrored && 2*h.Col >= cols {
			pegs[h] = pegs[model.Hole{Col: cols - 1 - h.Col, Row: h.Row}]
		}
		if i == 0 || mirrored || random.IntN(16) >= gaps {
			cells = append(cells, model.Cell{Hole: h, Peg: pegs[h]})
		}
	}
	if random.IntN(8) == 0 {
		cells = append(cells, farHoles([]int{10, 15, 26}[random.IntN(3)], random.IntN(2) == 0)...)
	}
	p, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		panic(err)
	}
	end := p.Start
	for left := []int{1, 1, 1, 2, 4}[random.IntN(5)]; end.Len() > left && len(p.Board.Jumps(end)) > 0; {
		jumps := p.Board.Jumps(end)
		end, _ = p.Board.Play(end, jumps[random.IntN(len(jumps))])
	}
	spot := model.Hole{Col: random.IntN(cols), Row: random.IntN(rows)}
	switch kind := random.IntN(4); {
	case kind == 1:
		p.Finish.Holes = end.Set
	case kind == 2 && p.Board.Holes().Has(spot):
		p.Finish.Holes = model.SetOf(spot)
	case kind == 3 && p.Board.Holes().Has(spot):
		p.Finish.Holes = end.With(spot)
	}
	return p
}

// farHoles stretches a board to side×side without touching its first corner.
func farHoles(side int, many bool) (cells []model.Cell) {
	for i := range side * side {
		h := model.Hole{Col: i % side, Row: i / side}
		clearOfCorner := h.Col > 5 || h.Row > 4
		filler := many && side < 26 && clearOfCorner
		if i == side*side-1 || filler {
			cells = append(cells, model.Cell{Hole: h})
		}
	}
	return cells
}

// Facts is all there is to know about a position.
type Facts struct {
	Solutions, Games uint64
	Chance           float64
	FewestPegs       int
	Endings          uint64 // has a bit for each number of pegs that a game can end with
}

// Oracle knows every position that it has been asked about, and all that follow them.
type Oracle struct {
	Puzzle model.Puzzle
	Known  map[model.Position]Facts
	lost   map[model.Position]bool
}

// New returns an oracle for a puzzle.
func New(p model.Puzzle) *Oracle {
	return &Oracle{p, map[model.Position]Facts{}, map[model.Position]bool{}}
}

// Winnable tries lines of play from pegs until one wins.
func (o *Oracle) Winnable(pegs model.Position) bool {
	if o.Puzzle.WonAt(pegs) {
		return true
	} else if o.lost[pegs] {
		return false
	}
	for _, j := range o.Puzzle.Board.Jumps(pegs) {
		if after, _ := o.Puzzle.Play(pegs, j); o.Winnable(after) {
			return true
		}
	}
	o.lost[pegs] = true
	return false
}

// About tries every line of play from pegs.
func (o *Oracle) About(pegs model.Position) Facts {
	f, known := o.Known[pegs]
	if known {
		return f
	}
	f.FewestPegs = pegs.Len()
	switch jumps := o.Puzzle.Board.Jumps(pegs); {
	case o.Puzzle.WonAt(pegs):
		f.Solutions, f.Games, f.Chance = 1, 1, 1
		f.Endings = 1 << pegs.Len()
	case len(jumps) == 0:
		f.Games = 1
		f.Endings = 1 << pegs.Len()
	default:
		for _, j := range jumps {
			after, _ := o.Puzzle.Play(pegs, j)
			next := o.About(after)
			f.Solutions += next.Solutions
			f.Games += next.Games
			f.Endings |= next.Endings
			f.Chance += next.Chance / float64(len(jumps))
			f.FewestPegs = min(f.FewestPegs, next.FewestPegs)
		}
	}
	o.Known[pegs] = f
	return f
}

// FewestMoves returns the fewest moves that win a puzzle that can be won.
func (o *Oracle) FewestMoves() int {
	type state struct {
		pegs model.Position
		last model.Hole
	}
	level := map[state]int{{o.Puzzle.Start, model.Hole{Col: -1}}: 0}
	for range o.Puzzle.Start.Len() - o.Puzzle.Finish.Pegs() {
		next := map[state]int{}
		for s, moves := range level {
			for _, j := range o.Puzzle.Board.Jumps(s.pegs) {
				after, _ := o.Puzzle.Play(s.pegs, j)
				cost := moves + 1
				if j.From == s.last {
					cost = moves
				}
				if old, seen := next[state{after, j.To}]; o.About(after).Solutions > 0 && (!seen || cost < old) {
					next[state{after, j.To}] = cost
				}
			}
		}
		level = next
	}
	fewest := o.Puzzle.Start.Len()
	for _, moves := range level {
		fewest = min(fewest, moves)
	}
	return fewest
}
