package session

import (
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// Rules says what a way of playing has of the ordinary game.
type Rules struct {
	// Captures is set if a jump takes a peg away, and does not leave one.
	Captures bool
	// Records covers par, stars and My mistakes too.
	Records bool
	// FewestMoves is set if the solver's moves are the ones that the player sees.
	FewestMoves bool
	// Starts and Finishes are set if another can be chosen.
	Starts, Finishes bool
	// Reversal is set if play can go the other way.
	Reversal bool
	// Helpers is set if a block is cleared with a helper peg.
	Helpers bool
	// Files is set if a .peg file can hold the game as it goes on, and move lists can be read on it.
	Files bool
}

// View turns the game's terms into what the player sees, and back. The session
// and the solver only ever play the ordinary game, and ask the view how it looks.
type View interface {
	Rules() Rules
	Board() model.Board
	// Pegs, Count, Jump and Jumps return what is seen. Each is its own inverse.
	Pegs(model.Position) model.Position
	Count(pegs int) int
	Jump(model.Jump) model.Jump
	Jumps([]model.Jump) []model.Jump
	// Refusal returns a refusal of the jump as it is seen.
	Refusal(model.JumpError) model.JumpError
	// Rings returns the holes to ring as the finish.
	Rings(model.Finish) model.Set
	// Spare counts the pegs that lie beside the board.
	Spare(p model.Puzzle, pegs model.Position) int
	// Original returns the puzzle that p is a way of playing.
	Original(p model.Puzzle) model.Puzzle
	// Forwards returns some jumps from p's start as an ordinary game.
	Forwards(p model.Puzzle, jumps []model.Jump) (model.Puzzle, []model.Jump)
	// Plan returns a replay as an ordinary plan.
	Plan(*Replay) (model.Puzzle, []teach.Step)

	// forward is what the store keeps of the view.
	forward() *model.Puzzle
}

// Seen returns a puzzle as it is drawn: with the pegs that are seen, and the holes that are ringed as its finish.
func Seen(v View, p model.Puzzle) model.Puzzle {
	p.Start = v.Pegs(p.Start)
	p.Finish.Holes = v.Rings(p.Finish)
	return p
}

// ordinary is the view in which all is as it seems.
type ordinary struct{ puzzle model.Puzzle }

func (v ordinary) Rules() Rules {
	return Rules{
		Captures: true, Records: true, FewestMoves: true, Helpers: true, Files: true, Starts: true,
		Finishes: len(v.puzzle.Start.Marks()) <= 1, // what is chosen is the last peg's hole, and marked pegs all stay
		Reversal: v.puzzle.Reversible(),
	}
}

func (v ordinary) Board() model.Board                      { return v.puzzle.Board }
func (ordinary) Pegs(pegs model.Position) model.Position   { return pegs }
func (ordinary) Count(pegs int) int                        { return pegs }
func (ordinary) Jump(j model.Jump) model.Jump              { return j }
func (ordinary) Jumps(jumps []model.Jump) []model.Jump     { return jumps }
func (ordinary) Refusal(e model.JumpError) model.JumpError { return e }
func (ordinary) Rings(f model.Finish) model.Set            { return f.Holes }
func (ordinary) Original(p model.Puzzle) model.Puzzle      { return p }
func (ordinary) forward() *model.Puzzle                    { return nil }

func (ordinary) Spare(p model.Puzzle, pegs model.Position) int {
	return max(0, p.Start.Len()-pegs.Len())
}

func (ordinary) Forwards(p model.Puzzle, jumps []model.Jump) (model.Puzzle, []model.Jump) {
	return p, jumps
}

func (ordinary) Plan(r *Replay) (model.Puzzle, []teach.Step) { return r.Puzzle, r.Steps }
