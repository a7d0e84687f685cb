package model

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

const stuckWord = "stuck"

// Finish is the goal of a puzzle, and has at most one of its fields set. The zero value
// is one peg anywhere. Every finish also wants each marked peg that has a home to be there.
type Finish struct {
	// Holes are exactly those that hold a peg at the end.
	Holes Set
	// Stuck is how many pegs are left, in any holes, when no jump is legal.
	Stuck int
}

// Any reports whether the goal is one peg, anywhere.
func (f Finish) Any() bool { return f == Finish{} }

// Pegs returns how many pegs the finish keeps.
func (f Finish) Pegs() int { return max(1, f.Holes.Len(), f.Stuck) }

func (f *Finish) metBy(b *Board, pegs *Position) bool {
	switch {
	case !pegs.marksAreHome():
		return false
	case f.Stuck > 0:
		return pegs.Len() == f.Stuck && len(b.Jumps(*pegs)) == 0
	case f.Holes == Set{}:
		return pegs.Len() == 1
	}
	return pegs.Set == f.Holes
}

// String returns "any", the holes' names, or a text such as "stuck 8".
func (f Finish) String() string { return Labels{}.Finish(f) }

// ParseFinish reads "any", "stuck" and a number, or the board's holes between spaces or commas.
func (b Board) ParseFinish(text string) (Finish, error) {
	names := listed(text)
	switch {
	case len(names) == 0:
		return Finish{}, errors.New(`the finish is blank: use "any" or holes such as d4`)
	case len(names) == 1 && strings.EqualFold(names[0], "any"):
		return Finish{}, nil
	case strings.EqualFold(names[0], stuckWord):
		left, err := strconv.Atoi(strings.Join(names[1:], " "))
		if err != nil || left < 1 || left > b.holes.Len() {
			return Finish{}, fmt.Errorf(`"stuck" needs the number of pegs to leave, from 1 to %d, as in "stuck 8"`, b.holes.Len())
		}
		return Finish{Stuck: left}, nil
	}
	var f Finish
	for _, name := range names {
		h, err := b.ParseHole(name)
		if err != nil {
			return Finish{}, err
		}
		f.Holes = f.Holes.With(h)
	}
	return f, nil
}

// listed splits a list at spaces, commas and semicolons.
func listed(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}
