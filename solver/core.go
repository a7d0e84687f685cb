package solver

import (
	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/count/levels"
	"pegsolitaire/solver/internal/engines/dfs"
	"pegsolitaire/solver/internal/fewest"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/variant"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
	"pegsolitaire/solver/internal/verdict/race"
)

// core is the engines for one board and finish, with the size of their bitboards hidden.
type core interface {
	Judge(m *meter.Meter, positions []model.Set, answered func(int, verdict.Answer))
	FewestPegs(m *meter.Meter, pegs model.Set) ([]uint16, bool)
	Shrink(bytes int64)
	shortener(m *meter.Meter, pegs model.Set) fewest.Shortener
	// levels narrows a finish of "any" by the position class if asked to.
	levels(m *meter.Meter, pegs model.Set, useClass bool) levelWalker
	backtrack(m *meter.Meter, pegs model.Set, memo, symmetry bool) (verdict.Answer, error)
	trap(m *meter.Meter, pegs model.Set) model.Set
	variants() variantEngine
	variantCounter(m *meter.Meter, pegs model.Position) counter
}

// variantEngine answers where pegs are marked or the finish is stuck, and about dead ends in any game.
type variantEngine interface {
	Judge(m *meter.Meter, positions []model.Position, answered func(int, verdict.Answer))
	FewestPegs(m *meter.Meter, pegs model.Position) (lines []uint16, proved bool)
	MostPegs(m *meter.Meter, pegs model.Position) (lines []uint16, bound int)
	Ending(m *meter.Meter, pegs model.Position, left int) verdict.Answer
	Shorten(m *meter.Meter, pegs model.Position, best *fewest.Best) (bound int)
}

type levelWalker interface {
	Search(levels.Direction) (verdict.Answer, error)
	counter
}

type counter interface {
	CountSolutions() (levels.Solutions, error)
	CountGames() (levels.Games, error)
}

type sizedCore[B bitboard.Bits] struct {
	*race.Engine[B]
	layout  *bitboard.Layout[B]
	finish  model.Finish
	variant *variant.Engine[B] // nil until needed
}

func newCore(board *topology.Board, finish model.Finish) core {
	switch packing := bitboard.Pack(board); packing.Words {
	case 1:
		return newSizedCore[[1]uint64](board, packing, finish)
	case 2:
		return newSizedCore[[2]uint64](board, packing, finish)
	case 4:
		return newSizedCore[[4]uint64](board, packing, finish)
	default:
		return newSizedCore[[11]uint64](board, packing, finish)
	}
}

func newSizedCore[B bitboard.Bits](board *topology.Board, packing bitboard.Packing, finish model.Finish) core {
	layout := bitboard.NewLayout[B](board, packing)
	return &sizedCore[B]{Engine: race.New(layout, finish), layout: layout, finish: finish}
}

func (c *sizedCore[B]) variants() variantEngine {
	if c.variant == nil {
		c.variant = variant.New(c.layout, c.finish)
	}
	return c.variant
}

func (c *sizedCore[B]) variantCounter(m *meter.Meter, pegs model.Position) counter {
	c.variants()
	return c.variant.Counter(m, pegs)
}

func (c *sizedCore[B]) Shrink(bytes int64) {
	c.Engine.Shrink(bytes)
	if c.variant != nil {
		c.variant.Shrink(bytes)
	}
}

func (c *sizedCore[B]) shortener(m *meter.Meter, pegs model.Set) fewest.Shortener {
	return fewest.New(c.layout, m, pegs, c.finish, c.Finishes(pegs))
}

func (c *sizedCore[B]) levels(m *meter.Meter, pegs model.Set, useClass bool) levelWalker {
	finishes := c.layout.AllFinishes(c.finish)
	if useClass {
		finishes = c.Finishes(pegs)
	}
	p := &levels.Problem[B]{Layout: c.layout, Start: c.layout.Encode(pegs), Finishes: c.layout.EncodeAll(finishes), Meter: m}
	p.Group = c.layout.Preserving([]B{p.Start}, p.Finishes)
	return p
}

func (c *sizedCore[B]) backtrack(m *meter.Meter, pegs model.Set, memo, symmetry bool) (verdict.Answer, error) {
	s := dfs.Search[B]{Layout: c.layout, Finishes: c.layout.EncodeAll(c.layout.AllFinishes(c.finish)), Group: c.layout.Identity(), Meter: m}
	if symmetry {
		s.Group = c.layout.Preserving(s.Finishes)
	}
	if memo {
		s.Memo = new(exhaust.Table[B])
	}
	return s.Run(c.layout.Encode(pegs))
}
