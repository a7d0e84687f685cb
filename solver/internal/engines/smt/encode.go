// Package smt states a puzzle in SMT-LIB 2, and has z3 decide it.
package smt

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

type encoder struct {
	*bufio.Writer
	board *topology.Board
	steps int
}

func (e *encoder) say(format string, args ...string) {
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%s")
		_, _ = e.WriteString(before + arg) // Flush reports a bufio.Writer's first error.
		format = after
	}
	_, _ = e.WriteString(format + "\n")
}

func (e *encoder) peg(hole, step int) string {
	return fmt.Sprintf("peg_%v_%d", e.board.Holes[hole], step)
}

func jumpName(b *topology.Board, line, step int) string {
	return fmt.Sprintf("jump_%v_%v_%d", b.Holes[b.Lines[line].From], b.Holes[b.Lines[line].To], step)
}

// anyOf joins terms with "or", which the standard gives two or more arguments.
func anyOf(terms []string) string {
	switch len(terms) {
	case 0:
		return "false"
	case 1:
		return terms[0]
	}
	return "(or " + strings.Join(terms, " ") + ")"
}

func stepsOf(p model.Puzzle) int { return max(0, p.Start.Len()-p.Finish.Pegs()) }

// Write states the puzzle as a script that is satisfiable exactly when it can be won.
func Write(w io.Writer, p model.Puzzle) error {
	e := &encoder{bufio.NewWriter(w), topology.New(p.Board), stepsOf(p)}
	e.say("; Peg solitaire: %s", model.PlainText(p.Name))
	e.say("; Lattice %s, start %s, finish %s.", p.Board.Lattice().String(), p.Board.Grid(p.Start), p.Finish.String())
	e.say("; peg_H_T: hole H holds a peg after T jumps. jump_A_B_T: jump T goes from A to B.")
	e.say("; The answer is sat if the puzzle can be won, and unsat if it cannot.")
	e.say("; Only Booleans are used. This logic has z3 hand them straight to its SAT solver.")
	e.say("(set-option :produce-models true)\n(set-logic QF_BV)")
	e.say("\n; The start.")
	e.declarePegs(0)
	e.fix(p.Start.Set, 0)
	var jumps []string
	for step := 1; step <= e.steps; step++ {
		jumps = append(jumps, e.step(step)...)
		if err := e.Flush(); err != nil {
			return err
		}
	}
	e.say("\n; The finish.")
	if p.Finish.Any() {
		e.say("; Each jump removes one peg, so at most one is left.")
		var pegs []string
		for hole := range e.board.Holes {
			pegs = append(pegs, e.peg(hole, e.steps))
		}
		e.say("(assert %s)", anyOf(pegs))
	} else {
		e.fix(p.Finish.Holes, e.steps)
	}
	e.say("\n(check-sat)")
	if len(jumps) > 0 {
		e.say("; After sat, the true jumps are a solution. After unsat, this reports that there is no model.")
		e.say("(get-value (%s))", strings.Join(jumps, " "))
	}
	return e.Flush()
}

func (e *encoder) declarePegs(step int) {
	for hole := range e.board.Holes {
		e.say("(declare-const %s Bool)", e.peg(hole, step))
	}
}

func (e *encoder) fix(pegs model.Set, step int) {
	for hole, h := range e.board.Holes {
		if pegs.Has(h) {
			e.say("(assert %s)", e.peg(hole, step))
		} else {
			e.say("(assert (not %s))", e.peg(hole, step))
		}
	}
}

// step states one jump, and returns the names of the jumps it could be.
func (e *encoder) step(step int) []string {
	e.say("\n; Jump %s. It needs two pegs and a hole in line, and leaves the reverse.", fmt.Sprint(step))
	e.declarePegs(step)
	jumps := make([]string, len(e.board.Lines))
	emptying := make([][]string, len(e.board.Holes))
	filling := make([][]string, len(e.board.Holes))
	for i, l := range e.board.Lines {
		jumps[i] = jumpName(e.board, i, step)
		emptying[l.From] = append(emptying[l.From], jumps[i])
		emptying[l.Over] = append(emptying[l.Over], jumps[i])
		filling[l.To] = append(filling[l.To], jumps[i])
		e.say("(declare-const %s Bool)", jumps[i])
		e.say("(assert (=> %s (and %s %s (not %s) (not %s) (not %s) %s)))", jumps[i],
			e.peg(l.From, step-1), e.peg(l.Over, step-1), e.peg(l.To, step-1), e.peg(l.From, step), e.peg(l.Over, step), e.peg(l.To, step))
	}
	e.say("; A hole changes only by a jump that touches it.")
	for hole := range e.board.Holes {
		e.say("(assert (=> (and %s (not %s)) %s))", e.peg(hole, step-1), e.peg(hole, step), anyOf(emptying[hole]))
		e.say("(assert (=> (and (not %s) %s) %s))", e.peg(hole, step-1), e.peg(hole, step), anyOf(filling[hole]))
	}
	e.say("; Exactly one jump is made. made_K_T: it is among the first K.")
	e.say("(assert %s)", anyOf(jumps))
	earlier := "false"
	for i, jump := range jumps {
		made := fmt.Sprintf("made_%d_%d", i+1, step)
		e.say("(declare-const %s Bool)", made)
		e.say("(assert (and (= %s (or %s %s)) (not (and %s %s))))", made, earlier, jump, earlier, jump)
		earlier = made
	}
	return jumps
}
