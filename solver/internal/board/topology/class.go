package topology

import (
	"math/bits"

	"pegsolitaire/model"
)

// Parity is a vector over GF(2) with a bit for each hole.
type Parity [(model.MaxSide*model.MaxSide + 63) / 64]uint64

// ParityOf returns the vector with the given holes flipped.
func ParityOf(holes ...int) Parity {
	var v Parity
	for _, h := range holes {
		v[h/64] ^= 1 << (h % 64)
	}
	return v
}

// Span is what a set of jumps can change, modulo 2. A jump flips three holes,
// so play never leaves a position's class: its remainder by the span.
type Span struct {
	words int
	rows  []Parity // rows[h] is zero, or has h as its lowest bit
}

// Span eliminates the board's jump lines, less those that are banned.
func (b *Board) Span(banned []bool) *Span {
	s := &Span{words: (len(b.Holes) + 63) / 64, rows: make([]Parity, len(b.Holes))}
	for i, l := range b.Lines {
		if banned != nil && banned[i] {
			continue
		}
		v := s.Class(ParityOf(l.From, l.Over, l.To))
		for w, word := range v[:s.words] {
			if word != 0 {
				s.rows[w*64+bits.TrailingZeros64(word)] = v
				break
			}
		}
	}
	return s
}

// Class returns the same vector for any two positions that the jumps can link.
func (s *Span) Class(v Parity) Parity {
	for w := range s.words {
		for rest := v[w]; rest != 0; {
			bit := bits.TrailingZeros64(rest)
			row := &s.rows[w*64+bit]
			for k := w; k < s.words; k++ {
				v[k] ^= row[k]
			}
			rest = v[w] &^ (2<<bit - 1)
		}
	}
	return v
}

// AllFinishes returns the final positions that meet finish.
func (b *Board) AllFinishes(finish model.Finish) []model.Set {
	if !finish.Any() {
		return []model.Set{finish.Holes}
	}
	finishes := make([]model.Set, len(b.Holes))
	for n, h := range b.Holes {
		finishes[n] = model.SetOf(h)
	}
	return finishes
}

// Finishes returns the final positions that meet finish and share pegs' class.
func (b *Board) Finishes(span *Span, pegs model.Set, finish model.Finish) []model.Set {
	class := span.Class(ParityOf(b.Numbers(pegs)...))
	if !finish.Any() && span.Class(ParityOf(b.Numbers(finish.Holes)...)) == class {
		return []model.Set{finish.Holes}
	}
	var finishes []model.Set
	for n, h := range b.Holes {
		if finish.Any() && span.Class(ParityOf(n)) == class {
			finishes = append(finishes, model.SetOf(h))
		}
	}
	return finishes
}

// Union returns the holes that are in any of the sets.
func Union(sets []model.Set) model.Set {
	var union model.Set
	for _, set := range sets {
		for h := range set.All() {
			union = union.With(h)
		}
	}
	return union
}
