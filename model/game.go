package model

import (
	"errors"
	"slices"
)

// History is all that undo and redo can reach. A restart begins a new attempt,
// so undoing at the start of one attempt leads to the end of the one before.
type History struct {
	Attempts [][]Jump
	Attempt  int // the attempt on the board
	Played   int // how many of its jumps are played
}

// Game is a puzzle in play. It is not safe for concurrent use.
type Game struct {
	puzzle  Puzzle
	history History
	pegs    Set
}

// NewGame starts a puzzle.
func NewGame(p Puzzle) *Game {
	return &Game{puzzle: p, history: History{Attempts: [][]Jump{nil}}, pegs: p.Start}
}

// ResumeGame rebuilds a game from its history, and checks every jump in it.
func ResumeGame(p Puzzle, h History) (*Game, error) {
	if h.Attempt < 0 || h.Attempt >= len(h.Attempts) || h.Played < 0 || h.Played > len(h.Attempts[h.Attempt]) {
		return nil, errors.New("the history points outside itself")
	}
	for _, attempt := range h.Attempts {
		if _, err := p.After(attempt); err != nil {
			return nil, err
		}
	}
	g := &Game{puzzle: p, history: h.clone()}
	g.enter(h.Attempt, h.Played)
	return g, nil
}

func (h History) clone() History {
	h.Attempts = slices.Clone(h.Attempts)
	for i, attempt := range h.Attempts {
		h.Attempts[i] = slices.Clone(attempt)
	}
	return h
}

// Puzzle returns the puzzle being played.
func (g *Game) Puzzle() Puzzle { return g.puzzle }

// Pegs returns the position on the board.
func (g *Game) Pegs() Set { return g.pegs }

// Outcome judges the position on the board.
func (g *Game) Outcome() Outcome { return g.puzzle.Outcome(g.pegs) }

// History returns a copy of the history.
func (g *Game) History() History { return g.history.clone() }

// Jumps returns the jumps that led to the position on the board.
func (g *Game) Jumps() []Jump { return slices.Clone(g.line()[:g.history.Played]) }

// Line returns the jumps of this attempt, with those that Redo would play.
func (g *Game) Line() []Jump { return slices.Clone(g.line()) }

// Played returns how many jumps of Line are played.
func (g *Game) Played() int { return g.history.Played }

// Attempt returns the index of the attempt on the board, and how many there are.
func (g *Game) Attempt() (index, count int) { return g.history.Attempt, len(g.history.Attempts) }

func (g *Game) line() []Jump { return g.history.Attempts[g.history.Attempt] }

// Play makes a jump. An illegal one changes nothing and gives a *JumpError.
// Playing the jump that Redo would play keeps the rest of the redo history.
func (g *Game) Play(j Jump) error {
	pegs, err := g.puzzle.Play(g.pegs, j)
	if err != nil {
		return err
	}
	h := &g.history
	if line := g.line(); h.Played == len(line) || line[h.Played] != j {
		g.dropRedo()
		h.Attempts[h.Attempt] = append(g.line(), j)
	}
	h.Played++
	g.pegs = pegs
	return nil
}

func (g *Game) dropRedo() {
	h := &g.history
	h.Attempts[h.Attempt] = g.line()[:h.Played]
	h.Attempts = h.Attempts[:h.Attempt+1]
}

// Restart returns to the start as a step that Undo takes back.
func (g *Game) Restart() {
	if g.history.Played == 0 {
		return
	}
	g.dropRedo()
	g.history.Attempts = append(g.history.Attempts, nil)
	g.enter(g.history.Attempt+1, 0)
}

// CanUndo reports whether Undo would change anything.
func (g *Game) CanUndo() bool { return g.history.Played > 0 || g.history.Attempt > 0 }

// CanRedo reports whether Redo would change anything.
func (g *Game) CanRedo() bool {
	return g.history.Played < len(g.line()) || g.history.Attempt+1 < len(g.history.Attempts)
}

// Undo takes back one jump or restart, if there is one.
func (g *Game) Undo() {
	switch h := g.history; {
	case h.Played > 0:
		g.GoTo(h.Played - 1)
	case h.Attempt > 0:
		g.enter(h.Attempt-1, len(h.Attempts[h.Attempt-1]))
	}
}

// Redo repeats what Undo took back, if anything.
func (g *Game) Redo() {
	switch h := g.history; {
	case h.Played < len(g.line()):
		g.GoTo(h.Played + 1)
	case h.Attempt+1 < len(h.Attempts):
		g.enter(h.Attempt+1, 0)
	}
}

// GoTo shows the position after the first n jumps of Line, or the nearest one.
func (g *Game) GoTo(n int) { g.enter(g.history.Attempt, max(0, min(n, len(g.line())))) }

func (g *Game) enter(attempt, played int) {
	g.history.Attempt, g.history.Played = attempt, played
	// Every stored jump was judged when it was added.
	g.pegs, _ = g.puzzle.After(g.line()[:played])
}
