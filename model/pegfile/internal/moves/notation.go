package moves

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

// Notation is one way to write a hole.
type Notation interface {
	// Decode reads the hole that a text begins with. The length is 0 unless it is spelt exactly in this notation.
	Decode(text string) (hole model.Hole, length int)
	Encode(hole model.Hole) string
}

// Notations lists every notation for a board, names first.
func Notations(board model.Board) []Notation {
	all := []Notation{Names{}, countedOn(board, 1), countedOn(board, 0)}
	for _, first := range []order{columnFirst, rowFirst} {
		all = append(all, pairs{axes{0, first}}, pairs{axes{1, first}}, twoDigits{axes{1, first}}, twoDigits{axes{0, first}})
	}
	return all
}

// Names writes a hole as "d4".
type Names struct{}

// Decode reads a letter in either case, and one or two digits.
func (Names) Decode(text string) (model.Hole, int) {
	if text == "" || !plaintext.IsLetter(text[0]) {
		return model.Hole{}, 0
	}
	row, digits := plaintext.Number(text[1:])
	if digits == 0 || digits > 2 {
		return model.Hole{}, 0
	}
	return model.Hole{Col: int(text[0]|0x20) - 'a', Row: row - 1}, 1 + digits
}

// Encode returns the hole's name.
func (Names) Encode(hole model.Hole) string { return hole.String() }

// counted writes a hole as its place in reading order: "17".
type counted struct {
	base  int // the number of the first hole
	holes []model.Hole
}

func countedOn(board model.Board, base int) counted {
	return counted{base, slices.Collect(board.Holes().All())}
}

func (c counted) Decode(text string) (model.Hole, int) {
	number, length := plaintext.Number(text)
	if length == 0 || number < c.base || number >= c.base+len(c.holes) {
		return model.Hole{}, 0
	}
	return c.holes[number-c.base], length
}

func (c counted) Encode(hole model.Hole) string {
	return strconv.Itoa(slices.Index(c.holes, hole) + c.base)
}

// axes says how two numbers give a column and a row.
type axes struct {
	base  int // the number of the first column and row
	first order
}

func (a axes) hole(first, second int) model.Hole {
	if a.first == rowFirst {
		first, second = second, first
	}
	return model.Hole{Col: first - a.base, Row: second - a.base}
}

func (a axes) numbers(hole model.Hole) (first, second int) {
	if a.first == rowFirst {
		return hole.Row + a.base, hole.Col + a.base
	}
	return hole.Col + a.base, hole.Row + a.base
}

// twoDigits writes a hole as "42".
type twoDigits struct{ axes }

func (t twoDigits) Decode(text string) (model.Hole, int) {
	number, length := plaintext.Number(text)
	if length != 2 {
		return model.Hole{}, 0
	}
	return t.hole(number/10, number%10), length
}

func (t twoDigits) Encode(hole model.Hole) string {
	first, second := t.numbers(hole)
	return fmt.Sprintf("%d%d", first, second)
}

// pairs writes a hole as "(3,1)".
type pairs struct{ axes }

func (p pairs) Decode(text string) (model.Hole, int) {
	rest, opened := strings.CutPrefix(text, "(")
	first, firstLength := plaintext.Number(rest)
	rest, parted := strings.CutPrefix(rest[firstLength:], ",")
	rest = strings.TrimPrefix(rest, " ")
	second, secondLength := plaintext.Number(rest)
	rest, closed := strings.CutPrefix(rest[secondLength:], ")")
	if !opened || !parted || !closed || firstLength == 0 || secondLength == 0 {
		return model.Hole{}, 0
	}
	return p.hole(first, second), len(text) - len(rest)
}

func (p pairs) Encode(hole model.Hole) string {
	first, second := p.numbers(hole)
	return fmt.Sprintf("(%d,%d)", first, second)
}
