package moves

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/fault"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// link is how tightly a stop is tied to the one before.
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

// linkOf weighs the text between two stops.
func linkOf(between string) link {
	trimmed := strings.Trim(between, plaintext.Blanks+"\"'*`")
	bare := strings.Trim(trimmed, plaintext.Blanks+"()[]{}")
	// "To hole 8" ties as "to 8" does.
	phrase := strings.TrimSuffix(strings.TrimSuffix(bare, " hole"), " position")
	lastWord := strings.ToLower(strings.Trim(phrase[strings.LastIndexAny(phrase, " ,;")+1:], `"':=`))
	switch {
	case between == "":
		return linkGlued
	case between == "*":
		return linkSign
	case bare == "" && strings.ContainsAny(trimmed, ")]}") && strings.ContainsAny(trimmed, "([{"):
		return linkComma
	case bare == "":
		return linkSpace
	case len(between) <= len("—") && strings.Trim(between, plaintext.Dashes) == "":
		return linkDash
	case strings.ContainsAny(bare, plaintext.Digits):
		return linkNone
	case lastWord == "from" || lastWord == "then" || lastWord == "and":
		return linkComma
	case lastWord == "to" || lastWord == "over":
		return linkWord
	case strings.ContainsAny(bare, ".!") && !strings.Contains(bare, ".."):
		return linkNone
	case strings.ContainsAny(bare, ",;|、"):
		return linkComma
	case strings.ContainsFunc(bare, unicode.IsLetter) && !strings.EqualFold(bare, "x"):
		return linkWord
	}
	return linkSign
}

// game checks jumps as they are read.
type game struct {
	model.Puzzle // with Start at the current position
	played       List
	headed       bool // the list opens with a direction
}

// play groups stops into moves and plays them, overwriting some. With a fault it returns the jumps before it.
func play(stops []stop, from model.Puzzle) (_ List, err *fault.Fault) {
	g := &game{Puzzle: from, headed: len(stops) > 0 && stops[0].headings != nil}
	for len(stops) > 0 && err == nil {
		stops, err = g.move(stops)
	}
	return g.played, err
}

// move plays the jumps of one peg, and returns the stops after them.
func (g *game) move(stops []stop) ([]stop, *fault.Fault) {
	linkAt := func(i int) link {
		if i < len(stops) {
			return stops[i].link
		}
		return linkNone
	}
	// A direction may only describe a jump, as in "d2 down to d4".
	if steps := g.steps(stops[0]); steps != nil && (linkAt(1) < linkWord || stops[1].headings != nil ||
		stops[1].hole != stops[0].hole.Plus(steps[0]).Plus(steps[0]) && !g.isOver(stops)) {
		return stops[1:], g.follow(stops[0], steps)
	}
	if len(stops) == 1 || linkAt(1) <= linkComma && linkAt(2) > linkSpace && !g.isOver(stops) {
		name := stops[0].hole.String()
		return nil, stops[0].explain(fault.NoLanding.At(stops[0].line.Number, len(g.played.Jumps)+1, name), name)
	}
	for chained := false; ; chained = true {
		if g.isOver(stops) {
			stops = slices.Delete(stops, 1, 2)
		}
		jump := model.Jump{From: stops[0].hole, To: stops[1].hole}
		// Two holes that are loosely tied and out of reach were never meant as a jump.
		at := stops[0].upTo(stops[1])
		if !isJump(g.Board, jump) && (linkAt(1) < linkWord || chained && linkAt(1) != linkDash) {
			return nil, at.notAJump()
		}
		err := g.jump(jump, at)
		if err != nil {
			return nil, err
		}
		// The jumped hole may be named last, as in "d2-d4 (takes d3)".
		stops = stops[1:]
		loose := linkAt(1) != linkNone && linkAt(1) != linkDash && !strings.HasSuffix(stops[1].before, "-")
		if loose && stops[1].hole == g.Board.Over(jump) && linkAt(2) <= linkAt(1) {
			stops = slices.Delete(stops, 1, 2)
		}
		// A chain goes on into an empty hole, and a new move starts from a peg.
		next := linkAt(1)
		namesJumped := next >= linkWord && next != linkGlued && g.isOver(stops) && !g.allows(stops[1:])
		lands := next != linkNone && (!g.Start.Has(stops[1].hole) || namesJumped)
		if next == linkDash || next >= linkAt(2) && lands || next >= linkWord && linkAt(2) == linkNone && stops[1].headings == nil {
			continue
		}
		// So it does in another direction, as in "c1-e1 down".
		if steps := g.steps(stops[0]); steps != nil && jump.From.Plus(steps[0]) != g.Board.Over(jump) {
			return stops[1:], g.follow(stops[0], steps)
		}
		return stops[1:], nil
	}
}

func (g *game) allows(stops []stop) bool {
	_, err := g.Play(g.Start, model.Jump{From: stops[0].hole, To: stops[1].hole})
	return err == nil
}

// jump plays a jump that is written at a stop.
func (g *game) jump(j model.Jump, at stop) *fault.Fault {
	pegs, err := g.Play(g.Start, j)
	illegal, failed := errors.AsType[*model.JumpError](err)
	if !failed {
		g.Start = pegs
		g.played.Jumps = append(g.played.Jumps, j)
		g.played.Ends = append(g.played.Ends, Place{at.line.Number, at.end})
		return nil
	}
	labels := g.Labels()
	from, over, to := labels.Hole(j.From), labels.Hole(illegal.Over), labels.Hole(j.To)
	f := map[model.Fault]*fault.Fault{
		model.OffBoard:      fault.OffBoard.At(0, from, to),
		model.NoPeg:         fault.NoPeg.At(0, from),
		model.HoleTaken:     fault.HoleTaken.At(0, to),
		model.NotStraight:   fault.NotStraight.At(0, from, to),
		model.NothingToJump: fault.NothingToJump.At(0, over),
		model.OverMark:      fault.OverMark.At(0, over),
		model.AcrossCut:     fault.AcrossCut.At(0, from, to),
		model.AlreadyWon:    fault.AlreadyWon.At(0),
	}[illegal.Fault]
	f.Line = at.line.Number
	f.Facts = slices.Concat([]any{len(g.played.Jumps) + 1, labels.Jump(j)}, f.Facts)
	return at.explain(f.Wrapping(err), labels.Jump(j))
}

// explain adds the player's own text to a fault, unless that is how the fault spells it.
func (s stop) explain(f *fault.Fault, spelling string) *fault.Fault {
	if strings.Contains(s.line.Text, spelling) {
		return f
	}
	return fault.Written.At(f.Line, f, s.quote()).Wrapping(f.Err)
}

// upTo widens a stop to the text of a jump, or as much as is on its last line.
func (s stop) upTo(last stop) stop {
	if s.line == last.line {
		last.at = s.at
	}
	return last
}

// quote gives the stop's line, or from a long one the stop alone.
func (s stop) quote() string {
	if len(strings.TrimSpace(s.line.Text)) <= fault.MaxQuote {
		return fault.Quote(s.line.Text)
	}
	return fault.Quote(s.text())
}

// isJump reports whether a jump's ends lie two holes apart in a row.
func isJump(board model.Board, j model.Jump) bool {
	if board.Lattice() == model.Drawn {
		return board.Holes().Has(board.Over(j))
	}
	return distance(j.From, j.To) == 2
}

// isOver reports whether the second stop is the hole jumped between the first and third.
func (g *game) isOver(stops []stop) bool {
	if len(stops) < 3 {
		return false
	}
	j := model.Jump{From: stops[0].hole, To: stops[2].hole}
	return isJump(g.Board, j) && stops[1].hole == g.Board.Over(j)
}

// isOver is the same for holes with names, on any lattice.
func isOver(stops []stop) bool { return new(game).isOver(stops) }

// distance counts the steps along a row, a column or a diagonal. It is -1 for holes that are not in line.
func distance(a, b model.Hole) int {
	cols, rows := max(a.Col-b.Col, b.Col-a.Col), max(a.Row-b.Row, b.Row-a.Row)
	if cols != rows && min(cols, rows) > 0 {
		return -1
	}
	return max(cols, rows)
}
