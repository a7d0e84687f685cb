// Package generate makes puzzles that can be won, and rates how hard they are.
// It uses one goroutine, whole numbers and budgets of work, so every machine
// gets the same results.
package generate

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// Difficulty grades a puzzle by its length, and by how rarely random jumps win it.
type Difficulty uint8

// The difficulties.
const (
	Beginner Difficulty = iota
	Easy
	Medium
	Hard
	Expert
)

var difficultyNames = [...]string{"beginner", "easy", "medium", "hard", "expert"}

// String returns the difficulty's name in files and flags.
func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty reads a difficulty's name in any letter case.
func ParseDifficulty(name string) (Difficulty, error) {
	for d, known := range difficultyNames {
		if strings.EqualFold(name, known) {
			return Difficulty(d), nil
		}
	}
	return 0, fmt.Errorf("%q is not a difficulty: use %s", name, strings.Join(difficultyNames[:], ", "))
}

const (
	enoughWins   = 24
	maxGames     = 16_000
	neverWonOdds = 4 * maxGames
)

// mostPoints holds the top score of each difficulty below Expert. A puzzle scores a
// point for each doubling of the odds against random play, and one for every two jumps.
var mostPoints = [...]int{Beginner: 7, Easy: 13, Medium: 19, Hard: 26}

// Score places a puzzle within its difficulty. The higher it is, the harder the puzzle.
type Score int

// Difficulty returns the grade that a score falls in.
func (s Score) Difficulty() Difficulty {
	for d, most := range mostPoints {
		if int(s) <= most {
			return Difficulty(d)
		}
	}
	return Expert
}

// Rate measures the difficulty of a puzzle that can be won.
func Rate(p model.Puzzle) Difficulty { return ScoreOf(p).Difficulty() }

// ScoreOf measures the score of a puzzle that can be won.
func ScoreOf(p model.Puzzle) Score {
	// The longest games take minutes to play out, and their length alone makes them Expert.
	if lengthPoints(p) >= mostPoints[Hard] {
		return scoreAt(p, neverWonOdds)
	}
	return newTable(p.Board).score(p)
}

func scoreAt(p model.Puzzle, odds int) Score { return Score(bits.Len(uint(odds)) + lengthPoints(p)) }

func lengthPoints(p model.Puzzle) int { return (p.Start.Len() - p.Finish.Pegs()) / 2 }

// table plays on one board.
type table struct {
	*topology.Board
	from  [][]topology.Line // by hole
	pegs  []bool
	held  []int // the holes with pegs
	marks []int // the holes with marked pegs
	jumps []topology.Line
	work  int
}

func newTable(b model.Board) *table {
	t := &table{Board: topology.New(b)}
	t.from, t.pegs = make([][]topology.Line, len(t.Holes)), make([]bool, len(t.Holes))
	for _, l := range t.Lines {
		t.from[l.From] = append(t.from[l.From], l)
	}
	return t
}

func (t *table) score(p model.Puzzle) Score {
	random := rand.New(rand.NewPCG(1, 1))
	g := t.goalOf(p)
	games, wins := 0, 0
	for ; games < maxGames && wins < enoughWins; games++ {
		won := t.playAtRandom(random, g)
		if won {
			wins++
		}
	}
	odds := neverWonOdds
	if wins > 0 {
		odds = games / wins
	}
	return scoreAt(p, odds)
}

// goal is a puzzle by hole numbers.
type goal struct {
	start, finish []int
	pegs          int
	stuck         bool
	// marks holds where each marked peg starts, and homes where the first of them must end.
	marks, homes []int
}

func (t *table) goalOf(p model.Puzzle) *goal {
	g := &goal{start: t.Numbers(p.Start.Set), finish: t.Numbers(p.Finish.Holes), pegs: p.Finish.Pegs(), stuck: p.Finish.Stuck > 0}
	for _, mark := range p.Start.Marks() {
		g.marks = append(g.marks, t.Number(mark.At))
		if mark.Bound {
			g.homes = append(g.homes, t.Number(mark.Home))
		}
	}
	return g
}

func (t *table) playAtRandom(random *rand.Rand, g *goal) (won bool) {
	clear(t.pegs)
	t.held = append(t.held[:0], g.start...)
	t.marks = append(t.marks[:0], g.marks...)
	for _, h := range g.start {
		t.pegs[h] = true
	}
	for len(t.held) > g.pegs {
		t.listJumps()
		if len(t.jumps) == 0 {
			return false
		}
		t.play(t.jumps[random.Uint64N(uint64(len(t.jumps)))])
	}
	if g.stuck {
		t.listJumps()
		if len(t.jumps) > 0 {
			return false
		}
	}
	isEmpty := func(h int) bool { return !t.pegs[h] }
	return !slices.ContainsFunc(g.finish, isEmpty) && slices.Equal(t.marks[:len(g.homes)], g.homes)
}

func (t *table) listJumps() {
	t.jumps = t.jumps[:0]
	for _, h := range t.held {
		t.work += 1 + len(t.from[h])
		for _, l := range t.from[h] {
			if t.pegs[l.Over] && !t.pegs[l.To] && !slices.Contains(t.marks, l.Over) {
				t.jumps = append(t.jumps, l)
			}
		}
	}
}

func (t *table) play(l topology.Line) {
	t.pegs[l.From], t.pegs[l.Over], t.pegs[l.To] = false, false, true
	kept := t.held[:0]
	for _, h := range t.held {
		if t.pegs[h] {
			kept = append(kept, h)
		}
	}
	t.held = append(kept, l.To) //nolint:gocritic // kept shares held's array on purpose
	if i := slices.Index(t.marks, l.From); i >= 0 {
		t.marks[i] = l.To
	}
}
