package model

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
)

// MaxMarks is the most marked pegs that a position can have.
const MaxMarks = 4

// Position is the pegs on a board. Its Set holds their holes, and some of them may be marked.
type Position struct {
	Set
	// marks are sorted, with the unused ones last, so that equal positions compare as equal.
	marks [MaxMarks]packedMark
}

// Mark is a peg that may not be jumped over. If it is Bound, it must end on Home.
type Mark struct {
	At    Hole
	Bound bool
	Home  Hole
}

// String returns the mark as "d2", or as "a4>g4" if it is bound.
func (m Mark) String() string { return Labels{}.Mark(m) }

// packedHole is a hole in two bytes, which keeps a Position quick to copy. Zero is no hole.
type packedHole uint16

func pack(h Hole) packedHole {
	row, bit := h.slot()
	return packedHole(1 + 32*row + bits.TrailingZeros32(bit))
}

func (p packedHole) hole() Hole { return holeAt(int(p-1)/32, int(p-1)%32) }

type packedMark struct{ at, home packedHole }

// compare puts the bound marks first, by their homes, and the unused ones last. Less one, zero is the greatest.
func (m packedMark) compare(other packedMark) int {
	return cmp.Or(cmp.Compare(m.home-1, other.home-1), cmp.Compare(m.at-1, other.at-1))
}

// HasMarks reports whether any peg is marked.
func (p Position) HasMarks() bool { return p.marks[0].at != 0 }

// Marks returns the marked pegs. The bound ones come first, and each keeps its index throughout a game.
func (p Position) Marks() (marks []Mark) {
	for _, m := range p.marks {
		switch {
		case m.home != 0:
			marks = append(marks, Mark{At: m.at.hole(), Bound: true, Home: m.home.hole()})
		case m.at != 0:
			marks = append(marks, Mark{At: m.at.hole()})
		}
	}
	return marks
}

// Marked reports whether h holds a marked peg.
func (p Position) Marked(h Hole) bool { return p.markOn(h) >= 0 }

func (p *Position) markOn(h Hole) int {
	if p.marks[0].at == 0 || !p.Has(h) {
		return -1
	}
	at := pack(h)
	return slices.IndexFunc(p.marks[:], func(m packedMark) bool { return m.at == at })
}

// WithMarks returns the position with these marks in place of its own, or a *FlawError.
func (p Position) WithMarks(marks ...Mark) (Position, error) {
	marked := Position{Set: p.Set}
	var homes Set
	for i, m := range marks {
		flaw := &FlawError{Index: i, A: m.At}
		switch {
		case i == MaxMarks:
			flaw.Flaw = TooManyMarks
		case !p.Has(m.At):
			flaw.Flaw = MarkWithoutPeg
		case marked.Marked(m.At):
			flaw.Flaw = MarkedTwice
		case m.Bound && homes.Has(m.Home):
			flaw.Flaw = SharedHome
			flaw.A = m.Home
		}
		if flaw.Flaw != 0 {
			return p, flaw
		}
		marked.marks[i].at = pack(m.At)
		if m.Bound {
			marked.marks[i].home = pack(m.Home)
			homes = homes.With(m.Home)
		}
	}
	slices.SortFunc(marked.marks[:], packedMark.compare)
	return marked, nil
}

// Refilled returns the position with pegs in other holes. A mark stays if its hole still holds a peg.
func (p Position) Refilled(pegs Set) Position {
	kept := slices.DeleteFunc(p.Marks(), func(m Mark) bool { return !pegs.Has(m.At) })
	refilled, _ := Position{Set: pegs}.WithMarks(kept...) // they were sound together
	return refilled
}

func (p *Position) marksAreHome() bool {
	for _, m := range p.marks {
		if m.home != 0 && m.home != m.at {
			return false
		}
	}
	return true
}

// after plays a legal jump. A mark goes with its peg.
func (p Position) after(path Path) Position {
	if i := p.markOn(path.From); i >= 0 {
		marks := p.marks
		marks[i].at = pack(path.To)
		slices.SortFunc(marks[:], packedMark.compare)
		p.marks = marks
	}
	p.Set = p.Without(path.From).Without(path.Over).With(path.To)
	return p
}

// ParseMarks reads marks such as "d2" and "a4>g4", between spaces or commas.
func (b Board) ParseMarks(text string) (marks []Mark, err error) {
	for _, word := range listed(text) {
		at, home, bound := strings.Cut(word, ">")
		m := Mark{Bound: bound}
		m.At, err = b.ParseHole(at)
		if err == nil && bound {
			m.Home, err = b.ParseHole(home)
		}
		if err != nil {
			return nil, err
		}
		marks = append(marks, m)
	}
	return marks, nil
}
