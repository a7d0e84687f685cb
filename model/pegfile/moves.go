package pegfile

import (
	"slices"

	"pegsolitaire/model"
)

// maxStops is more holes than the longest game names, with the jumped ones.
const maxStops = 4 * model.MaxSide * model.MaxSide

// link is how tightly a hole in a list is tied to the one before.
type link uint8

const (
	linkNone  link = iota // a new line or a full stop
	linkComma             // d4, f3
	linkSpace             // d4 f3
	linkWord              // d2 to d4
	linkSign              // d2 -> d4
	linkGlued             // d2d4
	linkDash              // d2-d4
)

// stop is a hole named in a move list.
type stop struct {
	hole model.Hole
	line int
	link link
}

// replay checks jumps as they are read.
type replay struct {
	puzzle model.Puzzle
	pegs   model.Set
	jumps  []model.Jump
}

func (r *replay) play(j model.Jump, lineNumber int) *Error {
	pegs, err := r.puzzle.Play(r.pegs, j)
	if err != nil {
		return refuse(lineNumber, "jump %d (%v) is illegal: %v", len(r.jumps)+1, j, err).wrapping(err)
	}
	r.pegs, r.jumps = pegs, append(r.jumps, j)
	return nil
}

func noMoves() *Error {
	return refuse(0, "there is no move list, such as d2-d4 f3-d3").wrapping(ErrNoMoves)
}

// readMoves reads holes by name if the text has any, and else by number.
func readMoves(lines []line, from model.Puzzle) ([]model.Jump, *Error) {
	stops, err := namedStops(lines)
	if err != nil {
		return nil, err
	}
	if len(stops) == 0 {
		return readNumberedMoves(lines, from)
	}
	jumps, err := playStops(stops, from)
	if err != nil {
		return nil, err
	}
	return jumps, nil
}

// playStops groups holes into chains and plays them. With an error it returns
// the jumps before the fault.
func playStops(stops []stop, from model.Puzzle) ([]model.Jump, *Error) {
	game := replay{puzzle: from, pegs: from.Start}
	linkAfter := func(i int) link {
		if i+1 < len(stops) {
			return stops[i+1].link
		}
		return linkNone
	}
	for i := 0; i < len(stops); {
		at := stops[i]
		if i++; i == len(stops) || stops[i].link <= linkComma && linkAfter(i) > linkSpace && !isOver(stops[i-1:]) {
			return game.jumps, refuse(at.line, "jump %d starts on %v but has no hole to land in", len(game.jumps)+1, at.hole)
		}
		for chained := true; chained; {
			if isOver(append([]stop{at}, stops[i:min(i+2, len(stops))]...)) {
				i++
			}
			jump := model.Jump{From: at.hole, To: stops[i].hole}
			if err := game.play(jump, stops[i].line); err != nil {
				return game.jumps, err
			}
			at = stops[i]
			// The jumped hole may be named last, as in "d2-d4 (takes d3)".
			if i++; i < len(stops) && stops[i].hole == jump.Over() && stops[i].link != linkNone && stops[i].link != linkDash && linkAfter(i) <= stops[i].link {
				i++
			}
			if i == len(stops) {
				break
			}
			// A chain goes on into an empty hole, and a new move starts from a peg.
			next := stops[i]
			lands := !game.pegs.Has(next.hole) || next.link >= linkWord && isOver(slices.Concat([]stop{at}, stops[i:min(i+2, len(stops))])) &&
				next.link != linkGlued && !startsJump(game, stops[i:])
			chained = next.link == linkDash || next.link != linkNone && next.link >= linkAfter(i) && lands ||
				next.link >= linkWord && linkAfter(i) == linkNone
		}
	}
	return game.jumps, nil
}

// isOver reports whether the second stop is the hole jumped between the first and third.
func isOver(stops []stop) bool {
	if len(stops) < 3 {
		return false
	}
	step := model.Step{Cols: stops[1].hole.Col - stops[0].hole.Col, Rows: stops[1].hole.Row - stops[0].hole.Row}
	return max(step.Cols, -step.Cols, step.Rows, -step.Rows) == 1 && stops[1].hole.Plus(step) == stops[2].hole
}

func startsJump(game replay, stops []stop) bool {
	_, err := game.puzzle.Play(game.pegs, model.Jump{From: stops[0].hole, To: stops[1].hole})
	return err == nil
}
