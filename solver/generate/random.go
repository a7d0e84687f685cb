package generate

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	workBudget = 30_000_000
	maxFigures = 4000
	// Each try keeps the most symmetric of several figures.
	figuresPerTry = 24
)

// pegRanges holds the fewest and most pegs to try for each difficulty.
var pegRanges = [...][2]int{Beginner: {5, 6}, Easy: {8, 11}, Medium: {12, 16}, Hard: {17, 22}, Expert: {24, 30}}

// ErrNoJumps is the error for a board on which no puzzle can be made.
var ErrNoJumps = errors.New("no three holes of this board lie in a line, so no peg can jump")

// Random makes a puzzle on a board by playing backward from a last peg, so it
// can always be won. If the board is too small for the difficulty, it returns
// the nearest that it found.
func Random(b model.Board, want Difficulty, seed uint64) (model.Puzzle, Difficulty, error) {
	t := newTable(b)
	if len(t.Lines) == 0 {
		return model.Puzzle{}, 0, ErrNoJumps
	}
	g := grower{table: t, random: rand.New(rand.NewPCG(seed, uint64(want))), symmetries: t.Symmetries()}
	var best model.Puzzle
	bestRating := Beginner
	bestMiss := math.MaxInt
	pegs := pegRanges[want][0] + g.pick(pegRanges[want][1]-pegRanges[want][0]+1)
	for figures := 0; bestMiss > 0 && figures < maxFigures && t.work < workBudget; figures += figuresPerTry {
		p := g.bestFigure(pegs)
		rating := t.score(p).Difficulty()
		if miss := max(int(rating)-int(want), int(want)-int(rating)); miss < bestMiss {
			best, bestRating, bestMiss = p, rating, miss
		}
		if rating < want {
			pegs = min(pegs+2, len(t.Holes)-1)
		} else {
			pegs = max(pegs-1, 4)
		}
	}
	best.Name = fmt.Sprintf("Random puzzle %d", seed)
	best.About = fmt.Sprintf("Made from seed %d, and rated %v.", seed, bestRating)
	return best, bestRating, nil
}

// grower grows figures by undoing jumps.
type grower struct {
	*table
	random     *rand.Rand
	symmetries []topology.Symmetry
}

func (g *grower) pick(n int) int { return int(g.random.Uint64N(uint64(n))) }

func (g *grower) bestFigure(pegs int) model.Puzzle {
	var best model.Puzzle
	bestScore := math.MinInt
	for range figuresPerTry {
		mirror := g.symmetries[0]
		if len(g.symmetries) > 1 {
			mirror = g.symmetries[1+g.pick(len(g.symmetries)-1)]
		}
		finish := g.central()
		held := g.grow(finish, pegs, mirror)
		p := model.Puzzle{Board: g.Model, Finish: model.Finish{Holes: model.SetOf(g.Holes[finish])}}
		for _, h := range held {
			p.Start.Set = p.Start.With(g.Holes[h])
		}
		if score := 2*len(held) - g.unmatched(held, mirror); score > bestScore {
			best, bestScore = p, score
		}
	}
	return best
}

// central picks a hole where a jump can end, favouring the middle of the board.
func (g *grower) central() int {
	var sum model.Hole
	for _, h := range g.Holes {
		sum = h.Plus(model.Step{Cols: sum.Col, Rows: sum.Row})
	}
	best := 0
	nearest := math.MaxInt
	for range 1 + len(g.Holes)/6 {
		to := g.Lines[g.pick(len(g.Lines))].To
		dx, dy := g.Holes[to].Col*len(g.Holes)-sum.Col, g.Holes[to].Row*len(g.Holes)-sum.Row
		if distance := dx*dx + dy*dy; distance < nearest {
			best, nearest = to, distance
		}
	}
	g.work += len(g.Holes)
	return best
}

// grow undoes jumps from one peg, favouring those that keep the figure symmetric.
func (g *grower) grow(finish, pegs int, mirror topology.Symmetry) []int {
	clear(g.pegs)
	g.pegs[finish] = true
	held := []int{finish}
	for len(held) < pegs {
		var best topology.Line
		bestScore := math.MaxInt
		for _, h := range held {
			// A jump undone runs along the opposite line, from where the peg landed.
			for _, l := range g.from[h] {
				if g.pegs[l.Over] || g.pegs[l.To] {
					continue
				}
				g.flip(l)
				if score := 4*g.unmatched(append(slices.Clip(held), l.Over, l.To), mirror) + g.pick(12); score < bestScore {
					best, bestScore = l, score
				}
				g.flip(l)
			}
		}
		if bestScore == math.MaxInt {
			break
		}
		g.flip(best)
		held = append(slices.DeleteFunc(held, func(h int) bool { return h == best.From }), best.Over, best.To)
	}
	return held
}

func (g *grower) flip(l topology.Line) {
	g.pegs[l.From] = !g.pegs[l.From]
	g.pegs[l.Over] = !g.pegs[l.Over]
	g.pegs[l.To] = !g.pegs[l.To]
}

// unmatched counts the pegs among holes whose mirror image is empty.
func (g *grower) unmatched(holes []int, mirror topology.Symmetry) int {
	count := 0
	for _, h := range holes {
		if g.pegs[h] && !g.pegs[mirror[h]] {
			count++
		}
	}
	g.work += len(holes)
	return count
}

// Daily returns the puzzle of the day on which date falls in its own time zone.
// The week begins easy and ends hard.
func Daily(date time.Time) (model.Puzzle, Difficulty) {
	year, month, day := date.Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	want := [...]Difficulty{Hard, Easy, Easy, Medium, Medium, Medium, Hard}[date.Weekday()]
	// Every daily board has lines, which is all that Random can fail for.
	p, rating, _ := Random(dailyBoard(rand.New(rand.NewPCG(seed, 0))), want, seed)
	p.Name = "Daily puzzle " + date.Format(time.DateOnly)
	p.About = fmt.Sprintf("The same for everyone on this date, and rated %v.", rating)
	return p, rating
}

// dailyBoard cuts the corners off a 7×7 box. It does not draw on the catalogue,
// so that adding a puzzle there changes no day's puzzle.
func dailyBoard(random *rand.Rand) model.Board {
	shapes := []struct {
		lattice model.Lattice
		has     func(x, y int) bool
	}{
		{model.Square, func(x, y int) bool { return x*x <= 1 || y*y <= 1 }},
		{model.Square, func(x, y int) bool { return x*x+y*y <= 10 }},
		{model.Square, func(x, y int) bool { return x*x+y*y <= 13 }},
		{model.Triangular, func(x, y int) bool { return x <= y }},
		{model.Triangular, func(x, y int) bool { return (x-y)*(x-y) <= 9 }},
	}
	shape := shapes[random.Uint64N(uint64(len(shapes)))]
	var cells []model.Cell
	for y := -3; y <= 3; y++ {
		for x := -3; x <= 3; x++ {
			if shape.has(x, y) {
				cells = append(cells, model.Cell{Hole: model.Hole{Col: x, Row: y}})
			}
		}
	}
	p, _ := model.NewPuzzle(shape.lattice, cells) // 7×7 is within the limits
	return p.Board
}
